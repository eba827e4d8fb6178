import { type Game, words } from './game-data.js';
import type { Rarity } from './rule-book.js';

/** The blocks that terrain is generated with, outside structures, by how likely a search is to find one. */
const TERRAIN: Readonly<Record<Rarity, string>> = {
  common: `
    oak_log birch_log oak_leaves birch_leaves stone dirt grass_block sand gravel andesite diorite granite
    coal_ore iron_ore copper_ore sugar_cane short_grass tall_grass dandelion poppy seagrass tall_seagrass`,
  uncommon: `
    spruce_log jungle_log acacia_log dark_oak_log spruce_leaves jungle_leaves acacia_leaves dark_oak_leaves
    deepslate tuff clay sandstone gold_ore redstone_ore lapis_ore diamond_ore deepslate_iron_ore
    deepslate_copper_ore deepslate_gold_ore deepslate_redstone_ore deepslate_lapis_ore deepslate_diamond_ore
    azure_bluet oxeye_daisy cornflower lily_of_the_valley red_tulip orange_tulip white_tulip pink_tulip
    lilac rose_bush peony fern large_fern brown_mushroom red_mushroom pumpkin kelp kelp_plant vine glow_lichen
    snow coarse_dirt podzol dead_bush cactus sweet_berry_bush bush firefly_bush leaf_litter wildflowers`,
  rare: `
    mangrove_log cherry_log pale_oak_log mangrove_leaves cherry_leaves pale_oak_leaves azalea_leaves
    flowering_azalea_leaves mangrove_roots muddy_mangrove_roots mangrove_propagule mud emerald_ore
    deepslate_emerald_ore deepslate_coal_ore raw_iron_block raw_copper_block obsidian magma_block calcite
    smooth_basalt amethyst_block budding_amethyst amethyst_cluster small_amethyst_bud medium_amethyst_bud
    large_amethyst_bud dripstone_block pointed_dripstone moss_block moss_carpet pale_moss_block pale_moss_carpet
    pale_hanging_moss azalea flowering_azalea rooted_dirt hanging_roots spore_blossom big_dripleaf
    big_dripleaf_stem small_dripleaf cave_vines cave_vines_plant red_sand red_sandstone terracotta
    white_terracotta orange_terracotta yellow_terracotta brown_terracotta red_terracotta light_gray_terracotta
    snow_block powder_snow ice packed_ice blue_ice mycelium brown_mushroom_block red_mushroom_block mushroom_stem
    melon cocoa bamboo bamboo_sapling lily_pad sea_pickle blue_orchid allium sunflower pink_petals open_eyeblossom
    closed_eyeblossom creaking_heart cactus_flower short_dry_grass tall_dry_grass bee_nest infested_stone
    infested_deepslate sculk sculk_vein sculk_sensor sculk_catalyst sculk_shrieker`,
  elsewhere: `
    netherrack soul_sand soul_soil basalt blackstone glowstone nether_quartz_ore nether_gold_ore ancient_debris
    crimson_stem warped_stem crimson_nylium warped_nylium crimson_fungus warped_fungus crimson_roots warped_roots
    nether_sprouts nether_wart_block warped_wart_block shroomlight weeping_vines weeping_vines_plant
    twisting_vines twisting_vines_plant end_stone chorus_plant chorus_flower`,
};

const UNDIGGABLE = words('air cave_air void_air water lava bubble_column bedrock fire soul_fire');

export function terrainOf(game: Game): Map<string, Rarity> {
  const terrain = new Map<string, Rarity>();
  for (const [rarity, blocks] of Object.entries(TERRAIN) as [Rarity, string][]) {
    for (const block of words(blocks)) terrain.set(game.nameOf(block), rarity);
  }
  for (const block of game.blocks.keys()) if (/(?<!dead_\w+)_coral/.test(block)) terrain.set(block, 'rare');
  for (const block of UNDIGGABLE) terrain.set(block, 'elsewhere');
  return new Map([...terrain].filter(([block]) => game.blocks.has(block)));
}
