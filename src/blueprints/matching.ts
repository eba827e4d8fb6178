import { isAir } from '../domain/block-state.js';

/** As `BlockState`, but a value may also be a number or a flag, as the game's libraries give it. */
export interface AnyState {
  readonly name: string;
  readonly properties: Readonly<Record<string, string | number | boolean>>;
}

/** In a plan: any ground at all, for a footing. */
export const GROUND = 'ground';
/** In a plan: a cell beside the building, where scaffolding may stand for a while. Whatever else is there stays. */
export const OPEN = 'open';
/** What scaffolding is made of, the quickest to take down first. */
export const SCAFFOLDING: readonly string[] = ['dirt', 'netherrack', 'cobblestone', 'cobbled_deepslate'];

export function isScaffolding({ name }: { readonly name: string }): boolean {
  return SCAFFOLDING.includes(name) || name === 'grass_block';
}

/** Whether a plan wants nothing built in the cell. */
export function isVacant(wanted: { readonly name: string }): boolean {
  return isAir(wanted) || wanted.name === OPEN;
}

/** Fixed when the block goes down. */
const SET_BY_PLACING = [
  'facing',
  'half',
  'axis',
  'hinge',
  'type',
  'face',
  'hanging',
  'rotation',
  'part',
  'attachment',
];
/** Raised by placing another in the same cell. */
export const COUNTERS = ['layers', 'candles', 'pickles', 'eggs', 'flower_amount'];

const NO_GROUND =
  /(^|_)(air|leaves|bush|sapling|tulip|mushroom|carpet|vines?|grass|fern|seagrass|litter|petals|flowers?)$|^(water|lava|snow|kelp(_plant)?|sugar_cane|lily_pad|glow_lichen|dandelion|poppy|blue_orchid|allium|azure_bluet|oxeye_daisy|cornflower|lily_of_the_valley|sunflower|lilac|peony|wildflowers)$/;

export function isGround({ name }: { readonly name: string }): boolean {
  return !NO_GROUND.test(name);
}

/** The property that a right click turns. */
export function settingOf(name: string): string | undefined {
  if (/^(?!iron_).*(door|fence_gate)$/.test(name)) return 'open';
  return {
    lever: 'powered',
    repeater: 'delay',
    comparator: 'mode',
    daylight_detector: 'inverted',
    note_block: 'note',
  }[name];
}

/** Servers that keep blocks as they were before 1.13 know a door's hinge only in its upper half, and the rest only in its lower. */
function isToldBy({ name, properties }: AnyState, key: string | undefined): boolean {
  return !name.endsWith('_door') || key === 'half' || (key === 'hinge') === (properties.half === 'upper');
}

function agree(wanted: AnyState, actual: AnyState, key: string | undefined): boolean {
  if (!isToldBy(wanted, key)) return true;
  const [a, b] = key === undefined ? [] : [wanted.properties[key], actual.properties[key]];
  return a === undefined || b === undefined || String(a) === String(b);
}

/** Grass spreads to dirt and dies back under a block, whatever a player does. */
function isSameBlock(wanted: string, actual: string): boolean {
  return wanted === actual || (/^(dirt|grass_block)$/.test(wanted) && /^(dirt|grass_block)$/.test(actual));
}

/** Whether the block is the wanted one in all that a player can set. */
export function matches(wanted: AnyState, actual: AnyState): boolean {
  if (isAir(wanted)) return isAir(actual);
  if (wanted.name === OPEN) return !isScaffolding(actual);
  if (wanted.name === GROUND) return isGround(actual);
  if (!isSameBlock(wanted.name, actual.name)) return false;
  if (wanted.name === 'water') return String(actual.properties.level) === '0';
  const same = (key: string | undefined): boolean => agree(wanted, actual, key);
  return SET_BY_PLACING.every(same) && COUNTERS.every(same) && same(settingOf(wanted.name));
}

/**
 * What a block that does not match still needs, short of being broken: another of its kind, a click, its other
 * half beside it, or an item used on it.
 */
export function finishingOf(
  wanted: AnyState,
  actual: AnyState,
): 'more' | 'click' | 'partner' | 'item' | null {
  if (wanted.name === 'farmland' || wanted.name === 'dirt_path')
    return isSameBlock('dirt', actual.name) ? 'item' : null;
  if (wanted.name.startsWith('potted_')) return actual.name === 'flower_pot' ? 'item' : null;
  if (wanted.name !== actual.name) return null;
  const differing = [...SET_BY_PLACING, ...COUNTERS].filter((key) => !agree(wanted, actual, key));
  const [key] = differing;
  if (key === undefined) return wanted.name === 'water' ? null : 'click';
  if (differing.length > 1) return null;
  if (key === 'type' && actual.properties.type === 'single') return 'partner';
  if (key === 'type') return wanted.properties.type === 'double' ? 'more' : null;
  return Number(actual.properties[key]) < Number(wanted.properties[key]) && COUNTERS.includes(key)
    ? 'more'
    : null;
}
