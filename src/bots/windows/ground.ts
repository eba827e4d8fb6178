import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import type { Position } from '../../domain/position.js';
import type { Matter } from './flight.js';

const DEADLY = new Set(['lava', 'fire', 'soul_fire', 'cactus']);
const NEAR = 4;
/** Far enough to find the bank from the middle of a river. */
const FAR = 12;

/** Remembers the blocks that it has looked at, so it serves one decision only. */
export function matterAround(bot: Bot): Matter {
  const blocks = new Map<string, ReturnType<Bot['blockAt']>>();
  return (point) => {
    const cell = new Vec3(point.x, point.y, point.z).floor();
    const key = cell.toString();
    if (!blocks.has(key)) blocks.set(key, bot.blockAt(cell, false));
    const block = blocks.get(key);
    if (!block || DEADLY.has(block.name)) return 'deadly';
    if (block.name === 'water') return 'water';
    const within = [point.x - cell.x, point.y - cell.y, point.z - cell.z];
    const inside = (box: number[]): boolean =>
      within.every((value, axis) => value >= (box[axis] ?? 0) && value < (box[axis + 3] ?? 0));
    return block.shapes.some(inside) ? 'solid' : 'air';
  };
}

function within(radius: number, centre: Position, matter: Matter): Position[] {
  const spots: Position[] = [];
  for (let dx = -radius; dx <= radius; dx++) {
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dy = -2; dy <= 3; dy++) {
        const [x, z] = [Math.floor(centre.x) + dx + 0.5, Math.floor(centre.z) + dz + 0.5];
        const y = Math.round(centre.y) + dy;
        const column = [-0.1, 0.1, 1.5].map((height) => matter({ x, y: y + height, z }));
        if (column.join() === 'solid,air,air') spots.push({ x, y, z });
      }
    }
  }
  return spots;
}

/** Dry places to stand round a point. In a shaft, where there are none, they are places to dig to. */
export function footholds(centre: Position, matter: Matter): Position[] {
  const near = within(NEAR, centre, matter);
  if (near.length >= 4) return near;
  if (matter({ ...centre, y: centre.y - 0.5 }) === 'water') return within(FAR, centre, matter);
  const [x, y, z] = [Math.floor(centre.x) + 0.5, Math.round(centre.y), Math.floor(centre.z) + 0.5];
  const alcoves = [-3, 3].flatMap((step) => [
    { x: x + step, y, z },
    { x, y, z: z + step },
  ]);
  return [...near, ...alcoves.filter((alcove) => matter(alcove) === 'solid')];
}
