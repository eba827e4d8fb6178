import type { Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { feetCell } from '../terrain/cell.js';

const RADIUS = 18;
const HEIGHTS = [0, 1, -1, 2, 3, -2];
/** Built blocks are kept one to a square of this side. */
const GRAIN = 3;

/** A few points that stand for whatever is built round the bot, the crew's tables and ovens included. */
export function builtPlaces({ bot, terrain, rules }: BotSession): Position[] {
  const feet = feetCell(bot.entity.position);
  const places = new Map<string, Position>();
  for (let x = feet.x - RADIUS; x <= feet.x + RADIUS; x++) {
    for (let z = feet.z - RADIUS; z <= feet.z + RADIUS; z++) {
      const rise = HEIGHTS.find((dy) => {
        const kind = terrain.at(x, feet.y + dy, z);
        return kind.top > 0 && kind.name !== 'barrier' && !rules.isNatural(kind.name);
      });
      if (rise !== undefined)
        places.set(`${Math.floor(x / GRAIN)} ${Math.floor(z / GRAIN)}`, {
          x: x + 0.5,
          y: feet.y + rise,
          z: z + 0.5,
        });
    }
  }
  return [...places.values()];
}

/** Where the players who are not of the crew stand. */
export function bystanders({ bot, crew }: BotSession): Position[] {
  return Object.values(bot.players).flatMap(({ username, entity }) =>
    entity && !crew.includes(username) ? [entity.position] : [],
  );
}
