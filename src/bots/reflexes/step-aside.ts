import type { BotSession } from '../bot-session.js';
import { near } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { until } from '../until.js';
import { depthInRange } from '../windows/flight.js';
import { attachHands } from '../windows/inventory-actions.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** Blocks by which a thrown item may land elsewhere than foreseen. */
const MARGIN = 0.35;

/** Leaves what a crew mate throws to a player, or is about to, for that player. */
export function stepAside(session: BotSession): Reflex {
  const { matesThrows } = attachHands(session);
  const isInTheWay = (): boolean =>
    matesThrows.forOutsiders().some((rest) => depthInRange(rest, session.bot.entity.position) > -MARGIN);

  return {
    deadline: 5,
    wants: () => (isInTheWay() ? PRIORITY.courtesy : null),
    async run(context) {
      for (const spot of context.hands.clearSpots()) {
        if (isInTheWay()) await travel(context, near(spot, 0.5));
      }
      // The skill that was broken in on may lead straight back.
      await until(context, () => matesThrows.forOutsiders().length === 0, Infinity);
    },
  };
}
