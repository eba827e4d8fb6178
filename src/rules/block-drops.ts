import { RIPE_AGE } from './block-lists.js';
import { drop, maybe } from './drop.js';
import { type Game, words } from './game-data.js';
import type { BlockProperties, Drop } from './rule-book.js';

/** Blocks that give something other than themselves, whatever their state. */
const GIVES = new Map<string, readonly Drop[]>(
  Object.entries({
    stone: [drop('cobblestone')],
    deepslate: [drop('cobbled_deepslate')],
    ...Object.fromEntries(
      words('grass_block podzol mycelium dirt_path grass_path farmland').map((soil) => [
        soil,
        [drop('dirt')],
      ]),
    ),
    crimson_nylium: [drop('netherrack')],
    warped_nylium: [drop('netherrack')],
    coal_ore: [drop('coal')],
    iron_ore: [drop('raw_iron')],
    gold_ore: [drop('raw_gold')],
    copper_ore: [drop('raw_copper', 2, 5)],
    diamond_ore: [drop('diamond')],
    emerald_ore: [drop('emerald')],
    redstone_ore: [drop('redstone', 4, 5)],
    lapis_ore: [drop('lapis_lazuli', 4, 9)],
    nether_quartz_ore: [drop('quartz')],
    nether_gold_ore: [drop('gold_nugget', 2, 6)],
    gravel: [maybe('flint', 0.1), maybe('gravel', 0.9)],
    gilded_blackstone: [maybe('gold_nugget', 0.1, 2, 5), maybe('gilded_blackstone', 0.9)],
    clay: [drop('clay_ball', 4)],
    snow_block: [drop('snowball', 4)],
    glowstone: [drop('glowstone_dust', 2, 4)],
    sea_lantern: [drop('prismarine_crystals', 2, 3)],
    melon: [drop('melon_slice', 3, 7)],
    brown_mushroom_block: [drop('brown_mushroom', -6, 2)],
    red_mushroom_block: [drop('red_mushroom', -6, 2)],
    chorus_plant: [drop('chorus_fruit', 0, 1)],
    dead_bush: [drop('stick', 0, 2)],
    cobweb: [drop('string')],
    bookshelf: [drop('book', 3)],
    ender_chest: [drop('obsidian', 8)],
    campfire: [drop('charcoal', 2)],
    soul_campfire: [drop('soul_soil')],
    creaking_heart: [drop('resin_clump', 1, 3)],
    tripwire: [drop('string')],
    redstone_wire: [drop('redstone')],
    bamboo_sapling: [drop('bamboo')],
    kelp_plant: [drop('kelp')],
    big_dripleaf_stem: [drop('big_dripleaf')],
  }),
);

const NEEDS_SHEARS =
  /_leaves$|^(short_grass|grass|fern|dead_bush|cobweb|vine|seagrass|glow_lichen|hanging_roots|small_dripleaf|nether_sprouts|pale_hanging_moss|bush|(short|tall)_dry_grass|(weeping|twisting)_vines)$/;

const NEEDS_SILK_TOUCH =
  /^(.*stained_)?glass(_pane)?$|(^|_)ice$|^infested_|^sculk|^(calibrated_sculk_sensor|budding_amethyst|mushroom_stem|bee_nest|turtle_egg|chiseled_bookshelf|reinforced_deepslate|frogspawn|vault|cake)$|spawner$|_bud$|_coral(_wall)?(_fan)?$|^suspicious_/;

/** What each crop gives before it is ripe, and from then on. */
const YIELDS = new Map<string, { young: readonly Drop[]; grown: readonly Drop[] }>(
  Object.entries({
    wheat: { young: [drop('wheat_seeds')], grown: [drop('wheat'), drop('wheat_seeds', 1, 4)] },
    carrots: { young: [drop('carrot')], grown: [drop('carrot', 2, 5)] },
    potatoes: {
      young: [drop('potato')],
      grown: [drop('potato', 2, 5), maybe('poisonous_potato', 0.02)],
    },
    beetroots: {
      young: [drop('beetroot_seeds')],
      grown: [drop('beetroot'), drop('beetroot_seeds', 1, 4)],
    },
    nether_wart: { young: [drop('nether_wart')], grown: [drop('nether_wart', 2, 4)] },
    cocoa: { young: [drop('cocoa_beans')], grown: [drop('cocoa_beans', 3)] },
    sweet_berry_bush: { young: [], grown: [drop('sweet_berries', 2, 3)] },
    mangrove_propagule: { young: [], grown: [drop('mangrove_propagule')] },
  }),
);

/** What a block gives to a tool that can harvest it, without enchantments. A crop with no `age` given is ripe. */
export function dropsOf(
  game: Game,
  block: string,
  tool: string | null,
  properties: BlockProperties,
): readonly Drop[] {
  if (!game.blocks.get(block)?.diggable || NEEDS_SILK_TOUCH.test(block)) return [];
  const drops =
    (tool === 'shears' ? shorn(game, block) : null) ??
    grown(block, properties) ??
    dug(game, block, tool, properties);
  return drops.filter(({ item }) => game.items.has(item));
}

/** Not even Silk Touch gets these. */
const NEVER_WHOLE =
  /^(dirt_path|grass_path|farmland|dead_bush|budding_amethyst|reinforced_deepslate|frogspawn|vault|cake|chorus_plant)$|spawner$|^(infested|suspicious)_/;

/** The block itself, where Silk Touch makes a difference. */
export function whole(game: Game, block: string): readonly Drop[] | null {
  const differs =
    GIVES.has(block) ||
    NEEDS_SILK_TOUCH.test(block) ||
    /_(ore|leaves|coral_block)$|^(snow|amethyst_cluster)$/.test(block);
  return differs && game.items.has(block) && !NEVER_WHOLE.test(block) ? [drop(block)] : null;
}

function shorn(game: Game, block: string): readonly Drop[] | null {
  if (block === 'tall_grass') return [drop(game.nameOf('short_grass'), 2)];
  if (block === 'large_fern') return [drop('fern', 2)];
  if (block === 'tall_seagrass') return [drop('seagrass', 2)];
  const plant = block.replace(/_plant$/, '');
  return NEEDS_SHEARS.test(plant) ? [drop(plant)] : null;
}

function grown(block: string, { age, berries }: BlockProperties): readonly Drop[] | null {
  if (block === 'sweet_berry_bush' && Number(age) === 2) return [drop('sweet_berries', 1, 2)];
  const crop = YIELDS.get(block);
  if (crop) return Number(age) < (RIPE_AGE.get(block) ?? 0) ? crop.young : crop.grown;
  if (block.startsWith('cave_vines')) return String(berries) === 'false' ? [] : [drop('glow_berries')];
  if (/^(short_grass|grass|tall_grass|fern|large_fern)$/.test(block)) return [maybe('wheat_seeds', 0.125)];
  if (/^(weeping|twisting)_vines/.test(block)) return [maybe(block.replace('_plant', ''), 0.33)];
  const gourd = /(pumpkin|melon)_stem$/.exec(block)?.[1];
  if (gourd) return [maybe(`${gourd}_seeds`, (Number(age ?? 7) + 1) / 15, 1, 3)];
  return block.endsWith('_leaves') ? fromLeaves(block.replace('_leaves', '')) : null;
}

function fromLeaves(tree: string): Drop[] {
  const sapling = tree.endsWith('azalea') ? tree : `${tree}_sapling`;
  const drops = [maybe(sapling, tree === 'jungle' ? 0.025 : 0.05), maybe('stick', 0.02, 1, 2)];
  return tree === 'oak' || tree === 'dark_oak' ? [...drops, maybe('apple', 0.005)] : drops;
}

function dug(game: Game, block: string, tool: string | null, properties: BlockProperties): readonly Drop[] {
  if (block === 'snow') return [drop('snowball', Number(properties['layers'] ?? 1))];
  if (block === 'amethyst_cluster') return [drop('amethyst_shard', tool?.endsWith('_pickaxe') ? 4 : 2)];
  if (block.endsWith('copper_ore') && !game.since('1.18')) return [drop('raw_copper', 2, 3)];
  if (/^(iron|gold)_ore$/.test(block) && !game.since('1.17')) return [drop(block)];
  const listed = GIVES.get(block.replace(/^deepslate_(?=.*_ore$)/, ''));
  if (listed) return listed;
  if (NEEDS_SHEARS.test(block)) return [];
  if (block.endsWith('_coral_block')) return [drop(block.replace(/^(dead_)?/, 'dead_'))];
  if (block.startsWith('potted_'))
    return [drop('flower_pot'), drop(block.replace('potted_', '').replace('azalea_bush', 'azalea'))];
  if (block.endsWith('_cauldron')) return [drop('cauldron')];
  if (block.endsWith('candle_cake')) return [drop(block.replace('_cake', ''))];
  const { type, pickles, candles, flower_amount: flowers, segment_amount: segments } = properties;
  const count = type === 'double' ? 2 : Number(pickles ?? candles ?? flowers ?? segments ?? 1);
  return [drop(block.replace(/(^|_)wall_(?=torch|sign|hanging|banner|head|skull)/, '$1'), count)];
}
