import { distance } from '../../domain/position.js';
import type { SeenEntity } from '../../domain/world-actions.js';
import { collect, lying } from '../actions/collect.js';
import { kill } from '../actions/fight.js';
import type { BotSession } from '../bot-session.js';
import type { Threats } from '../combat/threats.js';
import { difficultyOf, isNight } from '../conditions.js';
import { findEntities } from '../sight/entities.js';
import { sparesForBreeding } from '../tidy/herds.js';
import { mealOf, mustEatToHeal, needsFood } from './eat.js';
import { PRIORITY, type Reflex } from './reflex.js';

const GAME = /^(cow|mooshroom|pig|chicken|rabbit)$|sheep$/;
const MEAT = ['beef', 'porkchop', 'mutton', 'chicken', 'rabbit', 'rotten_flesh'];
/** How far it goes for an animal, with each block of height counted four times. */
const RANGE = { night: 24, day: 64 };
const STARVING = 2;
const LOOK_EVERY_TICKS = 40;

/** A bot with no food picks up what its kills drop, and hunts an animal that is nobody's: in need, or to heal in a spare moment. */
export function forage(session: BotSession, threats: Threats): Reflex {
  const { bot, clock, memory } = session;
  let quarry: SeenEntity | undefined;
  let nextLook = 0;

  const hasSpoils = (): boolean => MEAT.some((item) => lying(session, item) > 0);

  function look(): SeenEntity | undefined {
    const here = bot.entity.position;
    const range = isNight(bot) ? RANGE.night : bot.food <= STARVING ? Infinity : RANGE.day;
    return findEntities(session, 'animal').find(
      ({ id, name, position }) =>
        GAME.test(name) &&
        distance(position, here) + 3 * Math.abs(position.y - here.y) < range &&
        threats.monstersNear(position, 12).length === 0 &&
        (needsFood(session) || !sparesForBreeding(session, id)),
    );
  }

  return {
    deadline: 90,
    wants(hasJob) {
      if (bot.food === 20 || memory.burrow || difficultyOf(bot) === 'peaceful' || mealOf(session, true))
        return null;
      if (bot.food > STARVING && threats.isHunted()) return null;
      if (hasSpoils()) return PRIORITY.upkeep;
      const inNeed = needsFood(session);
      if (!inNeed && (hasJob || isNight(bot) || !mustEatToHeal(session))) return null;
      if (clock.now() >= nextLook) [quarry, nextLook] = [look(), clock.now() + LOOK_EVERY_TICKS];
      if (!quarry) return null;
      return inNeed ? PRIORITY.upkeep : PRIORITY.idle;
    },
    async run(context) {
      if (quarry && !hasSpoils()) await kill(context, quarry.id);
      await collect(context, MEAT);
      [quarry, nextLook] = [undefined, 0];
    },
  };
}
