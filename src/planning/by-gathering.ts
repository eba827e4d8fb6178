import { isRock, NEXT_VEIN_TICKS, rockDug, sourceTicks, STONE_TICKS, unitsFor } from '../actions/costs.js';
import { countOf } from '../domain/stock.js';
import type { Source } from '../rules/rule-book.js';
import type { PartialPlan } from './partial-plan.js';
import { cheapest, isSure, TOP, type Scope, type Searching } from './searching.js';
import { isForOre } from './underground.js';

/** For fewer blocks than this, no tool pays for itself. */
const WORTH_A_TOOL = 12;
/** Blocks dug between one ore and the next, and for each block of a shaft's depth. */
const ROCK_PER_ORE = 4;
const ROCK_PER_STEP = 1.25;
const QUICK_TOOLS = ['wooden', 'stone'].flatMap((tier) =>
  ['pickaxe', 'axe', 'shovel'].map((kind) => `${tier}_${kind}`),
);

export function gather(
  search: Searching,
  from: PartialPlan,
  source: Source,
  count: number,
  scope: Scope,
): PartialPlan | null {
  const { container, item } = source;
  const inputs = search.obtain(from, container ? [{ anyOf: [container], count }] : [], scope);
  if (!inputs) return null;
  const place = search.known.find(source.from) ?? null;
  const units = Math.ceil(count / source.yield);

  const using = container ? inputs.taken : undefined;
  // Rock lies under every place, and what is nearest now may be far behind when its turn comes.
  const anywhere = source.skill === 'mine' && source.tools.length > 0 && place?.inSight && !place.owned;
  const task = {
    ...source.params,
    skill: source.skill,
    item,
    count,
    from: source.from,
    at: anywhere ? undefined : place?.position,
    using,
  };
  return cheapest(
    toolChoices(search, inputs.partial, source, units, scope).map((tool) => {
      // A tool made for speed may need the very item that it is to gather, as a stone pickaxe does.
      const needed = tool === source.tools[0] || scope.upgrading;
      const equipped = equip(
        search,
        inputs.partial,
        tool,
        units,
        needed ? scope : { ...TOP, upgrading: true },
      );
      // The rock on the way to an ore wears pickaxes out too. Stone ones are cheap enough to bring spares.
      const tunnelling = source.from.endsWith('_ore') && tool !== 'wooden_pickaxe' && !scope.upgrading;
      const rock = Math.ceil(units * ROCK_PER_ORE + (place?.buried ?? 0) * ROCK_PER_STEP);
      const spared =
        equipped && tunnelling && search.options.tools
          ? equip(search, equipped, 'stone_pickaxe', rock, { ...TOP, upgrading: true })
          : null;
      const partial = equipped && spared && isSure(spared, equipped) ? spared : equipped;
      // Speed is no reason to go searching for a tool's materials.
      if (partial && tool !== (source.tools[0] ?? null) && !isSure(partial, inputs.partial)) return null;
      const ticks = tripTicks(search, partial ?? from, source, count, tool);
      const equipment = search.options.tools ? (tool ?? undefined) : undefined;
      partial?.add({ task, gives: { [item]: count }, equipment, place }, ticks);
      return partial;
    }),
  );
}

/** What `count` more add to the trips that the plan makes already. */
function tripTicks(
  search: Searching,
  { steps }: PartialPlan,
  source: Source,
  count: number,
  tool: string | null,
): number {
  const had = steps.reduce((sum, { task }) => sum + (task.from === source.from ? task.count : 0), 0);
  const more = unitsFor(source, had + count) - unitsFor(source, had);
  const work = more * sourceTicks(search.rules, source, tool);
  const trip = had > 0 ? 0 : search.prices.trip(source);
  const place = search.known.find(source.from);
  if (!place?.inSight || !isRock(source.from) || !steps.some(isForOre)) return trip + work;
  // From a mine it is a tunnel away, and the stone of that may be wanted too.
  const spoil = Math.min(search.options.pastime, (rockDug(source.from, more) + place.buried) * STONE_TICKS);
  return Math.min(trip, NEXT_VEIN_TICKS + place.buried * STONE_TICKS) + work - spoil;
}

/** The least tool that will do, the best one at hand, and any that may pay for its making. */
function toolChoices(
  search: Searching,
  partial: PartialPlan,
  source: Source,
  units: number,
  scope: Scope,
): (string | null)[] {
  const least = source.tools[0] ?? null;
  if (!search.options.tools) return [least];
  const ticks = (tool: string | null): number => sourceTicks(search.rules, source, tool);
  const serves = (tool: string): boolean => (least ? source.tools.includes(tool) : ticks(tool) < ticks(null));
  const held = [...Object.keys(partial.stock), ...Object.keys(partial.equipment)]
    .filter((item) => search.rules.durability(item) > 0 && serves(item))
    .sort((a, b) => ticks(a) - ticks(b));
  const worthMaking = source.skill === 'mine' && units >= WORTH_A_TOOL && !scope.upgrading;
  return [...new Set([...held.slice(0, 1), least, ...(worthMaking ? QUICK_TOOLS.filter(serves) : [])])];
}

function equip(
  search: Searching,
  from: PartialPlan,
  tool: string | null,
  uses: number,
  scope: Scope,
): PartialPlan | null {
  if (!tool) return from.copy();
  if (!search.options.tools)
    return Object.assign(from.copy(), { ticks: from.ticks + search.prices.of([tool]) });
  const durability = search.rules.durability(tool) || Infinity;
  const lacking = uses - countOf(from.equipment, tool);
  const count = lacking > 0 ? Math.max(1, Math.ceil(lacking / durability)) : 0;
  const partial = search.obtain(from, [{ anyOf: [tool], count }], scope)?.partial;
  if (!partial) return null;
  // One use is kept back, so that a tool that was made always shows as equipment.
  partial.equipment[tool] = Math.max(
    1,
    countOf(partial.equipment, tool) + count * Math.min(durability, 1e6) - uses,
  );
  return partial;
}
