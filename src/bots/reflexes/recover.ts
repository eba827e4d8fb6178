import { pickUp } from '../actions/collect.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { distance, type Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { heldItems } from '../inventory.js';
import { near } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { findEntities } from '../sight/entities.js';
import { cellOf, plain } from '../terrain/cell.js';

import type { Reflex } from './reflex.js';

const SCATTER = 8;
/** Dropped items last five minutes, and the crew needs the bot back sooner than that. */
const DEADLINE = 120;
const MAX_WALK = 400;

/** After a death, goes back once for what the bot carried, unless that has burnt. */
export function recover({ bot, clock, terrain }: BotSession): Reflex {
  let carried: string[] = [];
  let grave: { position: Position; items: string[]; expires: number } | undefined;
  let recovering = false;
  bot.on('death', () => {
    const position = plain(bot.entity.position);
    const worthIt = carried.length > 0 && !terrain.kindOf(cellOf(position)).lava && !recovering;
    grave = worthIt
      ? { position, items: carried, expires: clock.now() + DEADLINE * TICKS_PER_SECOND }
      : undefined;
  });

  return {
    deadline: DEADLINE,
    due() {
      // By the time that a death is announced, the inventory may already have been emptied.
      if (heldItems(bot).length > 0 || bot.health === 20) carried = heldItems(bot).map(({ name }) => name);
      return grave !== undefined && grave.expires > clock.now();
    },
    async run(context) {
      if (!grave) return;
      const { position, items } = grave;
      recovering = true;
      try {
        if (
          distance(bot.entity.position, position) < MAX_WALK &&
          (await travel(context, near(position, 3))).ok
        ) {
          const next = (): number | undefined =>
            findEntities(context, 'item', items).find((drop) => distance(drop.position, position) < SCATTER)
              ?.id;
          for (let id; (id = next()) !== undefined;) {
            const outcome = await pickUp(context, id);
            if (!outcome.ok && outcome.reason === 'no-room') break;
          }
        }
        grave = undefined;
      } finally {
        recovering = false;
      }
    },
  };
}
