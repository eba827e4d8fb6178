/** Blocks by their use. This file imports nothing, so that skills and the dashboard's page can read it. */

/** What the crew stores things in and fetches them from. */
export const CONTAINERS: readonly string[] = ['chest', 'barrel'];

export const OVENS = ['furnace', 'smoker', 'blast_furnace'] as const;

/** What the crew crafts and cooks at. */
export const STATIONS: readonly string[] = ['crafting_table', ...OVENS];

export interface Crop {
  /** The item that it is sown from. */
  readonly seed: string;
  readonly soil: string;
  /** Its `age` when ripe. */
  readonly ripe: number;
}

/** By block: what is cut when ripe, and sown again. */
export const CROPS: ReadonlyMap<string, Crop> = new Map([
  ['wheat', { seed: 'wheat_seeds', soil: 'farmland', ripe: 7 }],
  ['carrots', { seed: 'carrot', soil: 'farmland', ripe: 7 }],
  ['potatoes', { seed: 'potato', soil: 'farmland', ripe: 7 }],
  ['beetroots', { seed: 'beetroot_seeds', soil: 'farmland', ripe: 3 }],
  ['nether_wart', { seed: 'nether_wart', soil: 'soul_sand', ripe: 3 }],
]);

/** What grows beside a stem, and is cut without sowing. */
export const FRUIT: readonly string[] = ['melon', 'pumpkin'];

/** By block: the `age` at which a crop or a wild plant is fully grown. */
export const RIPE_AGE: ReadonlyMap<string, number> = new Map([
  ...[...CROPS].map(([crop, { ripe }]) => [crop, ripe] as const),
  ['cocoa', 2],
  ['mangrove_propagule', 4],
  ['sweet_berry_bush', 3],
]);

export function isOven(block: string): block is (typeof OVENS)[number] {
  return OVENS.some((oven) => oven === block);
}

/** Whether the block has an inventory, which breaking it spills and opening it may rob. */
export function holdsItems(block: string): boolean {
  return /(?<!ender_)chest$|shulker_box$|furnace$|_shelf$|^(barrel|smoker|hopper|dispenser|dropper|brewing_stand|crafter|chiseled_bookshelf|decorated_pot|lectern)$/.test(
    block,
  );
}
