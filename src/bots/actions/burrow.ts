import { distance, type Position } from '../../domain/position.js';
import type { BotSession, SessionContext } from '../bot-session.js';
import { isClaimed } from '../bot-session.js';
import { scaffolding } from '../inventory.js';
import { settle } from '../movement/follow-route.js';
import { near } from '../movement/path-goals.js';
import { buildFloor } from '../movement/scaffold.js';
import { steering, travel } from '../movement/travel.js';
import { feetCell, flatDistance, offset, SIDES } from '../terrain/cell.js';
import { until } from '../until.js';
import { clearBlock } from './break-block.js';
import { putBlock } from './put-block.js';
import { clearingTool } from './tools.js';

/** Two cells for the body, and one for the lid. */
const DEPTH = 3;
const LAYERS = [1, 2, 3];
const SEARCH_RADIUS = 8;
const SLOWEST_DIG_TICKS = 40;
const PICK_UP_TICKS = 30;
const LID = /^(dirt|cobblestone|cobbled_deepslate|andesite|diorite|granite|tuff)$/;

/** Whether a hole dug from this cell is quick to dig, dry, walled all round, nobody's, and gives its own lid. */
function suits(session: BotSession, top: Position): boolean {
  const { terrain, rules, guard } = session;
  const { x, y, z } = top;
  if (!terrain.canStand(x, y, z) || terrain.at(x, y, z).water || isClaimed(session, x, z)) return false;
  if (!terrain.at(x, y - DEPTH - 1, z).ground) return false;
  let hasLid = scaffolding(session, true).length > 0;
  for (const down of LAYERS) {
    const { name, ground } = terrain.at(x, y - down, z);
    const walls = SIDES.map(([dx, dz]) => terrain.at(x + dx, y - down, z + dz));
    const walled = down === 1 ? walls.some(({ floor }) => floor) : walls.every(({ floor }) => floor);
    if (!ground || !walled || walls.some(({ water, lava }) => water || lava)) return false;
    const tool = clearingTool(session, name);
    if (rules.digTicks(name, tool) > SLOWEST_DIG_TICKS) return false;
    if (guard.judge({ kind: 'dig', block: name, position: offset(top, 0, -down, 0) })) return false;
    hasLid ||= rules.blockDrops(name, tool).some(({ item }) => LID.test(item));
  }
  return hasLid && !guard.judge({ kind: 'place', block: 'dirt', position: offset(top, 0, -1, 0) });
}

function findSite(context: SessionContext): Position | undefined {
  const { bot, teamwork } = context;
  const feet = feetCell(bot.entity.position);
  const taken = [
    ...[...teamwork.burrows].flatMap(([mate, top]) => (mate === bot.username ? [] : [top])),
    ...Object.values(bot.players).flatMap(({ entity }) =>
      entity && entity !== bot.entity ? [feetCell(entity.position)] : [],
    ),
  ];
  const cells: Position[] = [];
  for (let dx = -SEARCH_RADIUS; dx <= SEARCH_RADIUS; dx++)
    for (let dz = -SEARCH_RADIUS; dz <= SEARCH_RADIUS; dz++)
      cells.push(...[-2, -1, 0, 1, 2].map((dy) => offset(feet, dx, dy, dz)));
  return cells
    .sort((a, b) => distance(a, feet) - distance(b, feet))
    .find((cell) => taken.every((other) => flatDistance(other, cell) >= 2) && suits(context, cell));
}

/** Whether the bot is down the hole that it dug, with the lid on or not. */
export function isInBurrow({ bot, memory: { burrow } }: BotSession): boolean {
  const feet = feetCell(bot.entity.position);
  return (
    burrow !== null && flatDistance(feet, burrow) === 0 && feet.y < burrow.y && feet.y >= burrow.y - DEPTH
  );
}

export function isSealedIn(session: BotSession): boolean {
  const { burrow } = session.memory;
  return burrow !== null && isInBurrow(session) && session.terrain.kindOf(offset(burrow, 0, -1, 0)).floor;
}

/** Digs three blocks down at the nearest fit place, and puts a lid on. It carries on with a hole that is begun. */
export async function digIn(context: SessionContext): Promise<boolean> {
  const { bot, terrain, memory, hands, teamwork } = context;
  const top = isInBurrow(context) ? memory.burrow : findSite(context);
  if (!top) return false;
  teamwork.burrows.set(bot.username, top);
  if (!isInBurrow(context) && !(await travel(context, near(offset(top, 0.5, 0, 0.5), 0.5))).ok) return false;
  memory.burrow = top;
  for (const down of LAYERS) {
    const cell = offset(top, 0, -down, 0);
    if (bot.entity.position.y < cell.y + 0.1) continue;
    await steering(context, () => settle(context, offset(cell, 0, 1, 0)));
    if (!terrain.kindOf(cell).open && !(await clearBlock(context, cell))) return false;
    if (!(await until(context, () => bot.entity.position.y < cell.y + 0.1, 20))) return false;
  }
  await until(context, () => scaffolding(context, true).length > 0, PICK_UP_TICKS);
  const [lid] = [...scaffolding(context, false), ...scaffolding(context, true)];
  return (
    lid !== undefined &&
    (await hands.equip(lid.item)).ok &&
    (await putBlock(context, lid.item, offset(top, 0, -1, 0))).ok
  );
}

/** Takes the lid off, and fills the hole under its feet on the way up. */
export async function climbOut(context: SessionContext): Promise<void> {
  const { bot, terrain, memory, teamwork } = context;
  const top = memory.burrow;
  if (top && isInBurrow(context)) {
    const lid = offset(top, 0, -1, 0);
    if (terrain.kindOf(lid).floor) await clearBlock(context, lid);
    await steering(context, async () => {
      for (let { y } = feetCell(bot.entity.position); y < top.y; y++) {
        await until(context, () => scaffolding(context, true).length > 0, PICK_UP_TICKS);
        if (!(await buildFloor(context, { ...top, y }, { ...top, y: y + 1 }))) break;
      }
    });
  }
  memory.burrow = null;
  teamwork.burrows.delete(bot.username);
}
