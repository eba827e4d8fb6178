import type { Position } from '../../domain/position.js';
import { beside, OPPOSITE, SIDES, type Face } from './directions.js';
import { bearsCentre, isSturdy } from './faces.js';
import type { BlockState } from './states.js';
import type { Terrain } from './terrain.js';

const SOIL =
  /^(dirt|grass_block|podzol|coarse_dirt|mycelium|rooted_dirt|(pale_)?moss_block|mud|muddy_mangrove_roots)$/;
const SAND = /^(red_|suspicious_)?sand$/;
const CROP = /^(wheat|carrots|potatoes|beetroots|torchflower_crop|(attached_)?(pumpkin|melon)_stem)$/;
const PLANT =
  /^(?!potted_)(.*_sapling|.*_tulip|short_grass|tall_grass|fern|large_fern|dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley|sunflower|lilac|rose_bush|peony|sweet_berry_bush|pink_petals)$/;
const ON_CENTRE = /^(soul_|redstone_)?(torch|lantern)$|candle$|_pressure_plate$/;
const ON_FLOOR = /^(snow|redstone_wire|repeater|comparator|(brown|red)_mushroom)$|(_door|rail)$/;
const ON_WALL = /^(ladder|tripwire_hook|lever)$|(wall_torch|_button)$/;
const BOARD = /(?<!hanging)_sign$|_banner$/;

/** Whether a block can be at `position`: it cannot be placed otherwise, and pops off when this stops being so. */
export function isSupported(terrain: Terrain, position: Position, state: BlockState): boolean {
  const { name, properties } = state;
  const under = beside(position, 'down');
  const floor = terrain.get(under);
  if (properties.half === 'upper') return floor.name === name;
  if (name === 'sugar_cane') {
    if (floor.name === name) return true;
    const watered = SIDES.some((side) => terrain.get(beside(under, side)).fluid === 'water');
    return watered && (SOIL.test(floor.name) || SAND.test(floor.name));
  }
  if (name === 'cactus') {
    const free = SIDES.every((side) => terrain.get(beside(position, side)).boxes.length === 0);
    return free && (floor.name === name || SAND.test(floor.name));
  }
  if (name === 'bamboo')
    return /^(bamboo|gravel)$/.test(floor.name) || SOIL.test(floor.name) || SAND.test(floor.name);
  if (name === 'lily_pad') return floor.fluid === 'water' || floor.name === 'ice';
  if (name === 'dead_bush') return floor.fullCube;
  if (name.endsWith('_carpet')) return !floor.air;
  if (CROP.test(name)) return floor.name === 'farmland';
  if (PLANT.test(name)) return SOIL.test(floor.name) || floor.name === 'farmland';
  const behind = (): BlockState => terrain.get(beside(position, OPPOSITE[properties.facing as Face]));
  const ceiling = (): BlockState => terrain.get(beside(position, 'up'));
  if (ON_CENTRE.test(name))
    return properties.hanging === true ? bearsCentre(ceiling(), 'down') : bearsCentre(floor, 'up');
  if (name === 'snow' && floor.fullCube) return true;
  if (ON_FLOOR.test(name)) return isSturdy(floor, 'up');
  if (BOARD.test(name)) return (name.includes('_wall_') ? behind() : floor).boxes.length > 0;
  if (ON_WALL.test(name)) {
    if (properties.face === 'floor') return isSturdy(floor, 'up');
    if (properties.face === 'ceiling') return isSturdy(ceiling(), 'down');
    return isSturdy(behind(), properties.facing as Face);
  }
  return true;
}

/** Where the other part of a door, a tall plant or a bed is. */
export function otherHalf(position: Position, { properties }: BlockState): Position | null {
  if (properties.half === 'lower') return beside(position, 'up');
  if (properties.half === 'upper') return beside(position, 'down');
  if (properties.part === 'foot') return beside(position, properties.facing as Face);
  if (properties.part === 'head') return beside(position, OPPOSITE[properties.facing as Face]);
  return null;
}
