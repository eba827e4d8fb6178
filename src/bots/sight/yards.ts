import type { Position } from '../../domain/position.js';
import { STATIONS } from '../../rules/block-lists.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { BotSession } from '../bot-session.js';
import { cellKey, flatDistance, offset, plain } from '../terrain/cell.js';
import type { Section } from '../terrain/section.js';

/** How far round each the ground is left whole. A building is `lived` in when home or a player is near it. */
const RADIUS = { home: 24, player: 20, lived: 20, building: 6 };
const NEIGHBOURHOOD = 48;
/** Yards are mapped in squares of 4 blocks. */
const SQUARE = 4;
const FRESH_TICKS = 40;
/** While a bot digs, the map stays as it is until its job ends: a player who comes to watch does not drive it off. */
const AT_WORK_TICKS = 200;
const MAX_WAY_OUT = 96;
/** What the crew leaves about, and the edge of a map. */
const NO_BUILDING = /^(cobblestone|cobbled_deepslate|barrier|.*torch|.*_sapling)$/;

interface Yard {
  readonly centre: Position;
  readonly radius: number;
}

export interface YardMap {
  readonly yards: readonly Yard[];
  readonly squares: Map<number, boolean>;
  readonly drawn: number;
}

export function isBuilding(rules: RuleBook, block: string): boolean {
  return !rules.isNatural(block) && !NO_BUILDING.test(block) && !STATIONS.includes(block);
}

const built = new WeakMap<Section, Position[]>();

/** A point for each square in which something built shows above the ground. */
function buildingsIn({ rules, terrain }: BotSession, section: Section): Position[] {
  let points = built.get(section);
  if (points) return points;
  const squares = new Map<number, Position>();
  for (const name of section.names) {
    if (!isBuilding(rules, name)) continue;
    for (const place of section.placesOf(name)) {
      const cell = section.cellAt(place);
      if (terrain.depth(cell) === 0) squares.set(place & 0xcc, cell);
    }
  }
  built.set(section, (points = [...squares.values()]));
  return points;
}

function draw(session: BotSession): Yard[] {
  const { bot, crew, terrain } = session;
  const { home, tidy, permits = [] } = session.policy();
  const lived = Object.values(bot.players)
    .filter(({ username, entity }) => entity && !crew.includes(username))
    .map(({ entity }) => ({ centre: plain(entity.position), radius: RADIUS.player }));
  if (home) lived.push({ centre: home, radius: RADIUS.home });
  const buildings = terrain.sections().flatMap((section) => buildingsIn(session, section));
  const isLived = (point: Position): boolean =>
    tidy === true || lived.some(({ centre }) => flatDistance(centre, point) < NEIGHBOURHOOD);
  const sites = permits
    .filter(({ reserved }) => reserved)
    .map(({ box: { min, max } }) => ({
      centre: { x: (min.x + max.x) / 2, y: min.y, z: (min.z + max.z) / 2 },
      radius: flatDistance(min, max) / 2 + RADIUS.building,
    }));
  return [
    ...lived,
    ...sites,
    ...buildings.map((centre) => ({ centre, radius: isLived(centre) ? RADIUS.lived : RADIUS.building })),
  ];
}

/** Whether the column is so near home, a building, a site or a player that digging there would spoil somebody's ground. */
export function isInYard(session: BotSession, x: number, z: number): boolean {
  const { clock, memory } = session;
  const now = clock.now();
  if (!memory.yards || (now - memory.yards.drawn > FRESH_TICKS && now - memory.lastDigTick > AT_WORK_TICKS))
    memory.yards = { yards: draw(session), squares: new Map(), drawn: now };
  const { yards, squares } = memory.yards;
  if (yards.length === 0) return false;
  const [column, row] = [Math.floor(x / SQUARE), Math.floor(z / SQUARE)];
  let inside = squares.get(cellKey(column, 0, row));
  if (inside === undefined) {
    const middle = { x: (column + 0.5) * SQUARE, y: 0, z: (row + 0.5) * SQUARE };
    inside = yards.some(({ centre, radius }) => flatDistance(centre, middle) < radius + SQUARE / 2);
    squares.set(cellKey(column, 0, row), inside);
  }
  return inside;
}

/** The nearest dry ground outside every yard, as a place for the feet. Failing that, the ground at `from`. */
export function wildGround(session: BotSession, from: Position): Position {
  const { terrain } = session;
  const groundAt = (point: Position): Position => {
    const [x, z] = [Math.floor(point.x), Math.floor(point.z)];
    return { x, y: terrain.surface(x, z) + 1, z };
  };
  for (let away = 0; away <= MAX_WAY_OUT; away += SQUARE) {
    for (let turn = 0; turn < 16; turn++) {
      const angle = (turn * Math.PI) / 8;
      const ground = groundAt(offset(from, Math.cos(angle) * away, 0, Math.sin(angle) * away));
      const { x, y, z } = ground;
      if (terrain.canStand(x, y, z) && terrain.at(x, y - 1, z).name !== 'barrier' && !isInYard(session, x, z))
        return ground;
    }
  }
  return groundAt(from);
}
