import type { Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { face, isBlocked, isInWater, runAt } from '../movement/steering.js';
import { isStraightWalk } from '../movement/stride.js';
import { cellKey, feetCell, flatDistance, offset, SIDES } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';

const CELLS = 300;
const MAX_DROP = 3;
/** In blocks of level walking. A drop of more than one cannot be walked back up. */
const COST = { climb: 1, oneWay: 3, water: 3, brink: 2 };
const LOOK_AHEAD = 4;

/** The middle of a cell that can be reached without digging or building. */
export interface Spot extends Position {
  readonly from: Spot | null;
  /** In blocks, with the risks of the way added. */
  readonly cost: number;
}

/** The height at which a step into the column ends, or null. */
function landing(
  terrain: Terrain,
  fromX: number,
  y: number,
  fromZ: number,
  x: number,
  z: number,
): number | null {
  if (!terrain.at(x, y + 1, z).open) return null;
  if (!terrain.at(x, y, z).open)
    return terrain.canStand(x, y + 1, z) && terrain.at(fromX, y + 2, fromZ).open ? y + 1 : null;
  for (let level = y; level >= y - MAX_DROP && terrain.at(x, level, z).open; level--)
    if (terrain.canStand(x, level, z)) return terrain.at(x, level + 1, z).water ? null : level;
  return null;
}

/** The spots round the bot, cheapest first. `risk` is what passing through a place adds to the cost. */
export function spotsAround({ bot, terrain }: BotSession, risk: (place: Position) => number): Spot[] {
  const { position } = bot.entity;
  const corners = [0, 0.3, -0.3].flatMap((dx) =>
    [0, 0.3, -0.3].map((dz) => feetCell(offset(position, dx, 0, dz))),
  );
  const cells = [0, -1, -2].flatMap((dy) => corners.map((cell) => offset(cell, 0, dy, 0)));
  const start = cells.find(({ x, y, z }) => terrain.canStand(x, y, z)) ?? feetCell(position);
  const open: Spot[] = [{ ...offset(start, 0.5, 0, 0.5), from: null, cost: 0 }];
  const done = new Set<number>();
  const spots: Spot[] = [];
  for (let spot; spots.length < CELLS && (spot = open.pop());) {
    const [x, y, z] = [Math.floor(spot.x), spot.y, Math.floor(spot.z)];
    if (done.has(cellKey(x, y, z))) continue;
    done.add(cellKey(x, y, z));
    spots.push(spot);
    const from = spot;
    const heights = SIDES.map(([dx, dz]) => landing(terrain, x, y, z, x + dx, z + dz));
    const onBrink = SIDES.some(([dx, dz], side) => {
      const beside = terrain.at(x + dx, y, z + dz);
      return (
        heights[side] === null && (beside.hazard || (beside.open && !terrain.at(x + dx, y - 1, z + dz).floor))
      );
    });
    const reach = (dx: number, level: number, dz: number): void => {
      if (done.has(cellKey(x + dx, level, z + dz))) return;
      const place = { x: from.x + dx, y: level, z: from.z + dz };
      const slope = level > y ? COST.climb : level < y - 1 ? COST.oneWay : 0;
      const footing = (terrain.at(x + dx, level, z + dz).water ? COST.water : 0) + (onBrink ? COST.brink : 0);
      const cost = from.cost + Math.hypot(dx, dz) + slope + footing + risk(place);
      open.splice(open.findLastIndex((other) => other.cost >= cost) + 1, 0, { ...place, from, cost });
    };
    for (const [side, [dx, dz]] of SIDES.entries()) {
      const level = heights[side] ?? null;
      if (level !== null) reach(dx, level, dz);
      if (level !== y || dx === 0) continue;
      for (const turn of [1, -1])
        if (terrain.canStand(x, y, z + turn) && terrain.canStand(x + dx, y, z + turn)) reach(dx, y, turn);
    }
  }
  return spots;
}

/** The spots that lead to this one, last first and without the start. */
export function wayTo(end: Spot): Spot[] {
  const way: Spot[] = [];
  for (let spot = end; spot.from; spot = spot.from) way.push(spot);
  return way;
}

export function standStill({ bot }: BotSession): void {
  for (const control of ['forward', 'back', 'left', 'right', 'sprint'] as const)
    bot.setControlState(control, false);
  bot.setControlState('jump', isInWater(bot));
}

/** Sets this tick's controls to run at a point, or to walk there while it faces another. */
export function stepTowards(session: BotSession, point: Position, facing?: Position): void {
  const { bot } = session;
  const { position } = bot.entity;
  const gap = flatDistance(position, point);
  standStill(session);
  if (point.y - position.y > 0.6 && (gap < 1.4 || isBlocked(bot))) bot.setControlState('jump', true);
  if (!facing) return runAt(bot, point);
  face(bot, facing);
  const turn = Math.atan2(position.x - point.x, position.z - point.z) - bot.entity.yaw;
  const least = Math.sin(Math.PI / 8);
  bot.setControlState(Math.cos(turn) > 0 ? 'forward' : 'back', Math.abs(Math.cos(turn)) > least);
  bot.setControlState(Math.sin(turn) > 0 ? 'left' : 'right', Math.abs(Math.sin(turn)) > least);
}

/** The point to make for, after taking what has been passed off the way. Undefined at its end. */
export function nextPoint({ bot, terrain }: BotSession, way: Spot[]): Position | undefined {
  const { position } = bot.entity;
  const { y } = feetCell(position);
  const passed = way.findIndex((spot) => flatDistance(spot, position) < 0.6 && spot.y <= y);
  if (passed >= 0) way.length = passed;
  const ahead = way.slice(-LOOK_AHEAD);
  return ahead.find((spot) => spot.y === y && isStraightWalk(terrain, position, spot, y)) ?? way.at(-1);
}
