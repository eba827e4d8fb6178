import { distance, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { type Entity, type SessionContext, shun } from '../bot-session.js';
import { face, isInWater } from '../movement/steering.js';
import { pursue } from '../movement/travel.js';
import { cellOf, eyesOf, offset } from '../terrain/cell.js';
import { leavesBetween } from '../terrain/sightline.js';
import { claim } from './dig.js';
import { bestWeapon, ticksBetweenBlows, wield } from './tools.js';

/** A little under vanilla's 3, since what the bot sees of a moving entity is a few ticks old. */
const ENTITY_REACH = 2.6;
const CLOSE = 1.4;
/** A chase is given up after this long without a blow that hurts. */
const PATIENCE_TICKS = 600;
/** A blow waits at most this long for the fall that makes it critical. */
const CRITICAL_WAIT_TICKS = 3;
/** A sweep reaches a block past the target's body, corners included, and both may have moved since they were seen. */
const SWEEP_RADIUS = 3.2;

/** The point of the entity that is nearest to the bot's eyes, if a hand reaches it with nothing in between. */
export function pointInReach(
  { bot, terrain }: SessionContext,
  { position, width, height }: { position: Position; width: number; height: number },
  reach = ENTITY_REACH,
): Position | null {
  const eyes = eyesOf(bot.entity.position);
  const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
  const point = {
    x: clamp(eyes.x, position.x - width / 2.1, position.x + width / 2.1),
    y: clamp(eyes.y, position.y + 0.1, position.y + height - 0.1),
    z: clamp(eyes.z, position.z - width / 2.1, position.z + width / 2.1),
  };
  return distance(eyes, point) <= reach && leavesBetween(terrain, eyes, point)?.length === 0 ? point : null;
}

/** Whether a sword's sweep at the entity would catch somebody whom the guard protects. */
export function hasBystander({ bot, guard }: SessionContext, target: Entity): boolean {
  return Object.values(bot.entities).some(
    (entity) =>
      entity !== target &&
      entity !== bot.entity &&
      entity.name !== 'item' &&
      distance(entity.position, target.position) < SWEEP_RADIUS &&
      guard.judge({ kind: 'attack', entity }) !== null,
  );
}

/** Whether a jump here is safe: with room overhead, and nothing about to fall into or trample. */
export function mayHop({ bot, terrain }: SessionContext): boolean {
  const { x, y, z } = cellOf(offset(bot.entity.position, 0, 0.1, 0));
  for (let dx = -3; dx <= 3; dx++) {
    for (let dz = -3; dz <= 3; dz++) {
      const ground = [0, -1, -2, -3]
        .map((dy) => terrain.at(x + dx, y + dy, z + dz))
        .find((kind) => !kind.open || kind.water);
      if (!ground || ground.hazard || ground.name === 'farmland') return false;
    }
  }
  return terrain.at(x, y + 2, z).open;
}

/** A weapon that has just come to hand needs its whole cooldown before a full blow. */
function chooseWeapon(context: SessionContext): string | null {
  const { bot, clock, memory, rules } = context;
  const weapon = bestWeapon(context);
  if ((bot.heldItem?.name ?? null) !== weapon)
    memory.nextBlowTick = clock.now() + rules.attack(weapon).cooldownTicks + 1;
  return weapon;
}

/** Takes the best weapon in hand, and gives the one that the bot then holds. */
export async function takeWeapon(context: SessionContext): Promise<string | null> {
  await wield(context, chooseWeapon(context));
  return context.bot.heldItem?.name ?? null;
}

/** One blow, after which the bot runs on as it was. */
export function strikeAt(
  context: SessionContext,
  entity: Entity,
  point: Position,
  weapon: string | null,
  sprinting: boolean,
): void {
  const { bot, clock, memory } = context;
  const { yaw } = bot.entity;
  const wasSprinting = bot.getControlState('sprint');
  bot.setControlState('sprint', sprinting);
  face(bot, point);
  bot.attack(entity);
  if (bot.getControlState('forward')) void bot.look(yaw, bot.entity.pitch, true);
  // The server ends a sprint with the blow, and has to be told of a new one.
  bot.setControlState('sprint', false);
  bot.setControlState('sprint', wasSprinting);
  memory.lastTarget = entity.id;
  memory.nextBlowTick = clock.now() + ticksBetweenBlows(context, weapon) + 1;
}

/** Chases and strikes until the entity dies, the chase leads nowhere, or `enough` holds. */
export async function kill(
  context: SessionContext,
  id: number,
  enough = (): boolean => false,
): Promise<Outcome> {
  const { bot, clock, guard, memory, drops, signal } = context;
  const entity = bot.entities[id];
  if (!entity) return failed('none-in-sight', 'it is out of sight');
  const name = entity.username ?? `the ${spoken(entity.name ?? 'creature')}`;
  const dead = (): boolean => entity.health === 0;
  claim(context, id);

  const weapon = chooseWeapon(context);
  let lastHurt = clock.now() + distance(bot.entity.position, entity.position) * 8;
  const heedHurt = (victim: Entity): void => {
    if (victim === entity) lastHurt = clock.now();
  };

  function strike(): void {
    const { onGround, velocity, position } = bot.entity;
    if (!entity || dead()) return;
    const wait = memory.nextBlowTick - clock.now();
    const gap = distance(position, entity.position);
    if (gap < 5) drops.expect(entity.position);
    if (onGround && gap < 4.5 && wait <= 7 && mayHop(context)) bot.setControlState('jump', true);
    const point = wait <= 0 ? pointInReach(context, entity) : null;
    // The server hears of a fall one tick after it begins.
    const falling = !onGround && velocity.y < -0.1;
    const rising = !onGround && !falling && !isInWater(bot);
    if (!point || (rising && wait > -CRITICAL_WAIT_TICKS)) return;
    if (onGround && weapon?.endsWith('_sword') && hasBystander(context, entity)) return;
    // A sprinting blow is never critical, and knocks the quarry further off.
    strikeAt(context, entity, point, weapon, false);
  }

  const outcome = await guard.attempt({ kind: 'attack', entity }, async () => {
    const wielded = await wield(context, weapon);
    if (!wielded.ok) return wielded;
    bot.on('entityHurt', heedHurt);
    try {
      const over = (): boolean => dead() || enough() || clock.now() > lastHurt + PATIENCE_TICKS;
      const chased = await pursue(context, entity, CLOSE, over, strike);
      if (dead()) return done;
      return chased.ok ? failed('unreachable', `${name} got away`) : chased;
    } finally {
      bot.off('entityHurt', heedHurt);
    }
  });
  if (outcome.ok) await clock.wait(2, signal);
  else shun(context, memory.shunnedEntities, id);
  return outcome;
}
