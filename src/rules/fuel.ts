import type { Game } from './game-data.js';

/** The first pattern that matches an item gives its ticks in a furnace. */
function burnTimes(game: Game): readonly (readonly [RegExp, number])[] {
  const wood = '(oak|spruce|birch|jungle|acacia|mangrove|cherry|bamboo|bamboo_mosaic)';
  return [
    [/^lava_bucket$/, 20_000],
    [/^coal_block$/, 16_000],
    [/^dried_kelp_block$/, 4001],
    [/^blaze_rod$/, 2400],
    [/^(char)?coal$/, 1600],
    [/crimson|warped|petrified|moss_carpet/, 0],
    [/_(boat|raft)$/, game.since('1.15') ? 1200 : 200],
    [/_hanging_sign$/, 800],
    [
      new RegExp(`${wood}_(log|wood|planks|stairs|fence|fence_gate|trapdoor|pressure_plate|shelf)$|_banner$`),
      300,
    ],
    [
      /^(bamboo_mosaic|(stripped_)?bamboo_block|mangrove_roots|note_block|jukebox|daylight_detector|ladder)$/,
      300,
    ],
    [
      /^((chiseled_)?bookshelf|lectern|(trapped_)?chest|barrel|loom|composter|(cross)?bow|fishing_rod)$|(crafting|cartography|fletching|smithing)_table/,
      300,
    ],
    [new RegExp(`${wood}_(door|sign)$|^wooden_`), 200],
    [new RegExp(`${wood}_slab$`), 150],
    [
      new RegExp(
        `${wood}_button$|_(sapling|wool|dry_grass)$|^(stick|bowl|dead_bush|(flowering_)?azalea|mangrove_propagule|leaf_litter)$`,
      ),
      100,
    ],
    [/_carpet$/, 67],
    [/^scaffolding$/, game.since('1.19.3') ? 50 : 400],
    [/^bamboo$/, 50],
  ];
}

export function fuelsOf(game: Game): Map<string, number> {
  const times = burnTimes(game);
  const fuels = new Map<string, number>();
  for (const item of game.items.keys()) {
    const ticks = times.find(([pattern]) => pattern.test(item))?.[1];
    if (ticks) fuels.set(item, ticks);
  }
  return fuels;
}

export function remainder(item: string): string | null {
  if (/^(milk|water|lava)_bucket$/.test(item)) return 'bucket';
  return item === 'honey_bottle' || item === 'dragon_breath' ? 'glass_bottle' : null;
}
