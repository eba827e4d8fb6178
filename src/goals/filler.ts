import { ALL_VERBS } from './slips.js';

/** What can be left out of a line without changing the order. Every list is closed, so no unknown word is dropped. */

const SHORTHAND: ReadonlyMap<string, string> = new Map(
  Object.entries({
    u: 'you',
    ya: 'you',
    ur: 'your',
    yall: 'you all',
    wat: 'what',
    wats: 'whats',
    sum: 'some',
    some1: 'someone',
    sum1: 'someone',
    every1: 'everyone',
    em: 'them',
    com: 'come',
    bild: 'build',
    til: 'until',
    till: 'until',
  }),
);
/** Words that get stretched or repeated: "hereeee", "stop stop stop". */
const SHOUTED = 'come follow go help here hey home me now ok please pls plz stay stop wait yo'.split(' ');
const REPEATED = new RegExp(`\\b(${SHOUTED.join('|')})(?:[ ,.!]+\\1\\b)+`, 'g');
/** Faces, hearts and thanks. Any other picture may stand for an item or a "no", and "paper :3" is a count. */
const EMOTICON =
  /(?<= |^)(?:[:;=]-?[()dpo]+|<3+|\^_*\^|xd+|o7)(?= |$)|(?<=(?:please|pl[sz]) ):3$|[:;]-?\)+$|[😀-🙄🙏👍🥺❤]\p{Emoji_Modifier}?\uFE0F?/gu;

const EVERYONE = 'guys|everyone|everybody|all of you|you all|bots|crew|team|folks';
const SOMEONE = 'someone|somebody|anyone|anybody|one of you';
/** After a word that takes a player, one of these may be a player's name. */
const MATE =
  '(?<!(?:follow|guard|protect|defend|escort|cover|with|near|to|for|is|on|my) )(?:my )?(?:bros?|bruh|dudes?|man|mate|buddy|boys|lads|friends)';
const ANYWHERE = `(?:pretty )?(?:please|pl[sz]|plez|plox)|${MATE}|lol|asap|immediately|quick(?:ly)?|hurry(?: up)?|real quick|(?:when|if) you (?:get a (?:chance|sec)|have (?:time|a sec)|can|could|would|are free|dont mind)|(?:if|when) (?:youre?|you are) (?:free|not busy)`;

const VERY = '(?:(?:so|too|really|very|kinda|way|getting|all|almost|nearly|such) )*';
/** Reasons for an order. One that stands alone is not an order, and is kept. */
const REASON = [
  `(?:im|i am|we are|were) ${VERY}(?:back|hungry|starving|scared|lost|dying|low|out|(?:being|getting) attacked|under attack)`,
  `(?:its|it is|it s) ${VERY}(?:(?:pitch )?(?:dark|black)|night|late|a mess)(?: (?:in |out |over )?here)?`,
  `(?:the|my|our|these|your) \\w+ (?:is|are) ${VERY}(?:a mess|messy|full|ready|ripe|grown)`,
  '(?:mine|my (?:old |last )?\\w+) (?:just )?broke|(?:i|we) ran out|i cant (?:see|find)(?: anything| a thing)?|brb|thats enough|this way|(?:good|nice|great) (?:job|work)',
].join('|');
/** Without one of these or a comma, the reason itself may go on: "we ran out of torches". */
const ORDER_START = `so|go|can|could|${EVERYONE}|${ALL_VERBS.join('|')}`;
const PURPOSE = 'so (?:that )?(?:(?:mobs|monsters) (?:dont|cant|wont)|no (?:mobs|monsters)) spawn';

const OPENERS = new RegExp(
  `^(?:(?:${[
    'heya?|hi(?:ya)?|hello|(?:good )?(?:morning|evening)(?=[,.!])|good (?:morning|afternoon|evening)|help(?: me| us)(?: to)?(?= (?:get|gather|collect|mine|chop|make|build|sort|harvest|clear|find) )|help(?=[,.!]+ \\w)|(?:how about|why dont) you|i think(?= (?:i|we) need)|try (?:to|and)|a?yo|oi|cmon|come on(?=[ ,]+(?!over|back|here|home)\\w)|nvm(?=[ ,]+(?:cancel|stop))|ok|okay|k|alright|so|now|just|also|and|oh|um+|uh+|hm+|actually|kindly|lets|(?:its )?time to|sorry(?: to (?:bother|bug|trouble) you)?|excuse me|thanks(?=[,.!])',
    ANYWHERE,
    `(?:you )?(?:${EVERYONE})`,
    `(?:can|could|would|will) (?:you(?: all)?|${SOMEONE})(?: maybe| possibly)?(?: be able to)?`,
    'are you able to|is it possible to|(?:would|do) you mind',
    `(?:${SOMEONE})(?: should)?`,
    'you (?:should|need to|have to|gotta)|(?:any chance|do you think) you (?:can|could)|feel free to',
    'you(?: guys| all)? (?:can|may)(?: all)?(?= (?:go|stop|come|use|carry on|continue|resume)\\b)',
    '(?:i|we)(?: want| need|d like| would like) (?:you|someone)(?: guys| all)? to',
    'im (?:hungry|starving)(?=[ ,]+\\S)',
    'you(?= (?:stay|wait|come|follow|guard|go)\\b)|do (?:me|us) a (?:favou?r|solid)(?: and)?',
    '(?:(?:your|the|my|a|one|next|new|big|small|first|more|another|todays|shopping) ){1,3}(?:job|order|task|request|mission|thing|list)(?: for you)?(?: is(?: to)?|(?=[:,]))|next(?: up)?(?=[:,])',
    `(?:help[ ,!]+)?(?:${REASON})(?=[,.!]+ ?\\S| (?:${ORDER_START})\\b)`,
    '(?:go|head|run)(?: ahead| out| off| mining)? (?:and|n)|go(?! (?:home|to|back|with|on|over)\\b)',
  ].join('|')})(?:[ ,:!.]+|$))+`,
);
const CLOSER = new RegExp(
  `(?:^|[ ,])(?:${[
    '(?:and )?thanks?(?: you)?(?: a lot| so much| very much| in advance)?|thx|thanx|ty|tysm|tyvm|cheers',
    ANYWHERE,
    'for (?:me|us)|(?:right (?:about )?|for )?now|right away|and make it (?:quick|fast|snappy)|rn|ok|okay|(?:would|will) you|(?:should|will|would) (?:do|help)|(?:would|will) be (?:great|nice|good|awesome|amazing|sick|cool|sweet|perfect|lovely|handy|helpful|useful|fine|enough)|is (?:fine|enough)',
    'before (?:it gets dark|dark|night(?:fall)?|sunset)|(?:i )?dont (?:care|mind) (?:what|which)(?: kind| type| sort)?',
    `(?<!\\b(?:is|wheres) )(?:you )?(?:${EVERYONE})`,
    `(?<=\\S.? )(?:(?:because|cause|cuz|coz|bc) )?(?:${REASON}|${PURPOSE})`,
  ].join('|')})$`,
);

const squeezed = (word: string): string => word.replaceAll(/(.)\1+/g, '$1');

function speltOut(word: string): string {
  const shouted = /(.)\1(?:\1|$)/.test(word) && SHOUTED.find((known) => squeezed(known) === squeezed(word));
  return shouted || (SHORTHAND.get(word) ?? word);
}

/** Folded text without its greetings, politeness, emoticons and reasons, and with its shorthand spelt out. */
export function withoutFiller(folded: string): string {
  let words = folded
    .replaceAll(EMOTICON, '')
    .replaceAll(/\w+/g, speltOut)
    .replaceAll(/\br(?= you\b)/g, 'are')
    .replaceAll(/\b2(?= me\b)/g, 'to')
    .replaceAll(REPEATED, '$1')
    .replaceAll(/(?<=\w) (?:please|pl[sz]|for (?:me|us)(?= (?:right |over )?here| at ))(?= \w)/g, '')
    .replaceAll(/ +/g, ' ')
    .trim()
    .replace(OPENERS, '');
  for (let longer = ''; longer !== words; words = words.replace(/[ ,.!?~]+$/, '').replace(CLOSER, ''))
    longer = words;
  return words;
}
