import { nameOf, type Want } from './item-list.js';
import type { ReadContext } from './words.js';

export const CHEST = '(?<chest>this chest|chest at .+)';
export const STORE = '(?:store|stash|stow|deposit|unload|offload|dump|empty|put away)';
/** These move things to a place. Without a chest they ask for no items: "place 10 torches". */
export const PUT = '(?:put|place|throw|toss|chuck|drop(?: off)?|add|stick)';
/** "I", words that change nothing, and a verb of wanting. */
export const WISH = [
  '(?:(?:i|we|im|were|ill|well) )?(?:(?:really|just|still|also|only|do|will|am|are|going to|gonna|be|kinda|badly|urgently) ){0,4}(?:want|need(?:ing)?|require|could (?:really )?(?:use|do with)|looking? for)',
  'all (?:i|we) (?:need|want) is|any chance of|(?:(?:i|we)d|(?:i |we )?would) (?:really )?(?:like|love|appreciate)|(?:can|could|may) (?:i|we) (?:get|have)|gimme|(?:lemme|let me) (?:get|have)|ill (?:take|have)|(?:can|could) i (?:trouble|ask|bother) you for',
].join('|');
const GETTING =
  'craft|make|build|get|bring|give|hand|fetch|gather|collect|mine|smelt|cook|bake|chop|cut|punch|dig|find|grab|hunt|deliver|saw(?= up| me)|shovel|shear|forge|obtain|acquire|produce|prepare|snag|quarry';
export const FETCH = `(?:bring back|${GETTING}|(?:farm|harvest)(?! (?:the|my|our|all) [a-z])|drop off|(?:look|search|mining|hunting|digging)(?= for)|(?:send|toss|pass)(?= me| us)|(?:whip|pick|round|rustle|scoop)(?=(?: me| us)? up))(?: me| us)?(?: up| down| for)?|(?:gear|hook|set) (?:me|us) up with|(?:kit|deck) (?:me|us) out (?:in|with)|stock up on`;

const ASKING = new RegExp(`^(?:(?:${WISH}|${FETCH})(?: me| us)?(?:[ ,:]+|$))+`);
const PUTTING = new RegExp(`^(?:${PUT}|take|carry|send)(?: me| us)? (?=.* into )`);
const INTO_CHEST = new RegExp(
  `,?(?: and| then)* (?:(?:${PUT}|${STORE}|bring|take|leave) (?:it|them)(?: all| off)? |put )?(?:in|into|inside|to) ${CHEST}$`,
);

/** An order for items without its verbs: "get me 8 coal and put it in this chest" is "8 coal into this chest". */
export function withoutFetching(words: string): string {
  const items = words
    .replace(ASKING, '')
    .replace(/ (?:needed|wanted|is (?:all|what) (?:i|we) (?:need|want))$/, '')
    .replace(INTO_CHEST, ' into $<chest>');
  // "Take 8 coal in this chest" may mean out of it.
  return (/^take .* in /.test(words) ? items : items.replace(PUTTING, '')).replace(
    /,?(?:(?: (?:and|then) (?:bring|give) (?:it|them))? (?:to me|(?:back |over )?here)| and bring (?:it|them)(?: back| over)?)$/,
    '',
  );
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
