import { fold } from './item-name.js';

const EVERYONE = 'guys|everyone|everybody|all of you|you all|yall|bots|crew|team|folks';
const OPENERS = new RegExp(
  `^(?:(?:${[
    'hey|hi|hello|yo|ok|okay|alright|so|now|just|also|and|oh|um|kindly|please|pls|plz|lets|time to',
    `(?:you |u )?(?:${EVERYONE})`,
    '(?:can|could|would|will) (?:you|u|ya|someone|somebody|one of you)',
    '(?:someone|somebody|one of you)(?: should)?',
    '(?:i|we)(?: want| need|d like| would like) (?:you|u|someone)(?: guys| all)? to',
    '(?:when|if) you (?:get a chance|have time|can|are free|dont mind)',
    'im (?:hungry|starving)(?=[ ,]+\\S)',
    'go (?:ahead )?and|go(?! (?:home|to|back|with|on)\\b)',
  ].join('|')})(?:[ ,:!.]+|$))+`,
);
const CLOSER = new RegExp(
  `(?:^|[ ,])(?:(?:and )?(?:thanks?(?: you| u)?(?: a lot| so much| very much)?)|please|pls|plz|thx|ty|cheers|for (?:me|us)|(?:right |for )?now|asap|quickly|when you can|if you can|ok|(?:you )?(?:${EVERYONE})|[:;][)d])$`,
);

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const LABELLED = new RegExp(`\\(?\\bx[ =:]*${NUMBER}[ ,]+y[ =:]*${NUMBER}[ ,]+z[ =:]*${NUMBER}\\)?`, 'g');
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
  let words = fold(text.replaceAll(/[\r\n]+/g, ','))
    .replaceAll('−', '-')
    .replace(OPENERS, '');
  for (let longer = ''; longer !== words; words = words.replace(/[ ,.!?]+$/, '').replace(CLOSER, ''))
    longer = words;
  return words
    .replace(/(?:,? (?:with|in) a)? (?:radius|r|range)(?: of)?[ =:]*(\d+)(?: blocks?)?/, ' radius $1')
    .replace(
      /,? (?:with)?in (?:a )?(\d+)(?: blocks?)?(?: radius|(?<=blocks?)(?: of (?:me|here))?)/,
      ' radius $1',
    )
    .replace(/ (\d+) blocks? (?:around|round|from)(?: me| here)?$/, ' radius $1')
    .replaceAll(LABELLED, position)
    .replaceAll(TRIPLE, (match, x: string, y: string, z: string, at: number, whole: string) =>
      whole.slice(0, at).endsWith('radius ') ? match : position(match, x, y, z),
    );
}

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
  const back = new RegExp(`(?:,\\s*| (?=@))(${name})[\\s.!?]*$`, 'i');
  const match = bots.length > 0 ? (front.exec(text) ?? back.exec(text)) : null;
  if (!match) return { bots: [], rest: text, marked: false };
  const named = (match[1] ?? '').toLowerCase().split(/\W+/);
  return {
    bots: bots.filter((bot) => named.includes(bot.toLowerCase())),
    rest: text.slice(0, match.index) + text.slice(match.index + match[0].length),
    marked: match.index === 0 && /[@,:]/.test(match[0]),
  };
}
