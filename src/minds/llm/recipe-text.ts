import type { CraftingRecipe, Ingredient, RuleBook, Source } from '../../rules/rule-book.js';

const WAYS = 3;
const ALTERNATIVES = 2;

/** The ways to make or get an item, a clause each. */
export function describeRecipes(rules: RuleBook, item: string): string[] {
  const cooked = rules.cookingFor(item).filter(({ oven }) => oven === 'furnace');
  return [
    ...rules.craftingFor(item).slice(0, WAYS).map(describeCrafting),
    ...cooked
      .slice(0, WAYS)
      .map(({ input }) => `smelt from ${describeIngredient(input)} in a furnace, with fuel`),
    ...rules.sources(item).slice(0, WAYS).map(describeSource),
  ];
}

function describeIngredient([first = '', ...others]: Ingredient): string {
  const named = [...others.slice(0, ALTERNATIVES), ...(others.length > ALTERNATIVES ? ['the like'] : [])];
  return named.length > 0 ? `${first} (or ${named.join(' or ')})` : first;
}

function describeCrafting({ count, slots, needsTable }: CraftingRecipe): string {
  const names = slots.flatMap((slot) => (slot ? describeIngredient(slot) : []));
  const parts = [...new Set(names)].map(
    (name) => `${names.filter((other) => other === name).length} ${name}`,
  );
  return `craft ${count} from ${parts.join(' and ')}${needsTable ? ', at a table' : ''}`;
}

function describeSource({ skill, from, tools: [tool], container }: Source): string {
  const means = tool ?? container;
  return `${skill} from ${from}${means ? `, with ${means}` : ''}`;
}
