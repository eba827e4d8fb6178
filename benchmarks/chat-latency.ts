// Wall time from a player's `!goal` to the first answer that it hears, and to the first bot that it sees move a
// tenth of a block. Three bots on `meadow` at speed 1. Each seed is a new process's first goal, so nothing is warm.
// Usage: npm run build && node dist/benchmarks/chat-latency.js [SEEDS]
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mineflayer from 'mineflayer';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { describeLoad, scratchData } from './machine.js';
import { quantile } from './workshop.js';

const GOALS = ['1 bookshelf', '1 iron pickaxe', '2 paper', '1 painting', '32 oak logs'];
const SETTLE_MS = 3000;

async function measure(seed: number): Promise<[answer: number, move: number]> {
  const config = resolveConfig({ world: 'meadow', seed, bots: 3, data: scratchData() });
  const crew = await startCrew(config);
  const player = mineflayer.createBot({
    ...crew.server,
    username: 'Steve',
    auth: 'offline',
    version: '1.21.4',
  });
  await once(player, 'spawn');
  await sleep(SETTLE_MS);
  const places = new Map(config.names.map((name) => [name, player.players[name]?.entity.position.clone()]));
  const start = performance.now();
  const answer = new Promise<number>((resolve) =>
    player.on('chat', (from) => {
      if (places.has(from)) resolve(performance.now() - start);
    }),
  );
  const move = new Promise<number>((resolve) =>
    player.on('entityMoved', ({ username = '', position }) => {
      if ((places.get(username)?.xzDistanceTo(position) ?? 0) > 0.1) resolve(performance.now() - start);
    }),
  );
  player.chat(`!goal ${GOALS[(seed - 1) % GOALS.length]}`);
  return Promise.all([answer, move]).finally(() => crew.close());
}

const [seeds = '5', only] = process.argv.slice(2);
if (only) {
  console.log(JSON.stringify(await measure(Number(only))));
} else {
  const runs = Array.from({ length: Number(seeds) }, (_, index) => {
    const printed = execFileSync(process.execPath, [import.meta.filename, seeds, `${index + 1}`]);
    return JSON.parse(printed.toString()) as number[];
  });
  for (const [index, what] of ['first answer', 'first bot moving'].entries()) {
    const times = runs.map((run) => Math.round(run[index] ?? NaN));
    console.log(`${what}: median ${quantile(times, 0.5)} ms of ${times.join(', ')} (${describeLoad()})`);
  }
}
process.exit();
