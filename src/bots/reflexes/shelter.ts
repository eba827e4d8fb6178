import { distance } from '../../domain/position.js';
import { climbOut, digIn, isInBurrow, isSealedIn } from '../actions/burrow.js';
import type { BotSession, SessionContext } from '../bot-session.js';
import type { Threats } from '../combat/threats.js';
import { difficultyOf, isNight } from '../conditions.js';
import { WELL_FED } from '../hunger.js';
import { near } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { feetCell } from '../terrain/cell.js';
import { until } from '../until.js';
import { WOUNDED } from './eat.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** The gaps between the tasks of a goal are mostly shorter than this. */
const IDLE_TICKS = 200;
const UNDERGROUND = 4;
const HEALED = 17;
/** With this much health or less and no way to heal, the night is sat out. */
const SPENT = 8;
const HOME = { furthest: 96, near: 3 };
/** It does not come out beside a monster, unless that stays for this long. */
const SIEGE = { radius: 9, ticks: 600 };
const RETRY_TICKS = 400;

/** With nothing to do in the dark, the bot goes home or digs in. A wounded or beaten one digs in, job or no job. */
export function shelter(session: BotSession, threats: Threats): Reflex {
  const { bot, clock, terrain, memory } = session;
  let lastJob = clock.now();
  let idle = false;
  let digging = false;
  let nextTry = 0;
  let deathsTonight = 0;
  /** It has died tonight, and has since died again or had to run: with empty hands it would only go on dying. */
  let isBeaten = false;
  bot.on('death', () => void (deathsTonight += 1));
  // It may have logged out down its hole.
  memory.burrow = session.teamwork.burrows.get(bot.username) ?? null;

  const depth = (): number => terrain.depth(memory.burrow ?? feetCell(bot.entity.position));
  const isDark = (): boolean => isNight(bot) || depth() >= UNDERGROUND;
  function mustRest(): boolean {
    if (!isNight(bot)) [deathsTonight, isBeaten] = [0, false];
    isBeaten ||= deathsTonight > 1 || (deathsTonight > 0 && threats.isHunted());
    if (isBeaten) return true;
    if (bot.food >= WELL_FED) return bot.health <= (memory.burrow ? HEALED : WOUNDED) && isDark();
    const isAtRisk = bot.health <= SPENT || (bot.health <= WOUNDED && threats.isHunted());
    return isAtRisk && bot.food > 0 && isNight(bot);
  }
  const awayFromHome = (): number => {
    const { home } = session.policy();
    return home ? distance(home, bot.entity.position) : Infinity;
  };
  const isIndoors = (): boolean => !memory.burrow && awayFromHome() <= HOME.near && depth() > 0;
  const staysIn = (): boolean => mustRest() || (idle && isDark());

  async function takeCover(context: SessionContext): Promise<void> {
    const { home } = session.policy();
    const walks = !mustRest() && !memory.burrow && depth() < UNDERGROUND && awayFromHome() < HOME.furthest;
    if (home && walks) await travel(context, near(home, 1));
    if (isIndoors()) return;
    digging = true;
    const sealed = await digIn(context).finally(() => (digging = false));
    if (sealed) return;
    nextTry = clock.now() + RETRY_TICKS;
    await climbOut(context);
  }

  return {
    deadline: 600,
    safeToStop: () => !digging,
    wants(hasJob) {
      if (hasJob) lastJob = clock.now();
      idle = clock.now() - lastJob > IDLE_TICKS;
      if (!digging && memory.burrow && !isInBurrow(session)) memory.burrow = null;
      if (!memory.burrow && (difficultyOf(bot) === 'peaceful' || clock.now() < nextTry || isIndoors()))
        return null;
      if (mustRest()) return PRIORITY.shelter;
      if (!staysIn()) return memory.burrow ? PRIORITY.shelter : null;
      return isSealedIn(session) ? null : PRIORITY.idle;
    },
    async run(context) {
      if (staysIn() && !isSealedIn(session)) await takeCover(context);
      if (!isSealedIn(session)) return memory.burrow ? climbOut(context) : undefined;
      await until(context, () => !mustRest(), Infinity);
      const isClear = (): boolean => threats.monstersNear(bot.entity.position, SIEGE.radius).length === 0;
      await until(context, () => staysIn() || isClear(), SIEGE.ticks);
      if (!staysIn()) await climbOut(context);
    },
  };
}
