import { nameOf, type Want } from './item-list.js';
import type { ReadContext } from './words.js';

export const CHEST = '(?<chest>this chest|chest at .+)';
export const STORE = '(?:store|stash|stow|deposit|unload|offload|dump|empty|put away)';
/** These move things to a place. Without a chest they ask for no items: "place 10 torches". */
export const PUT = '(?:put|place|throw|toss|chuck|drop(?: off)?|add)';
export const WISH =
  '(?:(?:i|we) )?(?:really |just |still |also )?(?:want|need|could use|could do with)|(?:i|we)(?:d| would) (?:like|love)|(?:were|im) (?:going to|gonna) need|(?:can|could|may) (?:i|we) (?:get|have)|gimme|lemme (?:get|have)';
const FETCH =
  '(?:craft|make|build|get|bring|give|hand|fetch|gather|collect|mine|smelt|cook|bake|chop|cut|punch|dig|find|grab|(?:farm|harvest)(?! (?:the|my|our|all) [a-z])|hunt(?: for)?|(?:mining|hunting|digging) for|deliver|drop off|(?:whip|pick|round)(?=(?: me| us)? up))(?: me| us)?(?: up| down)?|(?:gear|hook|set) (?:me|us) up with';
const USES =
  'house|base|build|portal|windows?|roof|walls?|floor|bridge|path|farm|mine|cave|trip|nether|night|project';

const ASKING = new RegExp(`^(?:(?:${WISH}|${FETCH})(?: me| us)?(?:[ ,:]+|$))+`);
const PUTTING = new RegExp(`^(?:${PUT}|take|carry|send)(?: me| us)? (?=.* into )`);
const INTO_CHEST = new RegExp(
  `,?(?: and| then)* (?:(?:${PUT}|${STORE}|bring|take|leave|stick) (?:it|them)(?: all)? )?(?:in|into|inside|to) ${CHEST}$`,
);
/** Only after a count: "glass for the windows" would have the crew work out how much. */
const USE = new RegExp(`(?<=(?:\\d|stack).+) for (?:the|my|our|an?) (?:new )?(?:${USES})$`);

/** "We are out of coal, get 32" names the thing first and its count later. */
const OUT_OF = new RegExp(
  `^(?:im|i am|were|we are|(?:i|we) ran) (?:all |almost |nearly |running )?(?:out of|low on) (?<thing>[a-z ]+)[,.!]+ (?:so )?(?:${WISH}|${FETCH}) (?<count>\\d+|some|a stack)(?: more)?$`,
);

/** An order for items without its verbs: "get me 8 coal and put it in this chest" is "8 coal into this chest". */
export function withoutFetching(words: string): string {
  const items = words
    .replace(OUT_OF, '$<count> $<thing>')
    .replace(ASKING, '')
    .replace(INTO_CHEST, ' into $<chest>');
  // "Take 8 coal in this chest" may mean out of it.
  return (/^take .* in /.test(words) ? items : items.replace(PUTTING, ''))
    .replace(/,?(?: and (?:bring|give) (?:it|them))? (?:to me|(?:back |over )?here)$/, '')
    .replace(USE, '');
}

/** "Cook 8 beef" names what goes into the oven, and "cook 8 steaks" what comes out. Both are for what comes out. */
export function asCooked(words: string, wants: readonly Want[], context: ReadContext): readonly Want[] {
  const { rules } = context;
  const hasOtherVerb = new RegExp(`\\b(?:${FETCH})\\b`).test(withoutFetching(words));
  if (!/^(?:cook|smelt|bake) /.test(words) || hasOtherVerb) return wants;
  return wants.map((want) => {
    const results = want.anyOf.map((item) =>
      rules.cookingFor(item).length > 0 ? undefined : rules.cookingOf(item, 'furnace')?.result,
    );
    const [result] = results;
    if (!result || results.some((other) => other !== result)) return want;
    const cooked = { anyOf: [result], count: want.count };
    context.doubt(`I took that for ${nameOf(cooked)}, which is made of ${nameOf(want)}.`);
    return cooked;
  });
}
