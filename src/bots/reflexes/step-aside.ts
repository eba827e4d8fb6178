import type { BotSession } from '../bot-session.js';
import { near } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { until } from '../until.js';
import { depthInRange } from '../windows/flight.js';
import { attachHands } from '../windows/inventory-actions.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** Blocks by which a thrown item may land elsewhere than foreseen. */
const MARGIN = 0.35;

/** Leaves what a crew mate throws to a player for that player. Nobody can pick it up for two seconds, which is enough. */
export function stepAside(session: BotSession): Reflex {
  const { parcels } = attachHands(session);
  const isInTheWay = (): boolean =>
    parcels.forOutsiders().some((rest) => depthInRange(rest, session.bot.entity.position) > -MARGIN);

  return {
    deadline: 5,
    wants: () => (isInTheWay() ? PRIORITY.courtesy : null),
    async run(context) {
      for (const spot of context.hands.clearSpots()) {
        if (isInTheWay()) await travel(context, near(spot, 0.5));
      }
      // The skill that was broken in on may lead straight back.
      await until(context, () => parcels.forOutsiders().length === 0, Infinity);
    },
  };
}
