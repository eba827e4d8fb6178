import { onTestFinished } from 'vitest';
import { resolveConfig } from '../../src/config/config.js';
import { startCrew, type Crew } from '../../src/app/crew.js';
import { readJournal } from '../../src/journal/index.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { joinBot } from './practice.js';
import { redisUrl, uniqueCrew } from './redis.js';
import { scratchFolder } from './scratch.js';

/** A whole crew on a scenario (or on `settings.world`), closed when the test ends. */
export async function startTestCrew(scenario, settings = {}, options = {}): Promise<Crew> {
  const defaults = { world: 'flat', speed: 40, data: scratchFolder(), redis: redisUrl(), crew: uniqueCrew() };
  const config = resolveConfig({ ...defaults, ...settings });
  const world = scenario ? buildWorld({ viewDistance: 3, ...scenario }, config.seed) : undefined;
  const crew = await startCrew(config, { world, ...options });
  onTestFinished(() => crew.close());
  return crew;
}

export async function pursue(crew: Crew, goal) {
  return crew.result((await crew.submit(goal)).id);
}

export function eventsOf(crew: Crew, type?: string): any[] {
  return readJournal(crew.journal.path).filter((event) => !type || event.type === type);
}

/** A stock Mineflayer client that keeps what the others say. */
export async function joinPlayer(crew: Crew, name = 'Steve') {
  const bot = await joinBot(crew.server.port, name);
  const heard: { from: string; text: string; whisper: boolean }[] = [];
  for (const event of ['chat', 'whisper'] as const) {
    bot.on(event, (from, text) => {
      if (from !== name) heard.push({ from, text, whisper: event === 'whisper' });
    });
  }
  const count = (item) =>
    bot.inventory.items().reduce((sum, stack) => sum + (stack.name === item ? stack.count : 0), 0);
  return { bot, heard, count, texts: () => heard.map(({ text }) => text) };
}
