import type { BotSession } from '../bot-session.js';
import { isAsleep } from '../protocol/metadata.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** A sleeper skips the night after 100 ticks, and the rest of the crew may take a moment to leave too. */
const ABSENCE_TICKS = 200;
/** If leaving did not bring the morning, it is not tried again for this long. */
const RETRY_TICKS = 900;
const BEDTIME = { from: 12_000, to: 23_400 };

/** Every player counts towards skipping the night, so when only the crew stands in the way, the bot logs out. */
export function letSleep({ bot, clock, crew, memory, teamwork }: BotSession): Reflex {
  /** From the server's own count, which takes in players who are out of sight. It sends none before 1.17. */
  let count = { asleep: 0, needed: Infinity };
  bot.on('actionBar', ({ translate, with: values }: { translate?: string; with?: unknown[] }) => {
    if (translate === 'sleep.players_sleeping')
      count = { asleep: Number(String(values?.[0])), needed: Number(String(values?.[1])) };
  });

  function isInTheWay(): boolean {
    const online = Object.values(bot.players);
    const people = online.filter(({ username }) => !crew.includes(username));
    const seen = people.filter(({ entity }) => entity && isAsleep(entity)).length;
    const share = Math.min(1, count.needed / online.length);
    return people.length > 0 && Math.max(count.asleep, seen) >= people.length * share;
  }

  return {
    deadline: 5,
    wants() {
      const { timeOfDay } = bot.time;
      if (timeOfDay < BEDTIME.from || timeOfDay > BEDTIME.to) {
        count = { asleep: 0, needed: Infinity };
        return null;
      }
      const rested = clock.now() >= (teamwork.leftForSleep.get(bot.username) ?? -Infinity) + RETRY_TICKS;
      return rested && isInTheWay() ? PRIORITY.leaving : null;
    },
    async run({ signal }) {
      teamwork.leftForSleep.set(bot.username, clock.now());
      memory.absence = {
        reason: 'I am logging out for a moment, so that the night can be skipped.',
        ticks: ABSENCE_TICKS,
      };
      bot.quit();
      await clock.wait(ABSENCE_TICKS, signal);
    },
  };
}
