import { roleOf } from '../actions/registry.js';
import type { BotSession } from './bot-session.js';
import { difficultyOf } from './conditions.js';
import { heldItems } from './inventory.js';

/** Below this much food, wounds do not heal. */
export const WELL_FED = 18;
/** Food points that are kept for healing, and not run off. */
const RESERVE = 12;

/** The food points in the backpack. */
function provisions({ bot, rules }: BotSession): number {
  return heldItems(bot).reduce((sum, { name, count }) => sum + count * (rules.food(name)?.points ?? 0), 0);
}

/** Sprinting costs a food point every 40 blocks and walking none, so a bot short of food runs only to keep up with somebody. */
export function mayHurry(session: BotSession): boolean {
  const { bot, memory } = session;
  if (bot.food > WELL_FED || difficultyOf(bot) === 'peaceful') return true;
  return (
    (memory.order !== null && roleOf(memory.order) === 'move') ||
    bot.food + provisions(session) > WELL_FED + RESERVE
  );
}
