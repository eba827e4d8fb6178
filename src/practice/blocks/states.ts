import type { BlockProperties } from '../../rules/rule-book.js';
import { gameData } from '../game-data.js';

/** Least x, y, z, then greatest x, y, z. */
export type Box = readonly [number, number, number, number, number, number];

/** Everything that the server needs to know about one block state, worked out once. */
export interface BlockState {
  readonly id: number;
  readonly name: string;
  readonly properties: BlockProperties;
  /** Collision boxes, relative to the block's corner. */
  readonly boxes: readonly Box[];
  readonly air: boolean;
  readonly fullCube: boolean;
  readonly opaque: boolean;
  /** Includes the water in a waterlogged block. */
  readonly fluid: 'water' | 'lava' | null;
  /** A placed block takes its place. */
  readonly replaceable: boolean;
  readonly hardness: number;
}

type BlockType = (typeof gameData.blocksArray)[number];
type Property = NonNullable<BlockType['states']>[number];

const REPLACEABLE =
  /^(|cave_|void_)air$|^(water|lava|short_grass|tall_grass|fern|large_fern|dead_bush|seagrass|tall_seagrass|fire|soul_fire|vine|glow_lichen|hanging_roots|bubble_column)$/;
const ALWAYS_WET = /^(water|seagrass|tall_seagrass|kelp|kelp_plant|bubble_column)$/;

function valuesOf(property: Property): readonly (string | number | boolean)[] {
  if (property.type === 'bool') return [true, false];
  return (property.values ?? []).map((value) => (property.type === 'int' ? Number(value) : String(value)));
}

function describe(id: number): BlockState {
  const type = gameData.blocksByStateId[id];
  if (!type) throw new Error(`There is no block state ${id}.`);
  const { name } = type;
  const offset = id - type.minStateId;
  const properties: Record<string, string | number | boolean> = {};
  let rest = offset;
  for (const property of (type.states ?? []).toReversed()) {
    properties[property.name] = valuesOf(property)[rest % property.num_values] ?? '';
    rest = Math.floor(rest / property.num_values);
  }
  const { blocks, shapes } = gameData.blockCollisionShapes as unknown as {
    blocks: Record<string, number | number[]>;
    shapes: Record<number, Box[]>;
  };
  const shape = blocks[name];
  const boxes = shapes[(Array.isArray(shape) ? shape[offset] : shape) ?? 0] ?? [];
  const fullCube = boxes.length === 1 && boxes[0]?.join() === '0,0,0,1,1,1';
  const wet = ALWAYS_WET.test(name) || properties.waterlogged === true;
  return {
    id,
    name,
    properties,
    boxes,
    air: /^(|cave_|void_)air$/.test(name),
    fullCube,
    opaque: fullCube && !type.transparent,
    fluid: name === 'lava' ? 'lava' : wet ? 'water' : null,
    replaceable: REPLACEABLE.test(name) || (name === 'snow' && properties.layers === 1),
    hardness: type.hardness ?? -1,
  };
}

const table = Array.from<BlockState | undefined>({
  length: (gameData.blocksArray.at(-1)?.maxStateId ?? 0) + 1,
});

export function stateById(id: number): BlockState {
  return (table[id] ??= describe(id));
}

export function isBlock(name: string): boolean {
  return Object.hasOwn(gameData.blocksByName, name);
}

/** Properties that are left out, or whose value the block does not have, take their defaults. */
export function stateOf(name: string, properties: BlockProperties = {}): BlockState {
  const type = gameData.blocksByName[name];
  if (!type) throw new Error(`There is no block called ${name}.`);
  const defaults = stateById(type.defaultState).properties;
  let offset = 0;
  for (const property of type.states ?? []) {
    const values = valuesOf(property).map(String);
    const index = values.indexOf(String(properties[property.name]));
    offset =
      offset * property.num_values + (index < 0 ? values.indexOf(String(defaults[property.name])) : index);
  }
  return stateById(type.minStateId + offset);
}

export function changed(state: BlockState, properties: BlockProperties): BlockState {
  return stateOf(state.name, { ...state.properties, ...properties });
}

export const AIR = stateOf('air');
export const WATER = stateOf('water');
export const BARRIER = stateOf('barrier');
