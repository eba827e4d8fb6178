import { FETCH, WISH } from './fetching.js';
import { ALL_VERBS } from './slips.js';

const IRREGULAR: Readonly<Record<string, string>> = { lit: 'light', dug: 'dig', built: 'build' };
const FETCHES = new RegExp(`^(?:${FETCH})$`);

/** Ways to ask for something with another form of its verb. */
const FORMS = [
  '(?:mind|start|begin|try|get|keep(?: on)?(?= follow| guard| protect)) (?<form>\\w+ing)(?<rest> .+)?',
  '(?<thing>.+) (?:needs?|could use) (?:some |to be )?(?<form>\\w+(?:ing|ed)|lit)(?: up| out)?',
  `(?:get|${WISH}) (?<thing>.+) (?<form>\\w+ed|lit|dug|built)(?: up| out)?(?<rest> (?:here|at .+))?`,
].map((form) => new RegExp(`^${form}$`));

/** "Start sorting the chests", "the chests need sorting" and "get the chests sorted" are "sort the chests". */
export function asImperative(plain: string): string {
  for (const pattern of FORMS) {
    const { form = '', thing, rest = '' } = pattern.exec(plain)?.groups ?? {};
    const verb = verbOf(form);
    if (verb) return `${verb}${thing ? ` ${thing}` : ''}${rest}`;
  }
  return plain;
}

function verbOf(form: string): string | undefined {
  const stem = IRREGULAR[form] ?? form.replace(/(?:ing|ed)$/, '');
  return [stem, `${stem}e`, stem.slice(0, -1)].find((verb) => ALL_VERBS.includes(verb) || FETCHES.test(verb));
}
