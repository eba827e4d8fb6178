import { describePosition, distance, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { failed, type Outcome } from '../../domain/task.js';
import { type SessionContext, isClaimed } from '../bot-session.js';
import { countHeld } from '../inventory.js';
import { settle } from '../movement/follow-route.js';
import { nearAtAnyHeight, reaching } from '../movement/path-goals.js';
import { holdsBack } from '../movement/moves.js';
import { steering, travel } from '../movement/travel.js';
import { cellOf, centreOf, feetCell, offset, SIDES } from '../terrain/cell.js';
import { sightline } from '../terrain/sightline.js';
import { notePlacing } from '../tidy/traces.js';
import { until } from '../until.js';
import { breakBlock } from './break-block.js';
import { putBlock } from './put-block.js';
import { clearingTool } from './tools.js';

const REACH = 3.5;
const TRIES = 6;
const SEARCH_RADIUS = 12;
/** Not farmland, which a block would spoil, nor furniture such as a chest or a bed. */
const LOW_FLOOR = /_slab$|^(dirt_path|mud|soul_sand)$/;

function isSolid({ bot }: SessionContext, item: string): boolean {
  return bot.registry.blocksByName[item]?.boundingBox === 'block';
}

function isOccupied({ bot }: SessionContext, cell: Position): boolean {
  return Object.values(bot.entities).some(({ name, position, width, height }) => {
    const overlaps = (at: number, low: number): boolean => Math.abs(at - low - 0.5) < 0.55 + width / 2;
    const level = position.y < cell.y + 1 && position.y + height > cell.y;
    return name !== 'item' && level && overlaps(position.x, cell.x) && overlaps(position.z, cell.z);
  });
}

/** Whether the cell holds snow or a plant of nobody's, which may go to make room. */
function hasLooseCover({ terrain, guard, rules }: SessionContext, position: Position): boolean {
  const { cover, name } = terrain.kindOf(position);
  return cover && rules.isNatural(name) && !guard.judge({ kind: 'dig', block: name, position });
}

/** Whether the item can stand over a block that does not fill its cell: a carpet, a slab, a path. */
function bearsOverGap(context: SessionContext, item: string, position: Position): boolean {
  const { mat, floor, hinged, name } = context.terrain.kindOf(position);
  if (hinged || hasLooseCover(context, position)) return false;
  return mat || (floor && isSolid(context, item) && LOW_FLOOR.test(name));
}

/** Cells on a floor where the item may go, nearest first. Those that would block a passage come late. */
function freeGround(context: SessionContext, item: string, radius: number): Position[] {
  const { bot, terrain, guard } = context;
  const feet = feetCell(bot.entity.position);
  const spots: { cell: Position; cost: number }[] = [];
  for (let dx = -radius; dx <= radius; dx++) {
    for (let dz = -radius; dz <= radius; dz++) {
      for (let dy = -2; dy <= radius; dy++) {
        const cell = offset(feet, dx, dy, dz);
        const { x, y, z } = cell;
        const [kind, below] = [terrain.at(x, y, z), terrain.at(x, y - 1, z)];
        const raised = !below.floor || below.top < 1;
        if (raised && !bearsOverGap(context, item, offset(cell, 0, -1, 0))) continue;
        // A path turns to dirt under a block, so it is the last resort.
        const onPath = below.name === 'dirt_path';
        if (onPath && radius < SEARCH_RADIUS) continue;
        if (kind.water || !(kind.replaceable || hasLooseCover(context, cell))) continue;
        const walls = SIDES.map(([sx, sz]) => !terrain.at(x + sx, y, z + sz).open);
        const passage =
          (walls[0] && walls[1] && !walls[2] && !walls[3]) ||
          (walls[2] && walls[3] && !walls[0] && !walls[1]);
        const penalty =
          (passage ? 4 : 0) + (kind.cover ? 1 : 0) + (raised ? 2 : 0) + (onPath ? 2 * radius : 0);
        spots.push({ cell, cost: distance(cell, feet) + penalty });
      }
    }
  }
  return spots
    .sort((a, b) => a.cost - b.cost)
    .map(({ cell }) => cell)
    .filter(
      (position) => !isOccupied(context, position) && !guard.judge({ kind: 'place', block: item, position }),
    );
}

/** Digs a hole in the wall beside the bot. */
async function digNiche(context: SessionContext, item: string): Promise<Position | undefined> {
  const { bot, terrain, guard } = context;
  const feet = feetCell(bot.entity.position);
  const ticks = (cell: Position): number => {
    const { name } = terrain.kindOf(cell);
    return context.rules.digTicks(name, clearingTool(context, name));
  };
  const niche = [0, 1]
    .flatMap((dy) => SIDES.map(([dx, dz]) => offset(feet, dx, dy, dz)))
    .sort((a, b) => ticks(a) - ticks(b))
    .find((position) => {
      const { x, y, z } = position;
      const { name, ground } = terrain.at(x, y, z);
      const sound =
        !terrain.at(x, y + 1, z).falls &&
        !holdsBack(terrain, x, y, z, 'water') &&
        !holdsBack(terrain, x, y, z, 'lava');
      const allowed = (): boolean =>
        !guard.judge({ kind: 'dig', block: name, position }) &&
        !guard.judge({ kind: 'place', block: item, position });
      return ground && context.rules.isNatural(name) && sound && allowed();
    });
  if (!niche) return undefined;
  await steering(context, () => settle(context, feet));
  return (await breakBlock(context, niche)).ok ? niche : undefined;
}

async function placeAt(context: SessionContext, item: string, cell: Position): Promise<Outcome> {
  const { terrain, hands, bot } = context;
  const inReach = reaching(terrain, cell, REACH, REACH);
  const solid = isSolid(context, item);
  const inTheWay = (feet: Position): boolean =>
    Math.max(Math.abs(feet.x - cell.x - 0.5), Math.abs(feet.z - cell.z - 0.5)) < 0.85 &&
    feet.y < cell.y + 1 &&
    feet.y > cell.y - 1.8;
  const walked = await travel(context, {
    ...inReach,
    holds: (feet) => !(solid && inTheWay(feet)) && inReach.holds(feet),
  });
  if (!walked.ok) return walked;
  if (hasLooseCover(context, cell)) await breakBlock(context, cell);
  if (!terrain.kindOf(cell).replaceable) return failed('no-room', `${describePosition(cell)} is taken`);
  const equipped = await hands.equip(item);
  if (!equipped.ok) return equipped;
  const before = countHeld(bot, item);
  const placed = await putBlock(context, item, cell);
  if (placed.ok) notePlacing(context, (context.memory.lastPlaced = cell), item);
  // The slot is updated after the block.
  if (placed.ok) await until(context, () => countHeld(bot, item) < before, 10);
  return placed;
}

export async function place(context: SessionContext, item: string, at?: Position): Promise<Outcome> {
  const { bot, terrain, clock } = context;
  const { claimedLand } = context.teamwork;
  if (countHeld(bot, item) === 0) return failed('missing-items', `I have no ${spoken(item)}`);
  if (at) return placeAt(context, item, cellOf(at));

  let outcome: Outcome = failed('no-room', `I find no free ground for the ${spoken(item)}`);
  const tried: Position[] = [];
  const untried = (cell: Position): boolean => tried.every((other) => distance(other, cell) > 0);
  const atHand = (cell: Position): boolean =>
    distance(centreOf(cell), bot.entity.position) < REACH &&
    sightline(terrain, bot.entity.position, cell, REACH)?.leaves.length === 0;
  while (tried.length < TRIES && !outcome.ok) {
    const here = bot.entity.position;
    if (isClaimed(context, here.x, here.z))
      await travel(context, nearAtAnyHeight(claimedLand.wayOut(here, 2 * REACH, clock.now()), REACH));
    const cell =
      freeGround(context, item, 2).filter(untried).find(atHand) ??
      (await digNiche(context, item)) ??
      freeGround(context, item, SEARCH_RADIUS).find(untried);
    if (!cell) break;
    tried.push(cell);
    outcome = await placeAt(context, item, cell);
    if (!outcome.ok && outcome.reason === 'refused-by-server') claimedLand.note(cell, clock.now());
  }
  return outcome;
}
