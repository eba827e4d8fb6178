import minecraftData from 'minecraft-data';
import { Vec3 } from 'vec3';
import { distance, type Position } from '../../domain/position.js';
import { PRACTICE_VERSION, type World } from './world.js';

/** What the sections of prismarine-chunk hold: a palette, one state throughout, or neither. */
interface StoredColumn {
  readonly minY: number;
  readonly sections: readonly { palette?: readonly number[]; data: { value?: number } }[];
  getBlockStateId(position: Vec3): number;
}

/**
 * Gives the straight line from the spawn to the nearest block or animal of a name, in a world that nobody has
 * played in yet. What is not within the view distance is taken to lie just beyond it.
 */
export function distancesIn(world: World): (name: string) => number {
  const { blocksByName } = minecraftData(PRACTICE_VERSION);
  const { spawn, viewDistance } = world;
  const sections = sectionsRound(world);
  return (name) => {
    const animals = world.animals.filter(({ type }) => name === type || name.endsWith(`_${type}`));
    let nearest = Math.min(viewDistance * 16, ...animals.map(({ position }) => distance(spawn, position)));
    const block = blocksByName[name];
    if (!block) return nearest;
    const matches = (state: number): boolean => state >= block.minStateId && state <= block.maxStateId;
    const cursor = new Vec3(0, 0, 0);
    for (const { column, corner, states, gap } of sections) {
      if (gap >= nearest) break;
      if (states && !states.some(matches)) continue;
      for (let place = 0; place < 4096; place++) {
        const { x, y, z } = cursor.set(place & 15, corner.y + (place >> 8), (place >> 4) & 15);
        if (!matches(column.getBlockStateId(cursor))) continue;
        nearest = Math.min(nearest, gapTo(spawn, { x: corner.x + x, y, z: corner.z + z }, 1));
      }
    }
    return nearest;
  };
}

interface Section {
  readonly column: StoredColumn;
  readonly corner: Position;
  readonly states: readonly number[] | undefined;
  /** From the spawn. */
  readonly gap: number;
}

/** Nearest first. */
function sectionsRound(world: World): Section[] {
  const { spawn, viewDistance } = world;
  const [centreX, centreZ] = [Math.floor(spawn.x / 16), Math.floor(spawn.z / 16)];
  const found: Section[] = [];
  for (let x = centreX - viewDistance; x <= centreX + viewDistance; x++) {
    for (let z = centreZ - viewDistance; z <= centreZ + viewDistance; z++) {
      const column = world.column(x, z) as unknown as StoredColumn | null;
      column?.sections.forEach(({ palette, data }, index) => {
        const corner = { x: x * 16, y: column.minY + index * 16, z: z * 16 };
        const states = palette ?? (data.value === undefined ? undefined : [data.value]);
        found.push({ column, corner, states, gap: gapTo(spawn, corner, 16) });
      });
    }
  }
  return found.sort((a, b) => a.gap - b.gap);
}

/** To the nearest point of a cube. */
function gapTo(from: Position, corner: Position, size: number): number {
  const along = (axis: keyof Position): number =>
    Math.max(0, corner[axis] - from[axis], from[axis] - corner[axis] - size);
  return Math.hypot(along('x'), along('y'), along('z'));
}
