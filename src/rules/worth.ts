import type { Ingredient, RuleBook } from './rule-book.js';

/** A stair is planks, which are logs. */
const MAX_STEPS = 3;

/** Whether anybody can get the item again anywhere: with a wooden tool at most, or by crafting it from such things. */
export function isCheap(rules: RuleBook, item: string, steps = MAX_STEPS): boolean {
  const isFound = rules
    .sources(item)
    .some(
      ({ skill, rarity, tools }) =>
        skill === 'mine' &&
        rarity === 'common' &&
        (tools.length === 0 || tools.some((tool) => tool.startsWith('wooden_'))),
    );
  if (isFound || item.endsWith('_log')) return true;
  const isMadeCheaply = (slot: Ingredient | null): boolean =>
    !slot || slot.some((part) => isCheap(rules, part, steps - 1));
  return steps > 0 && rules.craftingFor(item).some(({ slots }) => slots.every(isMadeCheaply));
}
