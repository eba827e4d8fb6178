import { describePosition, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { type SessionContext, shun } from '../bot-session.js';
import { face } from '../movement/steering.js';
import { enchantmentLevel } from '../protocol/enchantments.js';
import { sendDig } from '../protocol/interaction.js';
import { cellOf, centreOf, eyesOf, keyOf } from '../terrain/cell.js';
import { sightline } from '../terrain/sightline.js';
import { noteBreaking } from '../tidy/traces.js';
import { until } from '../until.js';
import { clearingTool, harvestingTool, lackOfTool, plainest, wieldStack } from './tools.js';

/** Vanilla's client rests this long after a block that did not break at once. */
const PAUSE_TICKS = 5;
const SWING_TICKS = 5;
/** How long the server may take to confirm an act. */
export const ANSWER_TICKS = 40;

/** Breaks a block that is within reach, through the guard. With `item`, by a tool that makes it drop that. */
export async function breakBlock(
  context: SessionContext,
  position: Position,
  item?: string,
): Promise<Outcome> {
  const { terrain, guard, memory } = context;
  const kind = terrain.kindOf(position);
  const tool =
    item === undefined
      ? plainest(context, clearingTool(context, kind.name))
      : harvestingTool(context, kind, item);
  if (tool === undefined) return lackOfTool(context, kind.name, item ?? kind.name);
  const outcome = await guard.attempt({ kind: 'dig', block: kind.name, position }, async () => {
    const wielded = await wieldStack(context, tool);
    if (wielded.ok) noteBreaking(context, position);
    return wielded.ok ? swingAt(context, position, tool?.name ?? null) : wielded;
  });
  memory.lastDigTick = context.clock.now();
  if (!outcome.ok) shun(context, memory.shunnedBlocks, keyOf(position));
  return outcome;
}

/** For a block that is merely in the way. One that the guard has come to object to is left, with no offence. */
export async function clearBlock(context: SessionContext, position: Position): Promise<boolean> {
  const objection = context.guard.judge({
    kind: 'dig',
    block: context.terrain.kindOf(position).name,
    position,
  });
  return objection === null && (await breakBlock(context, position)).ok;
}

async function swingAt(context: SessionContext, position: Position, tool: string | null): Promise<Outcome> {
  const { bot, clock, rules, terrain, memory, drops } = context;
  const { name } = terrain.kindOf(position);
  const changed = (): boolean => terrain.kindOf(position).name !== name;
  const afloat = (): boolean => terrain.kindOf(cellOf(bot.entity.position)).water;
  await until(context, () => clock.now() >= memory.nextDigTick && (bot.entity.onGround || afloat()), 20);
  if (changed()) return done;

  const underWater = terrain.kindOf(cellOf(eyesOf(bot.entity.position))).water;
  const efficiency = enchantmentLevel(bot, bot.heldItem, 'efficiency');
  const ticks = rules.digTicks(name, tool, { inAir: !bot.entity.onGround, underWater, efficiency });
  if (ticks === Infinity) return failed('unreachable', `${spoken(name)} cannot be broken`);
  const line = sightline(terrain, bot.entity.position, position);
  const side = line?.face ?? 1;
  face(bot, line?.aim ?? centreOf(position));
  sendDig(bot, 'start', position, side);
  bot.swingArm('right');
  if (ticks > 0) {
    const started = clock.now();
    const swing = (): boolean => {
      if ((clock.now() - started + 1) % SWING_TICKS === 0) bot.swingArm('right');
      return changed();
    };
    let finished = false;
    try {
      finished = !(await until(context, swing, ticks));
    } finally {
      sendDig(bot, finished ? 'finish' : 'abort', position, side);
    }
    memory.nextDigTick = clock.now() + PAUSE_TICKS;
  }
  drops.expect(centreOf(position));
  // A server that counts more ticks than we did, as for a bobbing swimmer, breaks the block late by itself.
  if (await until(context, changed, ANSWER_TICKS + ticks)) return done;
  context.teamwork.claimedLand.note(position, clock.now());
  return failed('refused-by-server', `the ${spoken(name)} at ${describePosition(position)} would not break`);
}
