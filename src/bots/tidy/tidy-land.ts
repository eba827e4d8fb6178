import { distance, type Position } from '../../domain/position.js';
import { collect } from '../actions/collect.js';
import { dig } from '../actions/dig.js';
import type { SessionContext } from '../bot-session.js';
import { near, nearAtAnyHeight } from '../movement/path-goals.js';
import { standingScaffolds } from '../movement/scaffold.js';
import { isUnderground } from '../movement/trail.js';
import { travel } from '../movement/travel.js';
import { feetCell, offset, plain } from '../terrain/cell.js';
import { until } from '../until.js';
import { closeHole } from './holes.js';
import { nearestFirst, type Trace } from './traces.js';
import { fellTreetop, replant } from './trees.js';

/** Tables and ovens this near home are its furniture. */
const HOME_RADIUS = 16;
/** From this near, a place is loaded at any view distance. */
const IN_VIEW = 20;
const BACK_WITHIN = 8;
const MAX_PUT_OFF = 3;
/** One coal. */
const BURN_TICKS = 1600;

async function comeInView(context: SessionContext, { x, y, z }: Position): Promise<boolean> {
  if (!context.terrain.isLoaded(x, z)) await travel(context, nearAtAnyHeight({ x, y, z }, IN_VIEW));
  return context.terrain.isLoaded(x, z);
}

/** Sees to each of the bot's traces. Those for which `mend` gives false are kept for another time, a few times. */
async function mendAll(
  context: SessionContext,
  traces: Map<number, Trace>,
  mend: (context: SessionContext, trace: Trace) => Promise<boolean | void>,
): Promise<void> {
  for (const [key, trace] of nearestFirst(context, traces)) {
    const later = (await comeInView(context, trace.cell)) && (await mend(context, trace)) === false;
    const kept = later && (trace.putOff = (trace.putOff ?? 0) + 1) <= MAX_PUT_OFF;
    // A bot may have dug there again meanwhile.
    if (!kept && trace.by !== null && traces.get(key) === trace) traces.delete(key);
  }
}

/** False while it burns, since it may be cooking. Under the ground, or if it is `patient`, the bot waits for that to end. */
async function takeUp(context: SessionContext, { cell, block }: Trace, patient = false): Promise<boolean> {
  const { terrain, guard } = context;
  const { home } = context.policy();
  const { name } = terrain.kindOf(cell);
  if (
    name !== block ||
    (home && distance(home, cell) < HOME_RADIUS) ||
    guard.judge({ kind: 'dig', block, position: cell })
  )
    return true;
  const isCold = (): boolean => terrain.kindOf(cell).properties.lit !== true;
  if (!(await until(context, isCold, patient || terrain.depth(cell) > 0 ? BURN_TICKS : 0))) return false;
  if ((await dig(context, cell)).ok) await collect(context);
  return true;
}

async function takeDownScaffolds(context: SessionContext): Promise<void> {
  for (const cell of context.memory.scaffolds.toReversed()) {
    if (!(await comeInView(context, cell)) || !standingScaffolds(context).includes(cell)) continue;
    if (!context.guard.judge({ kind: 'dig', block: context.terrain.kindOf(cell).name, position: cell }))
      await dig(context, cell);
  }
}

async function climbOut(context: SessionContext): Promise<void> {
  const here = feetCell(context.bot.entity.position);
  if (!isUnderground(context, here)) return;
  const [mouth = { ...here, y: context.terrain.groundLevel(here) + 1 }] = context.memory.trail;
  await travel(context, near(offset(mouth, 0.5, 0, 0.5), 1));
}

/** Mends what this bot's work has done to the land. Whatever it does not get to is kept for the next time. */
export async function tidyLand(context: SessionContext): Promise<void> {
  const { stations, logs, stumps, holes, untidy } = context.teamwork.traces;
  const start = plain(context.bot.entity.position);
  const startedOutside = !isUnderground(context, feetCell(start));
  await mendAll(context, stations, takeUp);
  await climbOut(context);
  await takeDownScaffolds(context);
  await mendAll(context, logs, fellTreetop);
  await mendAll(context, holes, closeHole);
  await mendAll(context, stumps, replant);
  await mendAll(context, stations, (_, station) => takeUp(context, station, true));
  await takeDownScaffolds(context);
  // One lid gives the next its hold, and the way to a stump may have opened another hole.
  await mendAll(context, holes, closeHole);
  // That is most likely beside the player whom it has just served.
  if (startedOutside) await travel(context, near(start, BACK_WITHIN));
  untidy.delete(context.bot.username);
}
