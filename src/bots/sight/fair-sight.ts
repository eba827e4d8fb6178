import { distance, type Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { cellKey, cellOf, centreOf, eyesOf, FACES, keyOf, offset, SIDES } from '../terrain/cell.js';
import type { Section } from '../terrain/section.js';
import { leavesBetween } from '../terrain/sightline.js';
import type { Terrain } from '../terrain/terrain.js';

/** What any player knows to lie under the ground. */
const BULK = /^(stone|deepslate|dirt|netherrack|bedrock)$/;
const CLEAR_WATER = 8;
const CAVE_SIGHT = 20;
const AT_HAND = 3;
const MAX_CELLS = 2000;

/** What one bot has seen under the ground. */
export class Glimpses {
  /** By the corner of a section: places in it. */
  readonly blocks = new Map<number, Set<number>>();
  /** By cube of 8 blocks: a place to stand in a cave, or null once the bot has been there. */
  readonly caves = new Map<number, Position | null>();
  lastLook = '';
}

export const cubeOf = ({ x, y, z }: Position): number => cellKey(x >> 3, y >> 3, z >> 3);
const sectionOf = ({ x, y, z }: Position): number => cellKey(x & ~15, y & ~15, z & ~15);
const placeOf = ({ x, y, z }: Position): number => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

/** By the owner's setting, or because the server has proved to hide ores or to show false ones. */
export function hasFairSight({ policy, teamwork }: BotSession): boolean {
  return teamwork.ores.deceptive || policy().sight === 'fair';
}

function mustBeSeen({ rules }: BotSession, name: string): boolean {
  return rules.isNatural(name) && !BULK.test(name);
}

/** Whether a face of the block lies under the open sky, or under shallow water. */
function showsOutdoors(terrain: Terrain, { x, y, z }: Position): boolean {
  const isOutdoors = (cx: number, cy: number, cz: number): boolean => {
    const depth = terrain.surface(cx, cz) - cy;
    return depth < 0
      ? terrain.isLoaded(cx, cz)
      : depth < CLEAR_WATER && terrain.at(cx, cy, cz).water && terrain.at(cx, cy + depth, cz).water;
  };
  return isOutdoors(x, y + 1, z) || SIDES.some(([dx, dz]) => isOutdoors(x + dx, y, z + dz));
}

/** The block's name, but plain rock for an ore that a bot with fair sight has not seen. */
export function apparentBlock(session: BotSession, cell: Position): string {
  const { name } = session.terrain.kindOf(cell);
  if (!name.endsWith('_ore') || !hasFairSight(session)) return name;
  const seen = session.memory.glimpses.blocks.get(sectionOf(cell))?.has(placeOf(cell));
  return seen || showsOutdoors(session.terrain, cell) ? name : cell.y < 0 ? 'deepslate' : 'stone';
}

const outdoors = new WeakMap<Section, Map<string, number[]> | null>();

function reachesDaylight(terrain: Terrain, { x, y, z }: Position): boolean {
  for (let column = 0; column < 256; column++)
    if (terrain.surface(x + (column & 15), z + (column >> 4)) - CLEAR_WATER <= y + 15) return true;
  return false;
}

/** As `placesOf`, but with fair sight only those that the bot could have seen. */
export function knownPlaces(
  session: BotSession,
  section: Section,
  name: string,
): ArrayLike<number> & Iterable<number> {
  if (!hasFairSight(session) || !mustBeSeen(session, name)) return section.placesOf(name);
  const { terrain, memory } = session;
  if (!outdoors.has(section))
    outdoors.set(section, reachesDaylight(terrain, section.corner) ? new Map() : null);
  const byName = outdoors.get(section);
  if (byName?.has(name) === false)
    byName.set(
      name,
      [...section.placesOf(name)].filter((place) => showsOutdoors(terrain, section.cellAt(place))),
    );
  const shown = byName?.get(name) ?? [];
  const glimpsed = memory.glimpses.blocks.get(keyOf(section.corner));
  if (!glimpsed) return shown;
  return [
    ...new Set([
      ...shown,
      ...[...glimpsed].filter((place) => terrain.kindOf(section.cellAt(place)).sighted === name),
    ]),
  ];
}

/** The empty cells under the ground that lie in a straight line from the eyes. */
function cellsInView(terrain: Terrain, eyes: Position): Position[] {
  const cells = [cellOf(eyes)];
  const met = new Set(cells.map(keyOf));
  for (const from of cells) {
    for (const { x, y, z } of FACES) {
      const cell = offset(from, x, y, z);
      if (cells.length >= MAX_CELLS || met.has(keyOf(cell))) continue;
      met.add(keyOf(cell));
      const { open, water } = terrain.kindOf(cell);
      if (!open) continue;
      const range = water || terrain.depth(cell) === 0 ? AT_HAND : CAVE_SIGHT;
      if (distance(eyes, centreOf(cell)) <= range && leavesBetween(terrain, eyes, centreOf(cell)))
        cells.push(cell);
    }
  }
  return cells;
}

/** Roomier than any tunnel of the crew's. */
function isCaveFloor(terrain: Terrain, { x, y, z }: Position): boolean {
  const isAir = (cx: number, cy: number, cz: number): boolean =>
    terrain.at(cx, cy, cz).open && !terrain.at(cx, cy, cz).water;
  return (
    terrain.canStand(x, y, z) &&
    isAir(x, y, z) &&
    isAir(x, y + 2, z) &&
    SIDES.every(([dx, dz]) => isAir(x + dx, y + 1, z + dz))
  );
}

/** With fair sight, notes the blocks and caves that are in view. Gives the names of the blocks that are new. */
export function lookRound(session: BotSession): Set<string> {
  const { bot, terrain, memory } = session;
  const { glimpses } = memory;
  const found = new Set<string>();
  const eyes = eyesOf(bot.entity.position);
  const look = `${keyOf(cellOf(eyes))} ${terrain.revision}`;
  if (!hasFairSight(session) || look === glimpses.lastLook) return found;
  glimpses.lastLook = look;
  glimpses.caves.set(cubeOf(cellOf(bot.entity.position)), null);
  for (const cell of cellsInView(terrain, eyes)) {
    if (!glimpses.caves.has(cubeOf(cell)) && terrain.depth(cell) > 0 && isCaveFloor(terrain, cell))
      glimpses.caves.set(cubeOf(cell), cell);
    for (const { x, y, z } of FACES) {
      const block = offset(cell, x, y, z);
      const { sighted } = terrain.kindOf(block);
      if (sighted === null || !mustBeSeen(session, sighted)) continue;
      const centre = centreOf(block);
      if ((centre.x - eyes.x) * x + (centre.y - eyes.y) * y + (centre.z - eyes.z) * z < 0.5) continue;
      const places = glimpses.blocks.get(sectionOf(block)) ?? new Set();
      if (!places.has(placeOf(block))) found.add(sighted);
      glimpses.blocks.set(sectionOf(block), places.add(placeOf(block)));
    }
  }
  return found;
}
