import type { Capture, Tags } from './captured-packets.js';
import type { Game } from './game-data.js';

const WOOD = '(oak|spruce|birch|jungle|acacia|dark_oak|mangrove|cherry|pale_oak)';
const TIMBER = `(${WOOD}|bamboo|crimson|warped)`;

/** Tags that go by name, so that they also hold what came after the last recorded release. */
const FAMILIES: Readonly<Record<string, string>> = {
  planks: '.*_planks',
  logs: `(stripped_)?(${WOOD}_(log|wood)|(crimson|warped)_(stem|hyphae))`,
  logs_that_burn: `(stripped_)?${WOOD}_(log|wood)`,
  pale_oak_logs: '(stripped_)?pale_oak_(log|wood)',
  overworld_natural_logs: `${WOOD}_log`,
  leaves: '.*_leaves',
  saplings: `${WOOD}_sapling`,
  wooden_slabs: `${TIMBER}_slab`,
  wooden_stairs: `${TIMBER}_stairs`,
  wooden_doors: `${TIMBER}_door`,
  wooden_trapdoors: `${TIMBER}_trapdoor`,
  wooden_fences: `${TIMBER}_fence`,
  wooden_buttons: `${TIMBER}_button`,
  wooden_pressure_plates: `${TIMBER}_pressure_plate`,
  slabs: '.*_slab',
  stairs: '.*_stairs',
  walls: '.*_wall',
  doors: '.*_door',
  trapdoors: '.*_trapdoor',
  fences: '.*_fence',
  fence_gates: '.*_fence_gate',
  buttons: '.*_button',
  signs: `${TIMBER}(_wall)?_sign`,
  boats: '.*_(boat|raft)',
  chest_boats: '.*_chest_(boat|raft)',
  small_flowers: '(open|closed)_eyeblossom',
  dirt: 'pale_moss_block',
  pickaxes: '.*_pickaxe',
  axes: '.*_axe',
  shovels: '.*_shovel',
  hoes: '.*_hoe',
  swords: '.*_sword',
  eggs: '((blue|brown)_)?egg',
};

/** Recorded tags that later releases changed and that no rule here follows. They are not exposed. */
const OUTDATED =
  /^(mineable|needs)|replace|_on$|_signs$|_pots?(_|$)|^(flowers|pressure_plates|trim_materials|sword_efficient|wall_post_override|unstable_bottom_center|snaps_goat_horn)$|tutorial|sound_blocks|_(placeable|transmitter|holdable|diggable_block)$/;

/** The recorded tags with their families completed. */
export function tagsOf(game: Game, capture: Capture): { itemTags: Tags; blockTags: Tags } {
  return {
    itemTags: complete(capture.itemTags, game.items),
    blockTags: complete(capture.blockTags, game.blocks),
  };
}

function complete(recorded: Tags, registry: ReadonlyMap<string, unknown>): Tags {
  const tags = new Map([...recorded].filter(([tag]) => !OUTDATED.test(tag)));
  const names = [...registry.keys()];
  for (const [tag, pattern] of Object.entries(FAMILIES)) {
    const family = new RegExp(`^(${pattern})$`);
    const members = new Set(recorded.get(tag));
    tags.set(
      tag,
      names.filter((name) => members.has(name) || family.test(name)),
    );
  }
  return tags;
}
