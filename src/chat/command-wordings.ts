const NUMBER = '(?:(?:order|goal|job|task|number|no\\.?) )*#?(\\d+)';
const ALL =
  '(?:it all|all(?: of it|(?: the| my| your)? (?:orders|goals|jobs|tasks))?|everything|(?:what|whatever) you(?:re?| are) doing|work(?:ing)?)';
const SHOW = '(?:(?:list|show|tell)(?: me| us)?(?: all)?(?: the| your| my| our)? )?';
const MOMENT = '(?:for )?(?:a|one) (?:sec|second|min|minute|moment|bit|while)';
const HAND = '(?:(?:give|hand|pass|toss|throw)(?: me| over)?|gimme)';
const HOME = '(?:your |our |the |my )?(?:new )?(?:home|base)';

/** Other ways to say a command, in plain words. The first group that matches becomes its argument. */
const WORDINGS: readonly (readonly [string, string])[] = [
  [
    'status',
    `what(?: are|re)? you(?: all| guys)? (?:doing|up to|working on)|wyd|how(?:s| is) it going|whats (?:going on|the status)|where (?:are you(?: at)?|you at)|(?:any )?progress|report|(?:are )?you (?:done|finished)(?: yet)?|how much longer`,
  ],
  [
    'queue',
    `(?:whats|what is) (?:next|left|queued|(?:next |left )?(?:in|on) (?:the|your) (?:queue|list))|${SHOW}(?:orders|queue|goals|jobs|tasks)`,
  ],
  ['stop', `(?:stop|cancel|halt|abort) ${ALL}|halt|abort|clear (?:the |your )?queue`],
  ['cancel', `(?:stop|cancel|drop|remove|delete|abort|scrap|get rid of) ${NUMBER}`],
  [
    'first',
    `(?:do |put |move |bump )?${NUMBER} (?:first|(?:up )?to the (?:top|front)(?: of the (?:queue|list))?)|prioriti[sz]e ${NUMBER}`,
  ],
  [
    'pause',
    `take (?:a break|five)|(?:hold|hang) on|(?:hold on|hang on|hold up|stop|pause) ${MOMENT}|pause ${ALL}`,
  ],
  [
    'resume',
    `carry on|continue|unpause|go on|keep going|(?:get |go )?back to work|(?:resume|continue) ${ALL}|breaks? (?:is )?over`,
  ],
  [
    'give all',
    `${HAND} (?:(?:all|everything)(?: (?:you have|youve got|you got))?|(?:all )?(?:of )?(?:your|the) (?:stuff|items|things|loot))(?: back)?`,
  ],
  ['give', `hand over (.+)|${HAND} ((?:all|your) (?!.*\\b(?:in|into|away)\\b).+)`],
  [
    'where',
    '(?:where(?:s| is| are)?|do (?:we|you) have|have (?:we|you) got|how (?:many|much)) (?:the |my |our |any )?(.+?)(?: do (?:we|you) have)?',
  ],
  ['inv', `${SHOW}inventory|what (?:do you have|have you got|are you carrying)|whats in your inventory`],
  [
    'sethome',
    `set ${HOME}(?: here)?|set ${HOME} (?:to |at )?(-?\\d.*)|(?:this|here) is ${HOME}|(?:make|set) this(?: place| spot)?(?: as)? ${HOME}`,
  ],
  [
    'allow',
    '(?:use|youre? (?:allowed|free) to use) (?=.*\\b(?:chests|here|radius|at)\\b)(?:everything|anything|(?:all )?(?:the|these|my|our) (?:stuff|things|chests))(?: (?:in |around )?here)?((?: radius \\d+)?(?: at .+)?)',
  ],
  ['areas', `${SHOW}areas|(?:which|what) areas (?:can you use|do you (?:have|know)|are (?:there|marked))`],
  ['forget', '(?:remove|delete|drop|unmark) area #?(\\d+)'],
  [
    'blueprints',
    `${SHOW}(?:blueprints|schematics|builds)|what(?: else)? can you(?: all| guys)? build|(?:what|which) (?:blueprints|schematics|builds) (?:do you (?:have|know)|are there)`,
  ],
  ['chat quiet', 'shut up|shush|sh+|(?:be )?quiet|stop (?:spamming|talking)(?: so much| (?:the )?chat)?'],
  ['chat brief', '(?:keep it|be) (?:brief|short)'],
  ['chat full', 'tell me everything(?: you do)?|be verbose'],
  ['donate', '(?:you can )?keep (?:it|them|those)|(?:its|theyre|it is|they are) yours'],
  ['help', `what can you do|${SHOW}commands|what are (?:the|your) commands`],
];
const WHOLE_LINES = WORDINGS.map(([command, words]) => [command, new RegExp(`^(?:${words})$`)] as const);

/** The command that plain words are another way to say, with its argument. */
export function commandMeant(plain: string): { command: string; words: string } | null {
  for (const [meaning, pattern] of WHOLE_LINES) {
    const [whole, ...groups] = pattern.exec(plain) ?? [];
    const [command = '', fixed] = meaning.split(' ');
    if (whole) return { command, words: fixed ?? groups.find(Boolean)?.trim() ?? '' };
  }
  return null;
}
