import type { Position } from '../domain/position.js';

export const MAX_LIGHT = 15;

/** What one block state does to light. */
export interface Lighting {
  /** The level that it gives off. */
  readonly glow: number;
  /** No light passes through it. */
  readonly shade: boolean;
  /** Sunlight from straight above is weakened or stopped by it, as by leaves, water and stone. */
  readonly dims: boolean;
}

/** The game's data gives one level for each block, which is that of its default state. */
const GLOW_WHEN_LIT: readonly (readonly [RegExp, number])[] = [
  [/^(furnace|smoker|blast_furnace)$/, 13],
  [/redstone_ore$/, 9],
  [/^redstone_lamp$/, 15],
];

/** Slabs and stairs count as shutting light out on every side, though they do so only on their full ones. */
export function lightingOf(
  { name, emitLight, filterLight }: { name: string; emitLight: number; filterLight: number },
  lit: unknown,
): Lighting {
  const whenLit = GLOW_WHEN_LIT.find(([pattern]) => pattern.test(name))?.[1] ?? emitLight;
  const shade = filterLight >= MAX_LIGHT || /_(slab|stairs)$|^(farmland|dirt_path|barrier)$/.test(name);
  return {
    glow: lit === undefined ? emitLight : lit === true ? whenLit : 0,
    shade,
    dims: shade || filterLight > 0,
  };
}

const STEPS = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
] as const;
/** Cells within 15 of the start, five bits for each axis. */
const queue = new Uint16Array(1 << 15);
const seenIn = new Uint32Array(1 << 15);
let walks = 0;

/**
 * Visits the cells that light can travel between and `from`, nearest first, until `visit` returns true or they
 * are `range` steps away. A block that shuts light out is visited but not passed. `visit` must not walk too.
 */
export function walkLight(
  lightingAt: (x: number, y: number, z: number) => Lighting,
  from: Position,
  range: number,
  visit: (x: number, y: number, z: number, steps: number, lighting: Lighting) => boolean,
): void {
  const walk = ++walks;
  const start = (15 << 10) | (15 << 5) | 15;
  queue[0] = start;
  seenIn[start] = walk;
  for (let steps = 0, head = 0, tail = 1; steps < range && head < tail; steps++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head] ?? 0;
      const x = from.x + (cell >> 10) - 15;
      const y = from.y + ((cell >> 5) & 31) - 15;
      const z = from.z + (cell & 31) - 15;
      const lighting = lightingAt(x, y, z);
      if (visit(x, y, z, steps, lighting)) return;
      if (lighting.shade && steps > 0) continue;
      for (const step of STEPS) {
        const next = cell + step[0] * 1024 + step[1] * 32 + step[2];
        if (seenIn[next] === walk) continue;
        seenIn[next] = walk;
        queue[tail++] = next;
      }
    }
  }
}

/** The light that torches, lava and the like give at a cell. It stops looking once it has found `enough`. */
export function blockLight(
  lightingAt: (x: number, y: number, z: number) => Lighting,
  cell: Position,
  enough = MAX_LIGHT,
): number {
  let level = 0;
  walkLight(lightingAt, cell, MAX_LIGHT, (_x, _y, _z, steps, { glow }) => {
    level = Math.max(level, glow - steps);
    return level >= Math.min(enough, MAX_LIGHT - steps);
  });
  return level;
}
