import { distance, type Position } from '../../domain/position.js';
import { armourOf, throughArmour } from '../../rules/armour.js';
import { ticksBetweenBlows } from '../actions/tools.js';
import { hasShield, wornItems } from '../actions/wear.js';
import type { BotSession } from '../bot-session.js';
import { difficultyOf } from '../conditions.js';
import type { Threat } from './threats.js';

/** With this much health or less, a bot runs. */
const WEAK = 6;
/** A creeper lights at 3 blocks, goes out beyond 7, and does no harm beyond 6. */
export const BLAST_RANGE = 7.4;
/** A blast takes blocks up to about 4 from it, and the creeper comes a little nearer before it stops. */
export const SPARING_RANGE = 7;
const ARROWS = {
  peaceful: { damage: 0, every: 40 },
  easy: { damage: 3, every: 40 },
  normal: { damage: 4, every: 40 },
  hard: { damage: 6, every: 20 },
};
const ARCHER_HEALTH = 20;
/** The share of arrows that get past a shield. */
const PAST_SHIELD = 0.2;
/** Crew mates this near join in, and take their share of the arrows. */
const SIDE_BY_SIDE = 8;
/** A monster this near is dealt with before an archer. */
const PRESSING = 5;

/**
 * - `close`: run at the target and strike
 * - `hold`: face it, keep just out of its reach, and strike as it comes
 * - `withdraw`: run from all of them, and strike only what is in the way
 */
export interface Stance {
  readonly move: 'close' | 'hold' | 'withdraw';
  readonly target: Threat;
  /** It means to get away for good. */
  readonly flees?: boolean;
}

export interface Situation {
  /** Nearest first. */
  readonly threats: readonly [Threat, ...Threat[]];
  readonly weapon: string | null;
  /** What a creeper is to be led away from. */
  readonly precious: readonly Position[];
}

/** Whether the bot can expect to kill all the archers, and not be left weak. */
function outlastsArchers(session: BotSession, archers: readonly Threat[], weapon: string | null): boolean {
  const { bot, crew, rules, memory } = session;
  const { damage, every } = ARROWS[difficultyOf(bot)];
  const points = wornItems(bot).reduce((sum, item) => sum + (armourOf(item)?.points ?? 0), 0);
  const arrow = throughArmour(damage, { points, toughness: 0 }) * (hasShield(bot) ? PAST_SHIELD : 1);
  const healthOf = ({ entity }: Threat): number => ARCHER_HEALTH - (memory.dealt.get(entity) ?? 0);
  let [ticks, harm] = [0, 0];
  for (const archer of archers) {
    ticks +=
      Math.ceil(Math.max(1, healthOf(archer)) / rules.attack(weapon).damage) *
      ticksBetweenBlows(session, weapon);
    harm += Math.ceil(ticks / every) * arrow;
  }
  const mates = crew.filter((name) => {
    const mate = bot.players[name]?.entity;
    return mate && mate !== bot.entity && distance(mate.position, bot.entity.position) < SIDE_BY_SIDE;
  });
  return bot.health - harm / (1 + mates.length) > WEAK;
}

export function chooseStance(session: BotSession, { threats, weapon, precious }: Situation): Stance {
  const { bot, guard, memory } = session;
  const [nearest] = threats;
  const lit = threats.find(
    ({ manner, windUp, windingUp, gap }) =>
      manner === 'explodes' && (windingUp || windUp > 0) && gap < BLAST_RANGE,
  );
  if (lit) return { move: 'withdraw', target: lit };

  const unbeatable = threats.some(
    ({ manner, entity }) => manner === 'overwhelms' || guard.judge({ kind: 'attack', entity }) !== null,
  );
  if (unbeatable || bot.health <= WEAK) return { move: 'withdraw', target: nearest, flees: true };
  const archers = threats.filter(({ manner }) => manner === 'shoots');
  const [archer] = archers;
  // A guard draws the arrows for as long as it can stand them.
  if (archer && memory.ward === null && !outlastsArchers(session, archers, weapon))
    return { move: 'withdraw', target: nearest, flees: true };

  const pressing = threats.find(({ manner, gap }) => manner !== 'shoots' && gap < PRESSING);
  const creeperOnAnother = threats.find(
    ({ manner, afterAnother }) => manner === 'explodes' && afterAnother && memory.ward !== null,
  );
  const target = pressing ?? creeperOnAnother ?? archer ?? nearest;
  if (target.manner === 'shoots' || target.afterAnother) return { move: 'close', target };
  const endangers =
    target.manner === 'explodes' &&
    precious.some((place) => distance(place, bot.entity.position) < SPARING_RANGE);
  return { move: endangers ? 'withdraw' : 'hold', target };
}
