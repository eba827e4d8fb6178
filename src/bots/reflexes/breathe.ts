import { breakBlock } from '../actions/break-block.js';
import type { Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { travel } from '../movement/travel.js';
import { cellOf, eyesOf, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** Of the 300 ticks that air lasts. */
const MAX_DIVE_TICKS = 170;
const BREATHING_TICKS = 50;

/** Swims up for air, and digs out of sand or gravel that has fallen on the bot. */
export function breathe({ bot, clock, terrain }: BotSession): Reflex {
  const headOf = (feet: Position): Position => cellOf(eyesOf(feet));
  const smothered = (): boolean => terrain.kindOf(headOf(bot.entity.position)).falls;
  const hasAir = (feet: Position): boolean => !terrain.kindOf(headOf(feet)).water;
  let airMissing = 0;
  let asked = clock.now();

  return {
    deadline: 20,
    wants() {
      // Air comes back four times as fast as it goes.
      airMissing = Math.max(0, airMissing + (clock.now() - asked) * (hasAir(bot.entity.position) ? -4 : 1));
      airMissing = Math.min(airMissing, 300);
      asked = clock.now();
      const choking = smothered() || (airMissing > MAX_DIVE_TICKS && !hasAir(bot.entity.position));
      return choking ? PRIORITY.air : null;
    },
    async run(context) {
      while (smothered()) {
        if (!(await breakBlock(context, headOf(bot.entity.position))).ok) return;
        await until(context, smothered, 10);
      }
      if (hasAir(bot.entity.position)) return;
      await travel(context, {
        centre: offset(bot.entity.position, 0, 8, 0),
        slack: 16,
        heightSlack: 0,
        holds: hasAir,
      });
      await clock.wait(BREATHING_TICKS, context.signal);
    },
  };
}
