import type { BlockState } from '../domain/block-state.js';
import { pool, shortfall, type Stock } from '../domain/stock.js';
import { CROPS } from '../rules/block-lists.js';
import type { Layout } from './layout.js';
import { COUNTERS, finishingOf, GROUND, isVacant, type AnyState } from './matching.js';
import { isSecondPart } from './parts.js';

/** Blocks that are placed from an item of another name. */
const ITEM_OF = new Map([
  ...[...CROPS].map(([crop, { seed }]) => [crop, seed] as const),
  [GROUND, 'dirt'],
  ['grass_block', 'dirt'],
  ['farmland', 'dirt'],
  ['dirt_path', 'dirt'],
  ['water', 'water_bucket'],
  ['redstone_wire', 'redstone'],
  ['tripwire', 'string'],
  ['pumpkin_stem', 'pumpkin_seeds'],
  ['melon_stem', 'melon_seeds'],
  ['sweet_berry_bush', 'sweet_berries'],
  ['cocoa', 'cocoa_beans'],
]);

const TOOL_FOR = new Map([
  ['farmland', 'hoe'],
  ['dirt_path', 'shovel'],
]);

/** The item that puts the block down. */
export function itemOf({ name }: AnyState): string {
  if (name.startsWith('potted_')) return 'flower_pot';
  return (
    ITEM_OF.get(name) ?? name.replace(/(^|_)wall_(?=torch|sign|hanging_sign|banner|skull|head|fan)/, '$1')
  );
}

/** The kind of tool, such as `hoe`, that turns the placed item into the block. */
export function toolFor({ name }: AnyState): string | undefined {
  return TOOL_FOR.get(name);
}

export function plantIn({ name }: AnyState): string | undefined {
  return /^potted_(.*?)(?:(?<=azalea)_bush)?$/.exec(name)?.[1];
}

/** What the block uses up. Given what stands there, only what is still to be added. */
export function materialsOf(wanted: BlockState, actual?: AnyState): Stock {
  if (isVacant(wanted) || isSecondPart(wanted)) return {};
  const plant = plantIn(wanted);
  const all = { [itemOf(wanted)]: amountIn(wanted), ...(plant && { [plant]: 1 }) };
  return actual && finishingOf(wanted, actual) ? shortfall(all, { [itemOf(wanted)]: amountIn(actual) }) : all;
}

function amountIn({ properties }: AnyState): number {
  const counter = COUNTERS.find((key) => key in properties);
  return counter ? Number(properties[counter]) || 1 : properties.type === 'double' ? 2 : 1;
}

/** The most plentiful first. */
export function billOf(layout: Layout): Stock {
  const total = pool(Array.from(layout.blocks(), ([, state]) => materialsOf(state)));
  return Object.fromEntries(Object.entries(total).sort(([a, m], [b, n]) => n - m || a.localeCompare(b)));
}
