import { Vec3 } from 'vec3';
import { nameOf } from '../../../src/practice/world/block-states.js';
import type { World } from '../../../src/practice/world/world.js';

function within(x: number, y: number, z: number) {
  return new Vec3(Math.floor(x) & 15, y, Math.floor(z) & 15);
}

export function blockAt(world: World, x: number, y: number, z: number) {
  return world.column(Math.floor(x) >> 4, Math.floor(z) >> 4)!.getBlock(within(x, y, z));
}

export function nameAt(world: World, x: number, y: number, z: number) {
  const column = world.column(Math.floor(x) >> 4, Math.floor(z) >> 4);
  return column ? nameOf(column.getBlockStateId(within(x, y, z))) : 'outside';
}

/** The positions of each kind of block within `reach` of 0, 0, between two heights. */
export function survey(world: World, reach: number, low = 62, high = 84) {
  const found = new Map<string, Vec3[]>();
  const cursor = new Vec3(0, 0, 0);
  for (let x = -reach; x < reach; x++) {
    for (let z = -reach; z < reach; z++) {
      const column = world.column(x >> 4, z >> 4);
      for (let y = low; column && y <= high; y++) {
        const state = column.getBlockStateId(cursor.set(x & 15, y, z & 15));
        const name = state === 0 ? 'air' : nameOf(state);
        if (['air', 'dirt', 'grass_block'].includes(name)) continue;
        if (!found.has(name)) found.set(name, []);
        found.get(name)!.push(new Vec3(x, y, z));
      }
    }
  }
  return (name: string) => found.get(name) ?? [];
}

/** Blocks over the ground from the spawn to the nearest of some positions. */
export function nearest(world: World, positions: readonly { x: number; z: number }[]) {
  return Math.min(...positions.map(({ x, z }) => Math.hypot(x - world.spawn.x, z - world.spawn.z)));
}

export function herd(world: World, type: string) {
  return world.animals.filter((animal) => animal.type === type).map(({ position }) => position);
}
