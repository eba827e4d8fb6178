import minecraftData from 'minecraft-data';
import { parseState, type BlockState } from '../domain/block-state.js';
import type { Box } from '../domain/box.js';
import { toward } from '../domain/compass.js';
import { Layout } from './layout.js';

const RENAMED_IN_1_14 = new Map([
  ['stone_slab', 'smooth_stone_slab'],
  ['sign', 'oak_sign'],
  ['wall_sign', 'oak_wall_sign'],
]);

export function fromBefore114({ name, properties }: BlockState): BlockState {
  return { name: RENAMED_IN_1_14.get(name) ?? name, properties };
}

/** Blocks as the game numbered them up to 1.12. `numbersAt` gives a cell's id and data value. */
export function fromNumbers(box: Box, numbersAt: (index: number) => [id: number, data: number]): Layout {
  const table = (minecraftData as unknown as { legacy: { pc: { blocks: Record<string, string> } } }).legacy.pc
    .blocks;
  const states = new Map<number, BlockState>();
  const stateOf = (id: number, data: number): BlockState => {
    // The high bits of an unlisted value are mostly flags that were never kept.
    const text = [data, data & 7, data & 3, 0, 5].map((value) => table[`${id}:${value}`]).find(Boolean);
    const state = fromBefore114(parseState(text ?? `block_${id}`));
    if (state.properties.half !== 'upper' || !state.name.endsWith('_door')) return state;
    return { ...state, properties: { half: 'upper', hinge: data & 1 ? 'right' : 'left' } };
  };
  let index = 0;
  const raw = Layout.of(box, () => {
    const [id, data] = numbersAt(index++);
    const state = states.get(id * 16 + data) ?? stateOf(id, data);
    states.set(id * 16 + data, state);
    return state;
  });
  // Each half of a door or a tall plant held only part of what there is to know about it.
  return Layout.of(box, (cell) => {
    const state = raw.at(cell);
    const half = state?.properties.half;
    if (half !== 'upper' && half !== 'lower') return state;
    const [lower, upper] =
      half === 'lower' ? [state, raw.at(toward(cell, 'up'))] : [raw.at(toward(cell, 'down')), state];
    if (lower?.properties.half !== 'lower') return state;
    const hinge = upper?.properties.hinge;
    return { name: lower.name, properties: { ...lower.properties, half, ...(hinge && { hinge }) } };
  });
}
