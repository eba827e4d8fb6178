import type { Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { type SessionContext, shun } from '../bot-session.js';
import { countHeld } from '../inventory.js';
import type { PathGoal } from '../movement/path-goals.js';
import { face } from '../movement/steering.js';
import { pursue, travel } from '../movement/travel.js';
import { sendEntityClick } from '../protocol/interaction.js';
import { describeEntity } from '../sight/entities.js';
import { cellOf, eyesOf, flatDistance, keyOf, offset } from '../terrain/cell.js';
import { leavesBetween, sightline } from '../terrain/sightline.js';
import { until } from '../until.js';
import { ANSWER_TICKS } from './break-block.js';
import { approach, claim } from './dig.js';
import { pointInReach } from './fight.js';
import { clickBlock } from './put-block.js';

const CHASE_TICKS = 900;

/** Done when the item is used up, as a bucket is, or the animal has changed, as a shorn sheep has. */
export async function useOn(context: SessionContext, id: number, item: string): Promise<Outcome> {
  const { bot, clock, hands, drops, memory, signal } = context;
  const entity = bot.entities[id];
  if (!entity) return failed('none-in-sight', 'it is out of sight');
  claim(context, id);
  const giveUp = clock.now() + CHASE_TICKS;
  const [name, held] = [describeEntity(context, entity)?.name, countHeld(bot, item)];
  const worked = (): boolean => countHeld(bot, item) < held || describeEntity(context, entity)?.name !== name;
  let outcome: Outcome = failed('refused-by-server', `the ${spoken(item)} did nothing`);
  for (let attempt = 0; attempt < 3; attempt++) {
    const chased = await pursue(
      context,
      entity,
      1.4,
      () => pointInReach(context, entity) !== null || clock.now() > giveUp,
    );
    const equipped = await hands.equip(item);
    if (!equipped.ok) return equipped;
    const point = pointInReach(context, entity);
    if (!chased.ok || !entity.isValid) {
      outcome = failed('unreachable', `I cannot get at the ${spoken(name ?? 'animal')}`);
      break;
    }
    if (!point) continue;
    face(bot, point);
    drops.expect(entity.position);
    sendEntityClick(bot, id);
    bot.swingArm('right');
    if (!(await until(context, worked, ANSWER_TICKS))) continue;
    await clock.wait(2, signal);
    return done;
  }
  shun(context, memory.shunnedEntities, id);
  return outcome;
}

/** Done when the block has changed, as a log does under an axe. */
export async function useOnBlock(context: SessionContext, at: Position, item: string): Promise<Outcome> {
  const { bot, terrain, guard, hands } = context;
  const position = cellOf(at);
  const block = terrain.kindOf(position).name;
  const walked = await approach(context, position);
  if (!walked.ok) return walked;
  return guard.attempt({ kind: 'dig', block, position }, async () => {
    const equipped = await hands.equip(item);
    if (!equipped.ok) return equipped;
    clickBlock(bot, position, sightline(terrain, bot.entity.position, position)?.face ?? 1);
    const changed = await until(context, () => terrain.kindOf(position).name !== block, ANSWER_TICKS);
    return changed
      ? done
      : failed('refused-by-server', `the ${spoken(item)} did nothing to the ${spoken(block)}`);
  });
}

export async function scoop(context: SessionContext, at: Position, container: string): Promise<Outcome> {
  const { bot, terrain, clock, hands, memory, signal } = context;
  const liquid = cellOf(at);
  const aim = offset(liquid, 0.5, 0.8, 0.5);
  const overlooks = (feet: Position): boolean =>
    flatDistance(feet, aim) < 2.3 &&
    feet.y >= liquid.y &&
    feet.y - liquid.y < 2.1 &&
    leavesBetween(terrain, eyesOf(feet), aim)?.length === 0;
  const goal: PathGoal = { centre: offset(aim, 0, 0.2, 0), slack: 2, heightSlack: 1, holds: overlooks };
  let outcome = await travel(context, goal);
  if (outcome.ok) outcome = await hands.equip(container);
  if (outcome.ok) {
    await until(context, () => Math.hypot(bot.entity.velocity.x, bot.entity.velocity.z) < 0.02, 10);
    // The server casts its own ray, from where it last heard that the bot was looking.
    face(bot, aim);
    await clock.wait(1, signal);
    const held = countHeld(bot, container);
    bot.activateItem();
    const filled = await until(context, () => countHeld(bot, container) < held, ANSWER_TICKS);
    if (filled) await clock.wait(1, signal);
    else outcome = failed('refused-by-server', `the ${spoken(container)} would not fill`);
  }
  if (!outcome.ok) shun(context, memory.shunnedBlocks, keyOf(liquid));
  return outcome;
}
