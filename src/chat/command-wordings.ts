import { HELD } from '../goals/item-list.js';

const NUMBER = '(?:the )?(?:(?:order|goal|job|task|number|no\\.?) )*#?(\\d+)';
const ALL =
  '(?:it all|all(?: of it|(?: the| my| your)? (?:orders|goals|jobs|tasks|work))?|everything|(?:what|whatever) you(?:re?| are) doing|work(?:ing)?)';
const SHOW = '(?:(?:list|show|tell)(?: me| us)?(?: all)?(?: the| your| my| our)? )?';
const MOMENT = '(?:for )?(?:a|one) (?:sec|second|min|minute|moment|bit|while)';
const HAND = '(?:(?:give|hand|pass|toss|throw)(?: me| over)?|gimme)';
const HOME = '(?:your |our |the |my )?(?:new )?(?:home|base)';

/** Ways to ask for a list of `things`. */
function listing(things: string): string {
  return `(?:${SHOW}|what(?: are|s| is) (?:the|your|my) )(?:current |open )?(?:${things})(?: list)?|(?:what|which) (?:${things}) (?:do you (?:have|know)|have you got|are (?:there|left|open|available))`;
}

/** Other ways to say a command, in plain words. The first group that matches becomes its argument. */
const WORDINGS: readonly (readonly [string, string])[] = [
  [
    'status',
    `what(?: are|re|s| is)? (?:you(?: all| guys)?|every(?:one|body)) (?:doing|up to|working on)|(?:give me |${SHOW})(?:an? |any )?(?:(?:status|progress) )?(?:updates?|report|status)|how far (?:along )?are you|wyd|how(?:s| is| are) (?:it|things|everything|we|you|(?:the|my) (?:work|job|order)) (?:going|doing|coming(?: along)?)|whats (?:going on|happening|the (?:status|progress)|taking so long)|where(?: are you(?: all| guys)?(?: at)?| you at|(?:s| is) every(?:one|body))|eta|(?:any |hows (?:the )?)?progress|sitrep|(?:are )?you (?:almost |nearly )?(?:done|finished)(?: yet)?|how (?:much longer|long (?:left|will it take))`,
  ],
  [
    'queue',
    `(?:whats|what is) (?:next|left(?: to do)?|queued(?: up)?|(?:next |left )?(?:in|on) (?:the|your) (?:queue|(?:to ?do )?list))|what do you have queued|${listing('orders|queue|goals|jobs|tasks')}`,
  ],
  ['stop', `(?:stop|cancel|halt|abort|scrap) ${ALL}|stop right there|halt|abort|clear (?:the |your )?queue`],
  [
    'cancel',
    `(?:stop|cancel|drop|remove|delete|abort|scrap|scratch|skip|get rid of|(?:forget(?: about)?|never ?mind)(?= order| goal| job| task)) ${NUMBER}(?: from the (?:queue|list))?`,
  ],
  [
    'first',
    `(?:do |put |move |bump )?${NUMBER} (?:first|next|(?:up )?to the (?:top|front)(?: of the (?:queue|list))?)|prioriti[sz]e ${NUMBER}|(?:make )?${NUMBER} (?:is )?(?:the |a )?(?:top )?priority`,
  ],
  [
    'pause',
    `take (?:a (?:quick |short )?(?:break|rest|breather)|five)|(?:hold|hang) on|hold up|(?:hold on|hang on|hold up|stop|pause) ${MOMENT}|pause ${ALL}|put ${ALL} on hold`,
  ],
  [
    'resume',
    `carry on|continue|unpause|go on|keep (?:going|working)|as you were|(?:get |go )?back to work|(?:resume|continue) ${ALL}|breaks? (?:is )?over`,
  ],
  [
    'give all',
    `${HAND} (?:what(?:ever)? ${HELD}|(?:all|everything|(?:all )?(?:of )?(?:your|the) (?:stuff|items|things|loot))(?: ${HELD})?)(?: back)?`,
  ],
  ['give', `hand over (.+)|${HAND} (the .+ ${HELD})|${HAND} ((?:all|your) (?!.*\\b(?:in|into|away)\\b).+)`],
  [
    'where',
    '(?:where(?:s| is| are| did you put| do we keep| can i (?:find|get))?|(?:is|are) there(?= any )|(?:which|what) chest (?:has|holds)|do (?:we|you) have|have (?:we|you) got|(?:we |you )?got(?= any )|how (?:many|much)) (?:the |my |our |any )?(.+?)(?: do (?:we|you) have| have (?:we|you) got| (?:are|is)(?: there)?)?(?: left| stored)?(?: in (?:the chests|storage))?',
  ],
  [
    'inv',
    `${SHOW}inventory|what (?:items |stuff )?(?:do you(?: all| guys)? have|(?:have )?you got|are you(?: all| guys)? (?:carrying|holding))(?: on you)?|whats in your (?:inv|inventory|inventories|pockets)`,
  ],
  [
    'sethome',
    `set ${HOME}(?: here)?|set ${HOME} (?:to |at )?(-?\\d.*)|(?:this|here) is ${HOME}|(?:we|you) live here|(?:make|set) this(?: place| spot)?(?: as)? ${HOME}`,
  ],
  [
    'allow',
    '(?:use|youre? (?:allowed|free) to use) (?=.*\\b(?:chests|here|radius|at)\\b)(?:everything|anything|(?:all )?(?:the|these|my|our) (?:stuff|things|chests))(?: (?:in |around )?here)?((?: radius \\d+)?(?: at .+)?)',
  ],
  ['areas', `${listing('areas')}|(?:which|what) areas (?:can you use|are marked)`],
  ['forget', '(?:remove|delete|drop|unmark) area #?(\\d+)'],
  [
    'blueprints',
    `${listing('blueprints|schematics|builds')}|what(?: else)? can you(?: all| guys)? build|what (?:buildings|houses) can you (?:build|make)`,
  ],
  [
    'chat quiet',
    'shut up|talk less|shush|sh+|(?:be )?quiet|stop (?:spamming|talking)(?: so much| (?:the )?chat)?',
  ],
  ['chat brief', '(?:keep it|be) (?:brief|short)'],
  ['chat full', 'tell me everything(?: you do)?|be verbose'],
  ['donate', '(?:you can )?keep (?:it|them|those)|(?:its|theyre|it is|they are) yours'],
  [
    'help',
    `what can (?:you do|i (?:ask|tell) you(?: to do)?)|how (?:do i use you|does this work)|${listing('commands')}`,
  ],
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
