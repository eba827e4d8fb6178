import { once, type BlockState } from '../domain/block-state.js';
import { COMPASS, isSide, opposite, rotated, type Direction } from '../domain/compass.js';

const TALL = /_door$|^(sunflower|lilac|rose_bush|peony|tall_grass|large_fern|pitcher_plant|small_dripleaf)$/;
const ON_WALL = /^(ladder|tripwire_hook)$|wall_(torch|sign|banner|fan)$/;
const ON_FLOOR =
  /(^|_)(torch|lantern|door|carpet|rail|pressure_plate|sign|banner|candle|sapling|tulip|mushroom|bush|fern)$|^(snow|redstone_wire|repeater|comparator|wheat|carrots|potatoes|beetroots|(melon|pumpkin)_stem|nether_wart|sugar_cane|cactus|bamboo|(short_|tall_)?grass|dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley|sunflower|lilac|peony|pink_petals|cake|lily_pad|(red_)?sand|gravel)$|(anvil|_concrete_powder)$/;
const WHOLE_LANTERN = /^(sea|jack_o)_lantern$/;

export function facingOf({ properties }: BlockState): Direction {
  return (properties.facing ?? 'north') as Direction;
}

/** The upper half or the head that comes by itself when this block is placed. */
export function otherPart(state: BlockState): { direction: Direction; state: BlockState } | null {
  const { name, properties } = state;
  if (isSecondPart(state)) return null;
  if (TALL.test(name))
    return { direction: 'up', state: { name, properties: { ...properties, half: 'upper' } } };
  return name.endsWith('_bed')
    ? { direction: facingOf(state), state: { name, properties: { ...properties, part: 'head' } } }
    : null;
}

export function isSecondPart({ name, properties }: BlockState): boolean {
  return properties.half === 'upper' || properties.part === 'head' || name === 'piston_head';
}

/** The side of a door on which its hinge is. */
export function hingeSide(state: BlockState): Direction | null {
  const { hinge } = state.properties;
  return hinge ? rotated(facingOf(state), hinge === 'right' ? 1 : 3) : null;
}

/** Where the other half of a large chest is. */
export function partnerSide(state: BlockState): Direction | null {
  const { type } = state.properties;
  return type === 'left' || type === 'right' ? rotated(facingOf(state), type === 'left' ? 1 : 3) : null;
}

/** The side that a block with a `face` is put on. */
function mountOf(state: BlockState): Direction {
  const { face = 'wall' } = state.properties;
  return face === 'wall' ? opposite(facingOf(state)) : face === 'floor' ? 'down' : 'up';
}

/** The side on which it needs a block for good, or it would drop or fall. */
export const heldFrom = once((state): Direction | null => {
  const { name, properties } = state;
  if (properties.half === 'upper') return 'down';
  if (isSecondPart(state)) return opposite(facingOf(state));
  if (name === 'lever' || name.endsWith('_button')) return mountOf(state);
  if (ON_WALL.test(name)) return opposite(facingOf(state));
  if (name.startsWith('potted_') || WHOLE_LANTERN.test(name) || name.endsWith('wall_hanging_sign'))
    return null;
  if (properties.hanging === 'true' || name.endsWith('_hanging_sign')) return 'up';
  return ON_FLOOR.test(name) ? 'down' : null;
});

/** Blocks that point away from the face that was clicked. */
const POINTS_OUT = /shulker_box$|_rod$|amethyst_(bud|cluster)$|wall_(skull|head)$/;
const ALONG = { x: ['west', 'east'], y: ['down', 'up'], z: ['north', 'south'] } as const;

/** The sides on which a neighbour can be clicked to put the block down the right way round. */
export function placedFrom(state: BlockState): readonly Direction[] {
  const { name, properties } = state;
  const { axis, facing, half, type } = properties;
  const holder = heldFrom(state);
  if (holder) return [holder];
  if (properties.face) return [mountOf(state)];
  if (axis === 'x' || axis === 'y' || axis === 'z') return ALONG[axis];
  if (facing && POINTS_OUT.test(name)) return [opposite(facingOf(state))];
  if (facing && name === 'hopper') return isSide(facing) ? [facing] : ALONG.y;
  if (/(skull|head)$/.test(name)) return ['down'];
  const sides = facing && name.endsWith('_trapdoor') ? [opposite(facingOf(state))] : COMPASS;
  if (half === 'top' || type === 'top') return [...sides, 'up'];
  return half === 'bottom' || type === 'bottom' ? ['down', ...sides] : ['down', ...sides, 'up'];
}

/** Whether the block's `facing` comes from the face that is clicked, and not from the way that the player looks. */
export function facesByClick(state: BlockState, side: Direction): boolean {
  const { name } = state;
  const isMounted =
    heldFrom(state) === side || state.properties.face === 'wall' || name.endsWith('_trapdoor');
  return POINTS_OUT.test(name) || name === 'hopper' || (isSide(side) && isMounted);
}
