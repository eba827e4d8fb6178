import type { BotState } from '../domain/bot-state.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import { hasSilkTouch } from './actions/tools.js';
import { isEmpty, pool } from '../domain/stock.js';
import { wornItems } from './actions/wear.js';
import type { BotSession } from './bot-session.js';
import { conditionsOf } from './conditions.js';
import { heldItems, stockOf } from './inventory.js';
import { plain } from './terrain/cell.js';
import { lying } from './actions/collect.js';
import { waitsAtOven } from './windows/firing.js';
import { isPickaxe } from '../rules/tools.js';

export function stateOf(session: BotSession, busy: boolean): BotState {
  const { bot, memory, teamwork, rules } = session;
  const silky = heldItems(bot).filter((stack) => isPickaxe(stack.name) && hasSilkTouch(session, stack));
  const working = busy && !waitsAtOven(bot) ? 'working' : 'waiting';
  const activity = memory.walking && bot.getControlState('forward') ? 'walking' : working;
  const tools = heldItems(bot).filter(({ name }) => rules.durability(name) > 0);
  const wear = pool(tools.map(({ name, durabilityUsed }) => ({ [name]: durabilityUsed })));
  const { item } = memory.order ?? {};
  const dropped = item === undefined ? {} : pool([{ [item]: lying(session, item) }]);
  return {
    position: plain(bot.entity.position),
    inventory: pool([stockOf(bot), ...wornItems(bot).map((worn) => ({ [worn]: 1 }))]),
    ...(silky.length > 0 && { silkTouch: pool(silky.map(({ name }) => ({ [name]: 1 }))) }),
    ...(!isEmpty(wear) && { wear }),
    ...(!isEmpty(dropped) && { lying: dropped }),
    health: bot.health,
    food: bot.food,
    activity,
    ...(teamwork.traces.untidy.has(bot.username) && { untidy: true }),
    ...conditionsOf(bot),
  };
}

/** Reports once a game second, and on the tick after the inventory changes, until the result is called. */
export function reportStatus(session: BotSession, busy: () => boolean): () => void {
  const { bot, clock, report } = session;
  let due = clock.now() + TICKS_PER_SECOND;
  bot.inventory.on('updateSlot', () => (due = 0));
  bot.on('playerJoined', ({ username }) => report({ type: 'logged-in', player: username }));
  return clock.onTick(() => {
    if (clock.now() < due) return;
    due = clock.now() + TICKS_PER_SECOND;
    const players = Object.values(bot.players).flatMap(({ username: name, entity }) =>
      entity && !session.crew.includes(name) ? [{ name, position: plain(entity.position) }] : [],
    );
    report({ type: 'status', state: stateOf(session, busy()), players });
  });
}
