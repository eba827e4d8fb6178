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
const MAX_REMEMBERED = 200_000;

/** The caves that one bot has seen. */
export class Glimpses {
  /** The keys of the empty cells that it has had in view. */
  readonly air = new Set<number>();
  /** By key: places to stand in a cave, beside which the view ended. */
  readonly edges = new Map<number, Position>();
  lastLook = '';
}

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
  const seen = session.teamwork.glimpsed.get(sectionOf(cell))?.has(placeOf(cell));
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
  const { terrain, teamwork } = session;
  if (!outdoors.has(section))
    outdoors.set(section, reachesDaylight(terrain, section.corner) ? new Map() : null);
  const byName = outdoors.get(section);
  if (byName?.has(name) === false)
    byName.set(
      name,
      [...section.placesOf(name)].filter((place) => showsOutdoors(terrain, section.cellAt(place))),
    );
  const shown = byName?.get(name) ?? [];
  const glimpsed = teamwork.glimpsed.get(keyOf(section.corner));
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

/** Whether there is more to see from a place in a cave. */
export function leadsOn({ air }: Glimpses, { x, y, z }: Position): boolean {
  return SIDES.some(([dx, dz]) => !air.has(cellKey(x + dx, y + 1, z + dz)));
}

/** With fair sight, notes the blocks and caves that are in view. Gives the names of the blocks that are new. */
export function lookRound(session: BotSession): Set<string> {
  const { bot, terrain, memory, teamwork } = session;
  const { glimpses } = memory;
  const found = new Set<string>();
  const eyes = eyesOf(bot.entity.position);
  const look = `${keyOf(cellOf(eyes))} ${terrain.revision}`;
  if (!hasFairSight(session) || look === glimpses.lastLook) return found;
  glimpses.lastLook = look;
  const cells = cellsInView(terrain, eyes);
  if (glimpses.air.size > MAX_REMEMBERED) glimpses.air.clear();
  const fresh = cells.filter((cell) => !glimpses.air.has(keyOf(cell)));
  for (const cell of fresh) glimpses.air.add(keyOf(cell));
  for (const cell of fresh)
    if (terrain.depth(cell) > 0 && leadsOn(glimpses, cell) && isCaveFloor(terrain, cell))
      glimpses.edges.set(keyOf(cell), cell);
  for (const cell of cells) {
    for (const { x, y, z } of FACES) {
      const block = offset(cell, x, y, z);
      const { sighted } = terrain.kindOf(block);
      if (sighted === null || !mustBeSeen(session, sighted)) continue;
      const centre = centreOf(block);
      if ((centre.x - eyes.x) * x + (centre.y - eyes.y) * y + (centre.z - eyes.z) * z < 0.5) continue;
      const places = teamwork.glimpsed.get(sectionOf(block)) ?? new Set();
      if (!places.has(placeOf(block))) found.add(sighted);
      teamwork.glimpsed.set(sectionOf(block), places.add(placeOf(block)));
    }
  }
  return found;
}
