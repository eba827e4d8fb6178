import { once } from 'node:events';
import mineflayer, { type Bot } from 'mineflayer';
import type { Crew } from '../src/app/crew.js';
import { clockedPhysics } from '../src/bots/physics.js';
import type { Clock } from '../src/domain/clock.js';
import type { JournalEvent } from '../src/domain/event.js';
import type { Verdict } from '../src/domain/goal.js';
import { describeEvent } from '../src/journal/index.js';

/** A player outside the crew: a stock client, but for walking by the game's clock. */
export async function joinWalker(port: number, username: string, clock: Clock): Promise<Bot> {
  const options = { host: '127.0.0.1', port, username, version: '1.21.4', auth: 'offline' } as const;
  const bot = mineflayer.createBot({ ...options, plugins: { physics: clockedPhysics(clock) } });
  await once(bot, 'spawn');
  return bot;
}

/** Walks round a square that starts where the player stands, until the returned function is called. */
export function walkSquare(player: Bot, side: number): () => void {
  const start = player.entity.position.clone();
  const corners = [start.offset(side, 0, 0), start.offset(side, 0, side), start.offset(0, 0, side), start];
  let reached = 0;
  const step = (): void => {
    const { x, z } = (corners[reached % corners.length] ?? start).minus(player.entity.position);
    if (Math.hypot(x, z) < 0.4) reached += 1;
    void player.look(Math.atan2(-x, -z), 0, true);
  };
  player.on('physicsTick', step).setControlState('forward', true);
  return () => player.off('physicsTick', step).setControlState('forward', false);
}

/** Gives an order in chat. Resolves, with all that has happened since, when the next goal ends. */
export function orderInChat(
  crew: Crew,
  player: Bot,
  line: string,
): Promise<{ events: JournalEvent[]; verdict: Verdict }> {
  const events: JournalEvent[] = [];
  return new Promise((resolve) => {
    const unsubscribe = crew.journal.subscribe((event) => {
      events.push(event);
      if (event.type !== 'goal-ended') return;
      unsubscribe();
      resolve({ events, verdict: event.verdict });
    });
    player.chat(line);
  });
}

export const transcript = (events: readonly JournalEvent[]): string =>
  events.flatMap((event) => describeEvent(event) ?? []).join('\n');
