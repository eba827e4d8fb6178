import { takeWeapon } from '../actions/fight.js';
import type { BotSession } from '../bot-session.js';
import { Battle } from '../combat/battle.js';
import type { Threats } from '../combat/threats.js';
import { steering } from '../movement/travel.js';
import { until } from '../until.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** Fights or runs from the monsters that threaten the bot, a crew mate near it, or the player whom it guards. */
export function defend(_: BotSession, threats: Threats): Reflex {
  return {
    deadline: 120,
    rest: 0,
    wants: () => (threats.present().length > 0 ? PRIORITY.defence : null),
    async run(context) {
      const battle = new Battle(context, threats, await takeWeapon(context));
      try {
        await steering(context, () => until(context, () => battle.tick(), Infinity));
      } finally {
        battle.end();
      }
    },
  };
}
