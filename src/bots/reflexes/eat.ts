import type { BotSession } from '../bot-session.js';
import { countHeld, heldItems } from '../inventory.js';
import { TOO_HUNGRY_TO_SPRINT } from '../movement/steering.js';
import { until } from '../until.js';
import type { Reflex } from './reflex.js';

/** Below this much food, wounds do not heal. */
const WELL_FED = 18;
const WOUNDED = 12;
const STARVING = 2;
const MEAL_TICKS = 60;
const NEVER = /^(pufferfish|spider_eye|poisonous_potato|chorus_fruit|suspicious_stew)$|golden_apple$/;
/** These can bring on hunger. */
const LAST_RESORT = /^(rotten_flesh|chicken)$/;

/** Eats when too hungry to run, or to heal. What an order asked for is eaten only against starving. */
export function eat({ bot, rules, memory }: BotSession): Reflex {
  function meal(): string | undefined {
    const worth = (item: string): number => (LAST_RESORT.test(item) ? 0 : (rules.food(item)?.points ?? 0));
    return heldItems(bot)
      .map(({ name }) => name)
      .filter((item) => rules.food(item) !== null && !NEVER.test(item))
      .filter((item) => bot.food <= STARVING || countHeld(bot, item) > (memory.reserved.get(item) ?? 0))
      .sort((a, b) => worth(b) - worth(a))[0];
  }

  return {
    deadline: 15,
    due(working) {
      const toHeal = bot.food < WELL_FED && bot.health <= (working ? WOUNDED : WOUNDED + 4);
      return (bot.food <= TOO_HUNGRY_TO_SPRINT || toHeal) && meal() !== undefined;
    },
    async run(context) {
      for (let item; bot.food < WELL_FED && (item = meal());) {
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
