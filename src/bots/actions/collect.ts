import { distance, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { type BotSession, type Entity, type SessionContext, isShunned, shun } from '../bot-session.js';
import { touching } from '../movement/path-goals.js';
import { easeTo, isInWater } from '../movement/steering.js';
import { steering, travel } from '../movement/travel.js';
import { stackOf } from '../sight/entities.js';
import { cellOf, feetCell, flatDistance, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import { dig } from './dig.js';
import { findRoom } from './stow.js';

const OWN_DROPS_RANGE = 24;
/** Over all attempts, this outlasts the 40 ticks for which a thrown item cannot be picked up. */
const LINGER_TICKS = 14;
const ATTEMPTS = 6;
const MAX_FALL = 24;

/** Where the item lies or will land. The server tells where a falling item is only now and then. */
function restingPlace({ terrain }: SessionContext, { position }: Entity): Position {
  const { x, y, z } = cellOf(position);
  for (let level = y; level > y - MAX_FALL; level--) {
    const kind = terrain.at(x, level, z);
    if (kind.water)
      return { x: position.x, y: level + (terrain.at(x, level + 1, z).water ? 1 : 0.5), z: position.z };
    if (!kind.open) return { x: position.x, y: Math.min(position.y, level + kind.top), z: position.z };
  }
  return position;
}

export async function pickUp(context: SessionContext, id: number): Promise<Outcome> {
  const { bot, terrain, guard, memory } = context;
  const entity = bot.entities[id];
  const item = entity && stackOf(entity)?.name;
  if (!entity || !item) return failed('none-in-sight', 'that item is gone');
  const gone = (): boolean => !entity.isValid;
  let outcome: Outcome = failed('unreachable', `I cannot get at the ${spoken(item)}`);

  for (let attempt = 0; attempt < ATTEMPTS && !gone(); attempt++) {
    if (!(await findRoom(context, item))) return failed('no-room', 'my inventory is full');
    const place = restingPlace(context, entity);
    const perch = cellOf(offset(place, 0, -0.1, 0));
    const { leaves, name } = terrain.kindOf(perch);
    const aloft = leaves && place.y > bot.entity.position.y + 2;
    if (
      aloft &&
      !guard.judge({ kind: 'dig', block: name, position: perch }) &&
      (await dig(context, perch)).ok
    )
      continue;

    const moved = (): boolean => distance(restingPlace(context, entity), place) > 0.8;
    const walked = await travel(context, touching(place), () => gone() || moved());
    if (!walked.ok) {
      outcome = walked;
      break;
    }
    const cell = feetCell(place);
    const safe = [0, 1].some((down) => terrain.canStand(cell.x, cell.y - down, cell.z));
    const closeIn = (): boolean => {
      if (safe && flatDistance(bot.entity.position, place) > 0.6) easeTo(bot, place);
      else bot.setControlState('forward', false);
      bot.setControlState('jump', isInWater(bot) && place.y > bot.entity.position.y);
      return gone() || moved();
    };
    await steering(context, () => until(context, closeIn, LINGER_TICKS));
  }
  if (gone()) {
    // The slot is updated a tick after the item is seen to go.
    await context.clock.wait(1, context.signal);
    return done;
  }
  shun(context, memory.shunnedEntities, id);
  return outcome;
}

/** Nearest first. */
function ownDrops(context: BotSession, items?: readonly string[]): Entity[] {
  const { bot, drops, memory } = context;
  const away = (entity: Entity): number => distance(entity.position, bot.entity.position);
  return drops
    .all()
    .filter(
      (entity) => away(entity) < OWN_DROPS_RANGE && !isShunned(context, memory.shunnedEntities, entity.id),
    )
    .filter((entity) => {
      const stack = stackOf(entity);
      return stack !== null && (items?.includes(stack.name) ?? true);
    })
    .sort((a, b) => away(a) - away(b));
}

export function lying(context: BotSession, item: string): number {
  return ownDrops(context, [item]).reduce((sum, entity) => sum + (stackOf(entity)?.count ?? 0), 0);
}

/** Passes over what it cannot get at, so that it fails only for want of room. */
export async function collect(context: SessionContext, items?: readonly string[]): Promise<Outcome> {
  for (let drop; (drop = ownDrops(context, items)[0]);) {
    const outcome = await pickUp(context, drop.id);
    if (!outcome.ok && outcome.reason === 'no-room') return outcome;
  }
  return done;
}
