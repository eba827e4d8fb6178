import type { Bot } from 'mineflayer';
import type { Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { cellOf, eyesOf, offset } from '../terrain/cell.js';

/** Vanilla lets nobody sprint on this much food or less. */
export const TOO_HUNGRY_TO_SPRINT = 6;
/** One tick of walking carries a body about twice this far before friction stops it. */
const TOLERANCE = 0.13;

/** A runner looks at the ground ahead, since a level gaze meets the eyes of any distant enderman. */
const DOWNCAST = -0.45;

export function face(bot: Bot, point: Position): void {
  const eyes = eyesOf(bot.entity.position);
  const [dx, dy, dz] = [point.x - eyes.x, point.y - eyes.y, point.z - eyes.z];
  void bot.look(Math.atan2(-dx, -dz), Math.atan2(dy, Math.hypot(dx, dz)), true);
}

export function isInWater(bot: Bot): boolean {
  return (bot.entity as { isInWater?: boolean }).isInWater === true;
}

export function isBlocked(bot: Bot): boolean {
  return (bot.entity as { isCollidedHorizontally?: boolean }).isCollidedHorizontally === true;
}

/** Sets this tick's controls to run at the point. */
export function runAt(bot: Bot, point: Position, sprint = true): void {
  const { position } = bot.entity;
  void bot.look(Math.atan2(position.x - point.x, position.z - point.z), DOWNCAST, true);
  bot.setControlState('forward', true);
  bot.setControlState('sprint', sprint && bot.food > TOO_HUNGRY_TO_SPRINT && !isInWater(bot));
}

/** Sets this tick's controls to come to rest over the point. True once momentum alone will do that. */
export function easeTo(bot: Bot, point: Position): boolean {
  const { position, velocity, onGround } = bot.entity;
  const coast = onGround ? 2.2 : 4;
  const dx = point.x - position.x - velocity.x * coast;
  const dz = point.z - position.z - velocity.z * coast;
  const miss = Math.hypot(dx, dz);
  if (miss > TOLERANCE) runAt(bot, offset(position, dx, 0, dz), miss > 1.2);
  else halt(bot);
  return miss <= TOLERANCE;
}

export function halt(bot: Bot): void {
  bot.setControlState('forward', false);
  bot.setControlState('sprint', false);
}

/** Sets this tick's controls to stay at `step`, which on a ladder means not sliding down. */
export function cling({ bot, terrain }: BotSession, { x, y, z }: Position): void {
  halt(bot);
  bot.setControlState('jump', terrain.isRung(x, y, z) && !bot.entity.onGround && bot.entity.position.y < y);
}

/** Keeps the head above water while nothing else steers. In the shallows the bot stands, which digs faster. */
export function treadWater({ bot, terrain }: BotSession): void {
  const deep = isInWater(bot) && terrain.kindOf(cellOf(offset(bot.entity.position, 0, 1.05, 0))).water;
  bot.setControlState('jump', deep);
}
