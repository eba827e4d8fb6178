import type { Position } from '../../domain/position.js';
import type { SessionContext } from '../bot-session.js';
import { mayHurry } from '../hunger.js';
import { sneak } from '../protocol/interaction.js';
import { cellOf, feetCell, flatDistance, offset } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';
import { until } from '../until.js';
import type { Step } from './moves.js';
import { easeTo, isBlocked, isInWater, runAt } from './steering.js';

const LOOK_AHEAD = 8;
const PATIENCE_TICKS = 30;
const SHOULDER = 0.36;
const OFF_THE_RUNGS = 0.14;

const middle = (step: Position): Position => offset(step, 0.5, 0, 0.5);

/**
 * Where to be in the cell of a ladder, or the one over it. A body in the very middle may rest on the top edge of a
 * ladder or a trapdoor, so the way down is further out, and the way to stand on that edge further in.
 */
function besideRungs(terrain: Terrain, step: Step, outwards: number): Position {
  const own = terrain.kindOf(step);
  const { properties } =
    own.ladder || (own.trapdoor && outwards > 0) ? own : terrain.at(step.x, step.y - 1, step.z);
  const out = (plus: string, minus: string): number =>
    outwards * (Number(properties.facing === plus) - Number(properties.facing === minus));
  return offset(middle(step), out('east', 'west'), 0, out('south', 'north'));
}

/** Whether a body can go straight from one point to another on one level, held up all the way. */
export function isStraightWalk(terrain: Terrain, from: Position, to: Position, y: number): boolean {
  const samples = Math.ceil(flatDistance(from, to) * 2);
  const wet = terrain.at(Math.floor(from.x), y, Math.floor(from.z)).water;
  for (let sample = 1; sample <= samples; sample++) {
    const x = from.x + ((to.x - from.x) * sample) / samples;
    const z = from.z + ((to.z - from.z) * sample) / samples;
    for (let cx = Math.floor(x - SHOULDER); cx <= x + SHOULDER; cx++) {
      for (let cz = Math.floor(z - SHOULDER); cz <= z + SHOULDER; cz++) {
        if (!terrain.canStand(cx, y, cz) || terrain.at(cx, y, cz).water !== wet) return false;
      }
    }
  }
  return true;
}

/** Whether running on past `step`, as momentum will, ends on safe ground. */
function mayOvershoot(terrain: Terrain, before: Step, step: Step): boolean {
  const [dx, dz] = [Math.sign(step.x - before.x), Math.sign(step.z - before.z)];
  if (dx === 0 && dz === 0) return false;
  const [x, z] = [step.x + dx, step.z + dz];
  const wall = terrain.at(x, step.y, z);
  return (wall.floor && !wall.open) || [0, 1].some((down) => terrain.canStand(x, step.y - down, z));
}

/**
 * Runs from `steps[0]` through the rest, none of which needs work. Gives the step that could not be reached,
 * or null at the end or as soon as `stop` holds.
 */
export async function stride(
  context: SessionContext,
  steps: readonly Step[],
  stop: () => boolean,
): Promise<Step | null> {
  const { bot, terrain, clock } = context;
  let index = 0;
  let deadline = 0;
  let stuck: Step | null = null;

  const isOnLadder = (): boolean => terrain.isClimbable(cellOf(bot.entity.position));

  /** That is how a body sinks through scaffolding. */
  function crouch(down: boolean): void {
    if (bot.getControlState('sneak') !== down) sneak(bot, down);
  }

  function advance(): void {
    const { position } = bot.entity;
    const level = steps[index]?.y;
    index += 1;
    let furthest = index;
    while (furthest < index + LOOK_AHEAD && steps[furthest]?.y === level && steps[furthest + 1]?.y === level)
      furthest += 1;
    for (; furthest > index; furthest--) {
      const step = steps[furthest];
      if (step && isStraightWalk(terrain, position, middle(step), step.y)) break;
    }
    deadline = clock.now() + PATIENCE_TICKS + (furthest - index + 1) * (isInWater(bot) ? 16 : 6);
    index = furthest;
  }

  function steer(): boolean {
    const [before, step, next] = [steps[index - 1], steps[index], steps[index + 1]];
    if (!before || !step || stop()) return true;
    const { position, onGround } = bot.entity;
    const cell = terrain.kindOf(step);
    const floor = terrain.at(step.x, step.y - 1, step.z);
    const rung = terrain.isRung(step.x, step.y, step.z);
    const hangs = rung && !floor.floor && !cell.mat;
    const descends = rung && step.y < before.y;
    const perches = step.y > before.y && rung && !terrain.isClimbable(step);
    const target =
      descends || perches
        ? besideRungs(terrain, step, perches ? -OFF_THE_RUNGS : OFF_THE_RUNGS)
        : middle(step);
    const gap = flatDistance(position, target);
    const swimming = isInWater(bot);
    const rise = (floor.floor ? step.y - 1 + floor.top : step.y) - position.y;
    // Leaving a ladder too high, the bot would walk into the lintel, which climbs.
    const slack = descends && (!next || flatDistance(next, step) > 0) ? 0.2 : descends ? 0.7 : 1.1;
    const inCell = feetCell(position).y === step.y;
    // Scaffolding bears only what has climbed clear of it.
    const alights = perches || (floor.ladder && floor.floor && step.y > before.y && !rung);
    const level = alights ? inCell && onGround : cell.water || rung ? rise < 0.5 && rise > -slack : inCell;
    const flowing =
      next !== undefined &&
      !descends &&
      !perches &&
      before.y - step.y <= 1 &&
      mayOvershoot(terrain, before, step);
    const onward =
      next && (next.x - step.x) * (step.x - before.x) + (next.z - step.z) * (step.z - before.z) > 0;
    const passedOver = flowing && onward && rise < 0 && rise > -2.3;

    if (next && (level || passedOver) && (perches || gap < (flowing ? 0.55 : 0.35))) {
      advance();
      return steer();
    }
    if (perches && level) return true;
    if (perches) runAt(bot, target, false);
    else if (flowing && (gap > 0.55 || rise > 0)) runAt(bot, target, mayHurry(context));
    else if (easeTo(bot, target) && !next && level && gap < 0.4 && (onGround || swimming || rung))
      return true;

    const climbs = rise > 0.6 && (gap < 1.35 || isBlocked(bot));
    const afloat = swimming && rise > (terrain.at(step.x, step.y + 1, step.z).water ? -0.2 : -1.5);
    const hauls = (hangs && !descends && rise > -0.2) || (rise > 0.01 && !onGround && isOnLadder());
    bot.setControlState('jump', climbs || afloat || hauls);
    crouch(descends && cell.floor && rise < -0.2 && gap < (onGround ? 0.18 : 0.35));
    // On the low half of a stair, half of the next rise needs no jump.
    const onStairs = terrain.kindOf(cellOf(position)).name.endsWith('_stairs');
    const strayed = onGround && !swimming && !rung && (rise > (onStairs ? 1.8 : 1.3) || gap > LOOK_AHEAD * 2);
    if (strayed || clock.now() > deadline) stuck = step;
    return stuck !== null;
  }

  advance();
  await until(context, steer, Infinity).finally(() => crouch(false));
  bot.setControlState('jump', false);
  return stuck;
}
