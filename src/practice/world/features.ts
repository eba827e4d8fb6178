import type { Area } from '../../domain/conduct.js';
import { describePosition, type Position } from '../../domain/position.js';
import type { Random } from '../../domain/random.js';
import { AIR, isSolid, stateOf } from './block-states.js';
import type { Canvas } from './canvas.js';
import { isFence, joinFences } from './fences.js';
import { digPond, raiseRock } from './landforms.js';
import type { BlockPlan } from './names.js';
import { SCENARIO_LIMITS, type Features, type Point } from './scenario.js';
import { ScenarioFault, type Terrain } from './terrain.js';
import { growTree, settleLeaves } from './tree.js';
import type { AnimalSpawn, ContainerContents } from './world.js';

const SCATTER_TRIES = 300;
/** The least distance between two scattered trunks, and from one to the spawn. */
const TRUNK_SPACING = 3;
const SPAWN_SPACING = 7;
const GROUND = stateOf('dirt');

/** Features whose coordinates count from `origin`: the whole scenario's, or one site's. */
export interface Group {
  readonly features: Features;
  readonly origin: Position;
  /** How far trees and animals scatter unless they say. */
  readonly radius: number;
  readonly random: Random;
}

export interface Furnishing {
  readonly animals: AnimalSpawn[];
  readonly containers: ContainerContents[];
  readonly allow: Area[];
}

/** The block that a point names. */
export function locate(terrain: Terrain, origin: Position, point: Point): Position {
  const x = origin.x + Math.floor(point[0] ?? 0);
  const z = origin.z + Math.floor(point.at(-1) ?? 0);
  if (!terrain.contains(x, z))
    throw new ScenarioFault(`the point [${point.join(', ')}] lies outside the world`);
  return { x, y: point.length === 3 ? origin.y + Math.floor(point[1] ?? 0) : terrain.surface(x, z), z };
}

/** The feet of someone who stands in the block. */
export function standingIn({ x, y, z }: Position): Position {
  return { x: x + 0.5, y, z: z + 0.5 };
}

/** Builds first, then plants, then lets the animals in, so that each keeps clear of what came before. */
export function furnish(canvas: Canvas, groups: readonly Group[], spawn: Position): Furnishing {
  const containers = groups.flatMap((group) => build(canvas, group));
  plantTrees(canvas, groups, spawn);
  const allow = groups.flatMap(({ features, origin }) =>
    (features.allow ?? []).map(({ at, radius }) => ({ centre: locate(canvas.terrain, origin, at), radius })),
  );
  return { containers, allow, animals: releaseAnimals(canvas, groups) };
}

function build(canvas: Canvas, { features, origin, random }: Group): ContainerContents[] {
  const { ponds = [], rocks = [], fills = [], blocks = [], containers = [] } = features;
  const place = (point: Point): Position => locate(canvas.terrain, origin, point);

  for (const { at, radius, cane } of ponds) digPond(canvas, place(at), radius, cane, random);
  for (const { at, radius, block } of rocks) {
    raiseRock(canvas, place(at), radius, stateOf(block.name, block.properties));
  }
  const fences: Position[] = [];
  const put = (positions: Iterable<Position>, { name, properties }: BlockPlan, natural: boolean): void => {
    const state = stateOf(name, properties);
    const joins = isFence(name) && Object.keys(properties).length === 0;
    for (const position of positions) {
      canvas.set(position, state, !natural);
      if (joins) fences.push(position);
    }
  };
  for (const { from, to, block, wallsOnly, natural } of fills)
    put(box(place(from), place(to), wallsOnly), block, natural);
  for (const { at, block, natural } of blocks) put([place(at)], block, natural);
  joinFences(canvas, fences);
  return containers.map(({ at, block, items }) => {
    canvas.set(place(at), stateOf(block), true);
    return { position: place(at), items };
  });
}

function* box(a: Position, b: Position, wallsOnly: boolean): Generator<Position> {
  for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
    for (let z = Math.min(a.z, b.z); z <= Math.max(a.z, b.z); z++) {
      if (wallsOnly && x !== a.x && x !== b.x && z !== a.z && z !== b.z) continue;
      for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) yield { x, y, z };
    }
  }
}

function plantTrees(canvas: Canvas, groups: readonly Group[], spawn: Position): void {
  const logs: Position[] = [];
  const shaded = new Set<string>();
  const hasRoom = (foot: Position): boolean =>
    !shaded.has(`${foot.x} ${foot.z}`) &&
    Math.hypot(foot.x - spawn.x, foot.z - spawn.z) >= SPAWN_SPACING &&
    [-1, 0].every((rise) => canvas.get({ ...foot, y: foot.y + rise }) === undefined);

  for (const group of groups) {
    for (const trees of group.features.trees ?? []) {
      for (const foot of scatter(canvas.terrain, group, trees, `${trees.kind} trees`, hasRoom)) {
        logs.push(...growTree(canvas, trees.kind, foot, group.random));
        for (let dx = 1 - TRUNK_SPACING; dx < TRUNK_SPACING; dx++) {
          for (let dz = 1 - TRUNK_SPACING; dz < TRUNK_SPACING; dz++)
            shaded.add(`${foot.x + dx} ${foot.z + dz}`);
        }
      }
    }
  }
  settleLeaves(canvas, logs);
}

function releaseAnimals(canvas: Canvas, groups: readonly Group[]): AnimalSpawn[] {
  const animals: AnimalSpawn[] = [];
  const hasRoom = (feet: Position): boolean =>
    [0, 1].every((rise) => !isSolid(canvas.get({ ...feet, y: feet.y + rise }) ?? AIR)) &&
    isSolid(canvas.get({ ...feet, y: feet.y - 1 }) ?? GROUND);

  for (const group of groups) {
    const { animals: tame = [], monsters = [] } = group.features;
    for (const { at, count, radius, ...animal } of [...tame, ...monsters]) {
      for (const feet of scatter(canvas.terrain, group, { at, count, radius }, animal.type, hasRoom)) {
        if (animals.push({ ...animal, position: standingIn(feet) }) > SCENARIO_LIMITS.animals) {
          throw new ScenarioFault(`it has more than the limit of ${SCENARIO_LIMITS.animals} animals`);
        }
      }
    }
  }
  return animals;
}

/** One thing with no radius stands exactly at its point. More are spread over dry ground round it. */
function* scatter(
  terrain: Terrain,
  group: Group,
  { at, count, radius = count > 1 ? group.radius : 0 }: { at: Point; count: number; radius?: number },
  what: string,
  hasRoom: (position: Position) => boolean,
): Generator<Position> {
  const centre = locate(terrain, group.origin, at);
  const findSpot = (): Position => {
    for (let tries = 0; tries < SCATTER_TRIES; tries++) {
      const [angle, away] = [group.random() * 2 * Math.PI, Math.sqrt(group.random()) * radius];
      const x = Math.round(centre.x + away * Math.cos(angle));
      const z = Math.round(centre.z + away * Math.sin(angle));
      if (!terrain.isDry(x, z)) continue;
      const position = { x, y: terrain.surface(x, z), z };
      if (hasRoom(position)) return position;
    }
    throw new ScenarioFault(
      `there is no room for ${count} ${what} within ${radius} blocks of ${describePosition(centre)}`,
    );
  };
  for (let placed = 0; placed < count; placed++) yield radius === 0 ? centre : findSpot();
}
