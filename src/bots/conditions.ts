import type { Bot } from 'mineflayer';
import type { BotState } from '../domain/bot-state.js';
import { DIFFICULTIES, type Difficulty } from '../rules/daylight.js';

const HOUR_TICKS = 1000;
const DUSK = 12_700;
const difficulties = new WeakMap<Bot, Difficulty>();

/** Call it before the bot logs in. Mineflayer reads only a number here, and later versions give a name. */
export function watchDifficulty(bot: Bot): void {
  bot._client.on('difficulty', ({ difficulty }: { difficulty: number | string }) => {
    const known = DIFFICULTIES.find((name, number) => difficulty === name || difficulty === number);
    if (known) difficulties.set(bot, known);
  });
}

/** A server that does not say is taken to have monsters. */
export function difficultyOf(bot: Bot): Difficulty {
  return difficulties.get(bot) ?? 'normal';
}

/** Nothing on `peaceful`, where the time of day makes no difference. */
export function conditionsOf(bot: Bot): Pick<BotState, 'conditions'> {
  const difficulty = difficultyOf(bot);
  const timeOfDay = Math.floor(bot.time.timeOfDay / HOUR_TICKS) * HOUR_TICKS;
  return difficulty === 'peaceful' ? {} : { conditions: { difficulty, timeOfDay } };
}

/** From a little before the first monsters spawn in the open, until the sun has burnt the last. */
export function isNight(bot: Bot): boolean {
  return bot.time.timeOfDay >= DUSK;
}
