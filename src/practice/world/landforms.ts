import type { Position } from '../../domain/position.js';
import { between, type Random } from '../../domain/random.js';
import { AIR, stateOf } from './block-states.js';
import type { Canvas } from './canvas.js';
import type { River, Spot } from './river.js';

const SAND = stateOf('sand');
const WATER = stateOf('water');
const CANE = stateOf('sugar_cane');
const PATCH_SPACING = 18;

/** The spots within a radius, nearest first. */
export function disc(centre: Spot, radius: number): Spot[] {
  const spots: (Spot & { away: number })[] = [];
  const reach = Math.floor(radius);
  for (let dx = -reach; dx <= reach; dx++) {
    for (let dz = -reach; dz <= reach; dz++) {
      const away = Math.sqrt(dx * dx + dz * dz);
      if (away <= radius) spots.push({ x: centre.x + dx, z: centre.z + dz, away });
    }
  }
  return spots.toSorted((a, b) => a.away - b.away).map(({ x, z }) => ({ x, z }));
}

/** A low dome, sunk into the ground. */
export function raiseRock(canvas: Canvas, centre: Position, radius: number, state: number): void {
  for (const { x, z } of disc(centre, radius + 0.4)) {
    const surface = canvas.terrain.surface(x, z);
    const rise = Math.round((radius + 0.7 - Math.hypot(x - centre.x, z - centre.z)) * 0.7);
    for (let y = surface - 5; y < Math.max(surface, centre.y + rise); y++) canvas.set({ x, y, z }, state);
    if (centre.y + rise <= surface) canvas.set({ x, y: surface, z }, AIR);
  }
}

/** Shallow water in a rim of sand, with up to `cane` plants of sugar cane beside it. */
export function digPond(
  canvas: Canvas,
  centre: Position,
  radius: number,
  cane: number,
  random: Random,
): void {
  const isWater = (x: number, z: number): boolean => Math.hypot(x - centre.x, z - centre.z) <= radius;
  const basin = disc(centre, radius + 2);
  for (const { x, z } of basin) {
    const surface = canvas.terrain.surface(x, z);
    for (let y = Math.min(surface, centre.y - 2); y <= Math.max(surface, centre.y); y++) {
      const ground = y === centre.y - 1 && isWater(x, z) ? WATER : SAND;
      canvas.set({ x, y, z }, y >= centre.y ? AIR : ground);
    }
  }
  for (const spot of waterside(basin, isWater).slice(0, cane))
    plantCane(canvas, { ...spot, y: centre.y }, random);
}

/** The first patch is where the river is nearest to the origin, and the rest alternate up and down stream. */
export function plantRiverCane(canvas: Canvas, river: River, random: Random): void {
  const { terrain } = canvas;
  const isWater = (x: number, z: number): boolean => terrain.contains(x, z) && river.shoreDistance(x, z) < 0;
  for (let patch = 0; patch < river.plan.canePatches; patch++) {
    const along = Math.ceil(patch / 2) * (patch % 2 === 0 ? 1 : -1) * PATCH_SPACING + between(random, -4, 4);
    const spots = waterside(disc(river.bank(along), river.plan.canePerPatch), isWater)
      .map(({ x, z }) => ({ x, y: terrain.surface(x, z), z }))
      .filter((foot) => terrain.contains(foot.x, foot.z) && canvas.get(foot) === undefined);
    for (const foot of spots.slice(0, river.plan.canePerPatch)) plantCane(canvas, foot, random);
  }
}

function waterside(spots: readonly Spot[], isWater: (x: number, z: number) => boolean): Spot[] {
  return spots.filter(
    ({ x, z }) =>
      !isWater(x, z) && (isWater(x + 1, z) || isWater(x - 1, z) || isWater(x, z + 1) || isWater(x, z - 1)),
  );
}

function plantCane(canvas: Canvas, foot: Position, random: Random): void {
  const height = between(random, 2, 3);
  for (let rise = 0; rise < height; rise++) canvas.set({ ...foot, y: foot.y + rise }, CANE);
}
