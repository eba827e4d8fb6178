import { isSide, toward } from '../../domain/compass.js';
import { distance, type Position } from '../../domain/position.js';
import { clearBlock } from '../actions/break-block.js';
import { putBlock } from '../actions/put-block.js';
import type { SessionContext } from '../bot-session.js';
import { followRoute, settle } from '../movement/follow-route.js';
import type { Step } from '../movement/moves.js';
import { startStep } from '../movement/search.js';
import { halt, isInWater, runAt } from '../movement/steering.js';
import { steering } from '../movement/travel.js';
import { sneak } from '../protocol/interaction.js';
import { centreOf, eyesOf, flatDistance, keyOf, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import { ACTUAL, aimAt } from './aim.js';
import { takeDown } from './choose.js';
import { lay, PLACE_TICKS, scaffoldJob } from './lay.js';
import { actionFrom, hindrance } from './reach.js';
import { onSite, type Waypoint } from './site-search.js';
import type { Site } from './site.js';
import { leftBehind } from './towers.js';

/** From the middle of a block. A sneaking body may be up to 0.8 out, and from there sees the side of its own floor. */
export const LEAN = 0.7;

export function landed(context: SessionContext): Promise<boolean> {
  return until(context, () => context.bot.entity.onGround || isInWater(context.bot), 60);
}

/** Comes to rest in the middle of the cell, which on a stair means on its upper half. */
async function alight(context: SessionContext, cell: Position): Promise<void> {
  const { bot, terrain } = context;
  await settle(context, cell);
  const { name, properties } = terrain.kindOf(offset(cell, 0, -1, 0));
  const facing = String(properties.facing);
  if (!name.endsWith('_stairs') || !isSide(facing) || bot.entity.position.y >= cell.y) return;
  await until(
    context,
    () => (runAt(bot, centreOf(toward(cell, facing)), false), bot.entity.position.y >= cell.y),
    10,
  );
  await settle(context, cell);
}

/** Sneaks out over the edge of the floor under `cell`. */
async function leanOut(
  context: SessionContext,
  cell: Position,
  [dx, dz]: readonly [number, number],
): Promise<void> {
  const { bot, clock, signal } = context;
  const middle = centreOf(cell);
  const isOut = (): boolean => {
    runAt(bot, offset(middle, dx * 2, 0, dz * 2), false);
    return flatDistance(bot.entity.position, middle) > LEAN - 0.06;
  };
  sneak(bot, true);
  try {
    await until(context, isOut, 20);
    halt(bot);
    await clock.wait(4, signal);
  } finally {
    sneak(bot, false);
  }
}

async function pillar(site: Site, item: string, cell: Position): Promise<boolean> {
  const { context } = site;
  const { bot, hands, clock, memory } = context;
  if (!(await hands.equip(item)).ok || !(await landed(context))) return false;
  site.gang.scaffolds.set(keyOf(cell), { cell, owner: site.me });
  bot.setControlState('jump', true);
  const isClear = await until(
    context,
    () => bot.entity.position.y > cell.y + 1.1 && clock.now() >= memory.nextPlaceTick,
    20,
  );
  bot.setControlState('jump', false);
  memory.nextPlaceTick = clock.now() + PLACE_TICKS;
  const isUp = isClear && (await putBlock(context, item, cell, true)).ok;
  // News of the cell's last block may have come meanwhile, and struck it off.
  if (isUp) site.gang.scaffolds.set(keyOf(cell), { cell, owner: site.me });
  else site.gang.scaffolds.delete(keyOf(cell));
  return (await landed(context)) && isUp;
}

/** Puts up the floor of `step`, and gets on to it. */
async function climb(site: Site, walker: SessionContext, from: Step, step: Step): Promise<boolean> {
  const { terrain, bot } = walker;
  const floor = offset(step, 0, -1, 0);
  await alight(walker, from);
  for (const cell of [offset(step, 0, 1, 0), offset(step, 0, 0, 0), floor]) {
    const { open, cover } = terrain.kindOf(cell);
    if ((!open || (cell === floor && cover)) && !(await clearBlock(walker, cell))) return false;
  }
  const { item } = site.spare();
  if (!item || site.ownerOf(floor)) return false;
  if (step.y > from.y) return pillar(site, item, floor);
  const job = scaffoldJob(site, floor, item);
  const aim = (): ReturnType<typeof aimAt> => aimAt(terrain, job, eyesOf(bot.entity.position), ACTUAL);
  if (!aim()) await leanOut(walker, from, [step.x - from.x, step.z - from.z]);
  const click = aim();
  if (!click || !(await lay(site, job, click)).ok) return false;
  return (await followRoute(walker, [from, { ...step, builds: false, clears: false }], () => false)) === null;
}

/** What is dug in passing takes a second. Later it may take a climb, and more scaffolding. */
async function digBehind(site: Site, walker: SessionContext, cells: readonly Position[]): Promise<void> {
  for (const cell of cells) {
    const job = { ...takeDown(site, cell), scaffold: {} };
    const isSpare =
      site.ownerOf(cell) === site.me && actionFrom(site, job, walker.bot.entity.position, ACTUAL);
    if (isSpare && !hindrance(site, job)) await clearBlock(walker, cell);
  }
}

export interface WalkStyle {
  readonly daring?: boolean;
  readonly lean?: readonly [number, number];
  /** The walk is broken off once this holds. */
  readonly isVain?: () => boolean;
}

/** Gives the step that could not be reached, or null once the bot rests. */
export function walkTo(site: Site, end: Waypoint, { daring, lean, isVain }: WalkStyle): Promise<Step | null> {
  const walker = onSite(site, daring);
  const steps: Step[] = [];
  for (let point: Waypoint | null = end; point; point = point.before) steps.unshift(point.step);
  const canStand = ({ x, y, z }: Step): boolean => walker.terrain.canStand(x, y, z);
  const wasOpen = new Set(steps.filter(canStand));
  /** The next step that a crew mate has built on, or taken the floor from, since the search. */
  const spoilt = (): Step | undefined => {
    const { position } = walker.bot.entity;
    const away = steps.map((step) => distance(offset(step, 0.5, 0, 0.5), position));
    const nearest = away.indexOf(Math.min(...away));
    const isLost = (step: Step, index: number): boolean =>
      index > nearest ? !canStand(step) : index === nearest && index > 0 && !walker.terrain.kindOf(step).open;
    return steps.find((step, index) => wasOpen.has(step) && isLost(step, index));
  };
  // Past this step, the scaffolding is the way back.
  const lastFirm = steps.findLastIndex((step) => !step.builds && !site.ownerOf(offset(step, 0, -1, 0)));
  const breaksOff = (): boolean => walker.bot.entity.onGround && isVain?.() === true;
  return steering(walker, async () => {
    let start = 0;
    const behind: Position[] = [];
    for (const [index, step] of [...steps, undefined].entries()) {
      const [before, from] = [steps[index - 2], steps[index - 1]];
      if (!from) continue;
      const left = before && index - 1 <= lastFirm ? leftBehind(site, before, from) : [];
      if (step && !step.builds && left.length === 0) continue;
      const stuck =
        (await followRoute(walker, steps.slice(start, index), () => breaksOff() || spoilt() !== undefined)) ??
        spoilt();
      if (stuck) return stuck;
      if (isVain?.()) return settle(walker, startStep(walker, 0)).then(() => null);
      if (left.length > 0 && !from.hinges) {
        behind.push(...left);
        await settle(walker, from);
        await digBehind(site, walker, behind);
      }
      if (step?.builds && !(await climb(site, walker, from, step))) return step;
      start = step?.builds ? index : index - 1;
    }
    await alight(walker, end.step);
    if (lean) await leanOut(walker, end.step, lean);
    return null;
  });
}
