import type { BotSession } from '../bot-session.js';
import { difficultyOf } from '../conditions.js';
import { WELL_FED } from '../hunger.js';
import { countHeld, heldItems } from '../inventory.js';
import { TOO_HUNGRY_TO_SPRINT } from '../movement/steering.js';
import { until } from '../until.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** One more bad moment, such as a fall or two arrows, could be the last. */
export const WOUNDED = 12;
const GRAZED = 17;
const MEAL_TICKS = 60;
const NEVER = /^(pufferfish|spider_eye|poisonous_potato|chorus_fruit|suspicious_stew)$|golden_apple$/;
/** These can bring on hunger. */
const LAST_RESORT = /^(rotten_flesh|chicken)$/;

/** Whether the bot is too hungry to run, or is wounded and too hungry to heal. */
export function needsFood({ bot }: BotSession): boolean {
  return bot.food <= TOO_HUNGRY_TO_SPRINT || (bot.food < WELL_FED && bot.health <= WOUNDED);
}

/** Whether the bot has a wound that is worth a meal, and is too hungry to heal. */
export function mustEatToHeal({ bot }: BotSession): boolean {
  return bot.food < WELL_FED && bot.health <= GRAZED && difficultyOf(bot) !== 'peaceful';
}

/** The best thing to eat. What an order asked for is eaten only in need, and after all else, but a guard's food is its own. */
export function mealOf(session: BotSession, inNeed = needsFood(session)): string | undefined {
  const { bot, rules, memory } = session;
  const isSpare = (item: string): boolean =>
    memory.ward !== null || countHeld(bot, item) > (memory.reserved.get(item) ?? 0);
  const worth = (item: string): number => (LAST_RESORT.test(item) ? 0 : (rules.food(item)?.points ?? 0));
  return heldItems(bot)
    .map(({ name }) => name)
    .filter((item) => rules.food(item) !== null && !NEVER.test(item) && (inNeed || isSpare(item)))
    .sort((a, b) => Number(isSpare(b)) - Number(isSpare(a)) || worth(b) - worth(a))[0];
}

/** Eats when too hungry to run, or to heal. */
export function eat(session: BotSession): Reflex {
  const { bot } = session;
  return {
    deadline: 20,
    wants() {
      return (mustEatToHeal(session) || needsFood(session)) && mealOf(session) !== undefined
        ? PRIORITY.upkeep
        : null;
    },
    async run(context) {
      const inNeed = needsFood(session);
      // On a full stomach, wounds heal eight times as fast.
      const enough = bot.health <= WOUNDED ? 20 : WELL_FED;
      for (let item; bot.food < enough && (item = mealOf(session, inNeed));) {
        if (!(await context.hands.equip(item)).ok) return;
        const before = bot.food;
        bot.activateItem();
        try {
          if (!(await until(context, () => bot.food > before, MEAL_TICKS))) return;
        } finally {
          bot.deactivateItem();
        }
        await context.clock.wait(1, context.signal);
      }
    },
  };
}
