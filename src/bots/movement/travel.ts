import { describePosition, distance, type Position } from '../../domain/position.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { type Entity, type SessionContext, isClaimed } from '../bot-session.js';
import { scaffolding } from '../inventory.js';
import { feetCell, flatDistance, offset, plain } from '../terrain/cell.js';
import { until } from '../until.js';
import { followRoute, settle } from './follow-route.js';
import { type PathGoal, near } from './path-goals.js';
import { findRoute, type Route } from './search.js';
import { halt, isInWater, runAt } from './steering.js';
import { isStraightWalk } from './stride.js';
import { leaveTrail, wayBack } from './trail.js';

/** Routes in a row that may end no nearer than the walk has already been. */
const MAX_SETBACKS = 6;
const LONG_WAY_TICKS = 1200;
const ON_TRAIL = 1.5;

/** Runs `steer` as the one thing that steers the bot, and lets go of the controls afterwards. */
export async function steering<T>({ bot, memory }: SessionContext, steer: () => Promise<T>): Promise<T> {
  if (memory.walking) return steer();
  memory.walking = true;
  try {
    return await steer();
  } finally {
    memory.walking = false;
    bot.clearControlStates();
  }
}

const hasFooting = ({ bot }: SessionContext): boolean => bot.entity.onGround || isInWater(bot);

const ticksOf = (route: Route | null): number =>
  route?.steps.reduce((sum, { cost }) => sum + cost, 0) ?? Infinity;

/** Builds with what a plan may count on only when there is no other way, or only a far longer one. */
async function plan(
  context: SessionContext,
  goal: PathGoal,
  stumbles: Map<number, number>,
): Promise<Route | null> {
  const [spare = 0, all = 0] = [false, true].map((desperate) =>
    scaffolding(context, desperate).reduce((sum, { count }) => sum + count, 0),
  );
  const route = await findRoute(context, goal, { spare, stumbles });
  if (all === spare || ticksOf(route) < LONG_WAY_TICKS) return route;
  const lavish = await findRoute(context, goal, { spare: all, stumbles });
  return ticksOf(lavish) < ticksOf(route) / 3 ? lavish : route;
}

/** Walks until the goal holds or `enough` does. A mine may be left by the way in. */
export function travel(
  context: SessionContext,
  goal: PathGoal,
  enough = (): boolean => false,
): Promise<Outcome> {
  const over = (): boolean => enough() || (hasFooting(context) && goal.holds(context.bot.entity.position));
  return steering(context, async () => {
    leaveTrail(context);
    for (const point of wayBack(context, goal)) {
      if (over() || !(await walk(context, near(offset(point, 0.5, 0, 0.5), ON_TRAIL), over)).ok) break;
    }
    return walk(context, goal, enough);
  });
}

/** Plans again when the way turns out otherwise. */
function walk(context: SessionContext, goal: PathGoal, enough: () => boolean): Promise<Outcome> {
  const { bot, clock, signal } = context;
  const arrived = (): boolean => {
    leaveTrail(context);
    return enough() || (hasFooting(context) && goal.holds(bot.entity.position));
  };
  return steering(context, async () => {
    const stumbles = new Map<number, number>();
    let nearest = Infinity;
    for (let setbacks = 0; setbacks < MAX_SETBACKS; setbacks++) {
      if (arrived()) return done;
      const route = await plan(context, goal, stumbles);
      if (!route) break;
      const [start, first] = route.steps;
      if (start && !first) await settle(context, start);
      const stuck = await followRoute(context, route.steps, arrived);
      if (arrived() || (route.complete && !stuck)) return done;
      if (stuck?.clears && isClaimed(context, goal.centre.x, goal.centre.z)) break;
      if (stuck) {
        stumbles.set(stuck.hash, (stumbles.get(stuck.hash) ?? 0) + 1);
        bot.clearControlStates();
        await clock.wait(1, signal);
        await until(context, () => hasFooting(context), 40);
      }
      const left = distance(bot.entity.position, goal.centre);
      if (left < nearest - 2) [nearest, setbacks] = [left, -1];
    }
    return failed('unreachable', `I find no way to ${describePosition(goal.centre)}`);
  });
}

/** Where the entity stands, or will land. */
function groundUnder({ terrain }: SessionContext, { position }: Entity): Position {
  const { x, y, z } = feetCell(position);
  const drop = [0, 1, 2, 3].find((down) => terrain.canStand(x, y - down, z));
  return drop === undefined ? plain(position) : { x: position.x, y: y - drop, z: position.z };
}

/**
 * Keeps within `range` of an entity as it moves, until `enough` holds or the entity is gone. `meanwhile` runs
 * on every tick after the steering, except while the bot digs or builds its way.
 */
export function pursue(
  context: SessionContext,
  entity: Entity,
  range: number,
  enough: () => boolean,
  meanwhile?: () => void,
): Promise<Outcome> {
  const { bot, terrain, clock, signal } = context;
  const over = (): boolean => !entity.isValid || enough();
  const inTheOpen = (): boolean => {
    const [here, there] = [groundUnder(context, bot.entity), groundUnder(context, entity)];
    const { y } = feetCell(here);
    return (
      y === feetCell(there).y && flatDistance(here, there) < 8 && isStraightWalk(terrain, here, there, y)
    );
  };
  const runsStraight = (): boolean => {
    if (over() || !inTheOpen()) return true;
    if (flatDistance(bot.entity.position, entity.position) > range) runAt(bot, entity.position);
    else halt(bot);
    bot.setControlState('jump', isInWater(bot));
    meanwhile?.();
    return false;
  };
  return steering(context, async () => {
    while (!over()) {
      const started = clock.now();
      await until(context, runsStraight, Infinity);
      const spot = groundUnder(context, entity);
      const strayed = (): boolean => {
        meanwhile?.();
        return flatDistance(entity.position, spot) > Math.max(1.5, distance(bot.entity.position, spot) / 3);
      };
      const walked = await travel(context, near(spot, range), () => over() || strayed());
      if (!walked.ok) return walked;
      if (clock.now() > started) continue;
      halt(bot);
      bot.setControlState('jump', isInWater(bot));
      await clock.wait(1, signal);
    }
    return done;
  });
}

export async function follow(context: SessionContext, id: number, range: number): Promise<Outcome> {
  const { bot } = context;
  const entity = bot.entities[id];
  if (!entity) return failed('none-in-sight', 'I have lost sight of them');
  const arrived = (): boolean =>
    hasFooting(context) && distance(bot.entity.position, groundUnder(context, entity)) <= Math.max(range, 1);
  const outcome = await pursue(context, entity, Math.max(range - 0.3, 0.7), arrived);
  return outcome.ok && !entity.isValid ? failed('none-in-sight', 'I have lost sight of them') : outcome;
}
