import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { distance, type Position } from '../../domain/position.js';
import { pickUp } from '../actions/collect.js';
import { wornItems } from '../actions/wear.js';
import type { BotSession } from '../bot-session.js';
import type { Threats } from '../combat/threats.js';
import { heldItems } from '../inventory.js';
import { near } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { findEntities } from '../sight/entities.js';
import { cellOf, plain } from '../terrain/cell.js';
import { WOUNDED } from './eat.js';
import { PRIORITY, type Reflex } from './reflex.js';

const SCATTER = 8;
/** Dropped items last five minutes. */
const LIFETIME_TICKS = 280 * TICKS_PER_SECOND;
const MAX_WALK = 400;
/** A bot with nothing in its hands does not go for its things while a monster is this near them. */
const HAUNTED = 12;

/** After a death, goes back for what the bot carried once no monster is there, unless it has burnt. A second death ends it. */
export function recover({ bot, clock, terrain, memory }: BotSession, threats: Threats): Reflex {
  let carried: string[] = [];
  let grave: { position: Position; items: string[]; expires: number; tried: boolean } | undefined;
  bot.on('death', () => {
    const position = plain(bot.entity.position);
    const expires = clock.now() + LIFETIME_TICKS;
    const worthIt = carried.length > 0 && !terrain.kindOf(cellOf(position)).lava && !grave?.tried;
    grave = worthIt ? { position, items: carried, expires, tried: false } : undefined;
    if (threats.monstersNear(position, HAUNTED).length > 0) memory.perils.avoid({ position }, expires);
  });
  const isSafe = (position: Position): boolean =>
    bot.health > WOUNDED && threats.monstersNear(position, HAUNTED).length === 0;

  return {
    deadline: 120,
    wants() {
      // By the time that a death is announced, the inventory may already have been emptied.
      if (heldItems(bot).length > 0 || bot.health === 20)
        carried = [...heldItems(bot).map(({ name }) => name), ...wornItems(bot)];
      if (grave && (grave.expires < clock.now() || distance(bot.entity.position, grave.position) > MAX_WALK))
        grave = undefined;
      return grave && !memory.burrow && isSafe(grave.position) && !threats.isHunted()
        ? PRIORITY.belongings
        : null;
    },
    async run(context) {
      if (!grave) return;
      const { position, items } = grave;
      grave.tried = true;
      const walked = await travel(context, near(position, 3), () => !isSafe(position));
      if (!isSafe(position)) return;
      const next = (): number | undefined =>
        findEntities(context, 'item', items).find((drop) => distance(drop.position, position) < SCATTER)?.id;
      for (let id; walked.ok && (id = next()) !== undefined;) {
        const outcome = await pickUp(context, id);
        if (!outcome.ok && outcome.reason === 'no-room') break;
      }
      grave = undefined;
    },
  };
}
