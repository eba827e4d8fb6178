import { distance, type Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { near } from '../movement/path-goals.js';
import { easeTo, isBlocked } from '../movement/steering.js';
import { steering, travel } from '../movement/travel.js';
import { cellOf, feetCell, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import { PRIORITY, type Reflex } from './reflex.js';

const BURNS = /^(lava|(soul_)?(camp)?fire|magma_block)$/;
const ON_FIRE = 0x01;
const RADIUS = 6;
const SHOULDERS = [-0.29, 0.29];

/** Gets out of lava and fire by the shortest way, and into water if there is any near. */
export function leaveFire({ bot, terrain }: BotSession): Reflex {
  const isAlight = (): boolean => (Number(bot.entity.metadata[0] ?? 0) & ON_FIRE) !== 0;
  const inFire = (): boolean =>
    SHOULDERS.some((dx) =>
      SHOULDERS.some((dz) => BURNS.test(terrain.kindOf(cellOf(offset(bot.entity.position, dx, 0, dz))).name)),
    );

  function nearest(fits: (cell: Position) => boolean): Position | undefined {
    const feet = feetCell(bot.entity.position);
    const spots: Position[] = [];
    for (let dx = -RADIUS; dx <= RADIUS; dx++) {
      for (let dz = -RADIUS; dz <= RADIUS; dz++) {
        const cells = [-1, 0, 1, 2].map((dy) => offset(feet, dx, dy, dz));
        spots.push(...cells.filter((cell) => terrain.canStand(cell.x, cell.y, cell.z) && fits(cell)));
      }
    }
    const away = (spot: Position): number => distance(spot, bot.entity.position);
    return spots.map((cell) => offset(cell, 0.5, 0, 0.5)).sort((a, b) => away(a) - away(b))[0];
  }
  const water = (): Position | undefined => nearest((cell) => terrain.kindOf(cell).water);

  return {
    deadline: 10,
    wants: () => (inFire() || (isAlight() && water() !== undefined) ? PRIORITY.fire : null),
    async run(context) {
      const shore = inFire() ? nearest(() => true) : undefined;
      if (shore) {
        const out = (): boolean => {
          const there = easeTo(bot, shore);
          bot.setControlState('jump', shore.y > bot.entity.position.y || isBlocked(bot));
          return there && !inFire();
        };
        await steering(context, () => until(context, out, 100));
      }
      const pool = isAlight() ? water() : undefined;
      if (pool) await travel(context, near(pool, 0.5), () => !isAlight());
    },
  };
}
