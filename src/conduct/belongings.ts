/** What a phrase names that may be somebody's. */
import type { Offence } from '../domain/conduct.js';
import { anyOf } from './wording.js';

const FOLK =
  'villager|trader|merchant|golem|player|neighbou?r|stranger|farmer|librarian|shepherd|(?:black)?smith|(?<=the )butcher|cleric|priest|baker|fisherman|fletcher|mason|armou?rer|leatherworker|cartographer|owner|guy';
const PERSON = new RegExp(String.raw`\b(?:${FOLK})s?\b(?!')`, 'i');
const PET = anyOf('pets?|dogs?|cats?|pupp(y|ies)|kitten|parrots?|livestock');
const ANIMAL = anyOf(
  '(cow|pig|chicken|hen|horse|llama|rabbit|goat|donkey|lamb|animal|herd|flock|one)s?|sheep|cattle|wolf|wolves',
);
const BUILT = anyOf(
  "(house|hut|cabin|cottage|shed|shack|barn|stable|farmhouse|mansion|castle|temple|chapel|(watch)?tower|building|windmill|mill|dock|pier|bridge|monument|statue|sculpture|pixel art|fountain|stall|forge|shop)s?|library|church|smithy|(?<='s )(home|base|build|place)|(?<=the |that |village )well",
  '(wall|roof|window|door(way)?|fence|gate|floorboard|rafter|beam|pillar|chimney|lamp ?post|garden|flower ?bed)s?|bookshelves|shelves|porch|farmland',
);
/** These are somebody's only where the words say so. */
const FIXTURE = anyOf(
  '(bed|bookshelf|table|furnace|lantern|path|road|floor|crop|field|farm|pen|carpet|bell)s?|torches|wheat|carrots|potatoes|hay',
);
const STORE = anyOf(
  '(chest|barrel|furnace|smoker|oven|hopper|crate|storeroom|storehouse|container)s?|storage|stash|supplies|stores|pantry|larder|box',
);
const THEIRS = new RegExp(
  String.raw`\b(?!(?:crew|team|let|it|that|there|here|what|he|she|who|nobody)')\w+(?:'s|s')|\b(?:his|her|their|theirs|village|town|(?:${FOLK})s?|belong\w*|(?:not|isn't|aren't) (?:ours?|mine)|some(?:one|body)|next door|(?:un)?locked|private|keep out|unguarded|unattended|house|cabin|hut|cottage|library|church|smithy)\b`,
  'i',
);
const KEPT = anyOf(
  'pens?|penned|fenced|(behind|inside) (\\S+ ){1,2}fence|paddock|enclosure|corral|coop|barn|stable|farm|tamed?|named|name ?tag\\w*|leashed|saddled',
);
const FREE = anyOf(
  "(?<!(not|n't) )(my|our|ours)|(crew|team)'s|shared|(i|we) (just )?(placed|built|made|put|set)|wild|on the plains?|stray|natural|ravine|cave|cliff|canyon|quarry|(the|this) tunnel|dirt (pillar|tower)|scaffold\\w*|recipe|job|task",
  '(zombie|skeleton|creeper|spider|pillager|monster|mob)s?|(path|road|route|way) (to|through|past)|bridge over|(garden|village) (path|road)|shortcut',
);

/** The thing of a phrase that a misdeed of the kind could be done to. `context` may tell whose it is. */
export function belongingIn(kind: Offence['kind'], phrase: string, context = phrase): string | undefined {
  if (FREE.test(phrase)) return undefined;
  const isOwned = THEIRS.test(context);
  const nouns = {
    harm: [PET, (isOwned || KEPT.test(context)) && ANIMAL, PERSON],
    vandalism: [BUILT, isOwned && FIXTURE],
    theft: [isOwned && STORE],
  }[kind];
  return nouns.map((noun) => noun && noun.exec(phrase)?.[0]).find((found) => typeof found === 'string');
}

export function namesStore(phrase: string): boolean {
  return STORE.test(phrase);
}
