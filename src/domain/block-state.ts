import { z } from 'zod';
import { boxSchema, cellsOf, type Box } from './box.js';
import type { Position } from './position.js';

/** A block with its properties. Every value is text, as in `age: '7'`. */
export interface BlockState {
  readonly name: string;
  readonly properties: Readonly<Record<string, string>>;
}

export function isAir({ name }: { readonly name: string }): boolean {
  return name === 'air' || name === 'cave_air' || name === 'void_air';
}

/** As the game's commands write it: `oak_stairs[facing=north,half=top]`. */
export function formatState({ name, properties }: { name: string; properties: object }): string {
  const pairs = Object.entries(properties).map(([key, value]) => `${key}=${String(value)}`);
  return pairs.length > 0 ? `${name}[${pairs.sort().join(',')}]` : name;
}

export function parseState(text: string): BlockState {
  const [name = '', list = ''] = text.replaceAll(/\s|minecraft:/g, '').split(/[[\]]/);
  const pairs = list.split(',').map((pair) => pair.split('='));
  return {
    name,
    properties: Object.fromEntries(pairs.flatMap(([key, value = '']) => (key ? [[key, value]] : []))),
  };
}

/** The blocks of a box, in the order of `cellsOf`. `runs` alternates a place in `palette` and a length. */
export const patchSchema = z.object({
  box: boxSchema,
  palette: z.array(z.string()),
  runs: z.array(z.number()),
});
export type Patch = z.infer<typeof patchSchema>;

export function packPatch(box: Box, stateAt: (cell: Position) => string): Patch {
  const places = new Map<string, number>();
  const runs: number[] = [];
  for (const cell of cellsOf(box)) {
    const state = stateAt(cell);
    const place = places.get(state) ?? places.size;
    places.set(state, place);
    if (runs.at(-2) === place) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(place, 1);
  }
  return { box, palette: [...places.keys()], runs };
}

export function* unpackPatch({ box, palette, runs }: Patch): Generator<[Position, string]> {
  let [run, left] = [-2, 0];
  for (const cell of cellsOf(box)) {
    if (left === 0) left = runs[(run += 2) + 1] ?? Infinity;
    left -= 1;
    yield [cell, palette[runs[run] ?? -1] ?? 'air'];
  }
}

/** Remembers the answer for each state object. */
export function once<T>(compute: (state: BlockState) => T): (state: BlockState) => T {
  const known = new WeakMap<BlockState, T>();
  return (state) => {
    if (!known.has(state)) known.set(state, compute(state));
    return known.get(state) as T;
  };
}
