import { withoutFiller } from './filler.js';
import { fold } from './item-name.js';

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const LABELLED = new RegExp(`\\(?\\bx[ =:]*${NUMBER}[ ,/]+y[ =:]*${NUMBER}[ ,/]+z[ =:]*${NUMBER}\\)?`, 'g');
/** Not at the start, and not 1,000,000: those are counts. */
const TRIPLE = new RegExp(
  `(?<=\\S )[([]?(?!\\d+,\\d00,000)${NUMBER}[ ,/]+${NUMBER}[ ,/]+${NUMBER}[)\\]]?,?`,
  'g',
);

/** Folded, without politeness and filler, and with each position as `X Y Z` and each radius as `radius R`. */
export function plainWords(text: string): string {
  const position = (_: string, ...axes: string[]): string =>
    axes
      .slice(0, 3)
      .map((axis) => Math.floor(Number(axis)))
      .join(' ');
  return withoutFiller(fold(text.replaceAll(/[\r\n]+/g, ',')).replaceAll('−', '-'))
    .replace(/(?:,? (?:with|in) a)? (?:radius|r|range)(?: of)?[ =:]*(\d+)(?: blocks?)?/, ' radius $1')
    .replace(
      /,? (?:(?:with)?in (?:a )?|a (?=\S+ \S* ?radius))(\d+)(?: blocks?)?(?: radius|(?<=blocks?))(?: (?:of|around) (?:me|here))?/,
      ' radius $1',
    )
    .replace(/ (\d+) blocks? (?:around|round|from)(?: me| here)?$/, ' radius $1')
    .replaceAll(LABELLED, position)
    .replaceAll(TRIPLE, (match, x: string, y: string, z: string, at: number, whole: string) =>
      whole.slice(0, at).endsWith('radius ') ? match : position(match, x, y, z),
    )
    .replace(/ (?:the |these )?(?:coords?|coordinates|position|pos|xyz):?(?= -?\d+ -?\d+ -?\d)/, '')
    .replace(/ (?:@|around|near|(?<=radius \d+ )(?:of|from)) (?=-?\d+ -?\d+ -?\d)/, ' at ')
    .replace(/^(at -?\d+ -?\d+ -?\d+) (.+)/, '$2 $1');
}

/** Words after which a name needs no comma to be an address: "follow me Alice", as against "follow Alice". */
const COMPLETE = String.raw`\b(?:me|here|home|base|put|away|now|please|pl[sz]|\d+ [a-z]{4,})`;

/** Takes bots' names off the front of a line ("Alice and Bob, ..."), or one off its end ("..., Alice"). */
export function splitAddress(
  text: string,
  bots: readonly string[],
): { bots: string[]; rest: string; marked: boolean } {
  const name = `@?(?:${bots.join('|')})(?!['’\\w])`;
  const front = new RegExp(
    `^\\s*(?:(?:hey|hi|yo|ok|okay)[ ,]+)?(${name}(?:(?: and |[ ,&]+)${name})*)([\\s,:]*)`,
    'i',
  );
  const back = new RegExp(
    `(?:,\\s*| (?=@)|(?<=${COMPLETE}) )(${name})(?:,? (?:please|pl[sz]))?[\\s.!?]*$`,
    'i',
  );
  const match = bots.length > 0 ? (front.exec(text) ?? back.exec(text)) : null;
  if (!match) return { bots: [], rest: text, marked: false };
  const named = (match[1] ?? '').toLowerCase().split(/\W+/);
  return {
    bots: bots.filter((bot) => named.includes(bot.toLowerCase())),
    rest: text.slice(0, match.index) + text.slice(match.index + match[0].length),
    marked: match.index === 0 && /[@,:]/.test(match[0]),
  };
}
