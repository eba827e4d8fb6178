import type { RuleBook } from './rule-book.js';

/** Tools that no source demands, but that are cheap enough to pay for themselves. */
const HANDY_TIERS = ['wooden', 'stone'];

/**
 * Every item that can have a part in getting these: ingredients with all their alternatives, and the tables,
 * ovens, fuel, buckets and tools that those call for. Melting gear down for nuggets is not counted.
 */
export function neededFor(items: Iterable<string>, rules: RuleBook): Set<string> {
  const needed = new Set(items);
  const need = (more: readonly string[]): void => more.forEach((item) => needed.add(item));
  for (const item of needed) {
    for (const { slots, needsTable } of rules.craftingFor(item)) {
      for (const slot of slots) need(slot ?? []);
      if (needsTable) needed.add('crafting_table');
    }
    for (const { oven, input } of rules.cookingFor(item)) {
      if (!input.some((scrap) => rules.durability(scrap) > 0))
        need([oven, 'coal', 'charcoal', ...rules.itemTag('planks'), ...input]);
    }
    for (const { skill, from, tools, container, rarity } of rules.sources(item)) {
      if (rarity === 'elsewhere') continue;
      need([...tools.slice(0, 2), ...(container ? [container] : [])]);
      const kinds = skill === 'hunt' ? ['sword', 'axe'] : skill === 'mine' ? ['axe', 'shovel'] : [];
      const helps = (tool: string): boolean =>
        skill === 'hunt' || rules.digTicks(from, tool) < rules.digTicks(from, null);
      need(kinds.flatMap((kind) => HANDY_TIERS.map((tier) => `${tier}_${kind}`)).filter(helps));
    }
  }
  return needed;
}
