// The time that one tick of the practice server takes with 3 players and 60 animals round them.
// Usage: npm run build && node dist/benchmarks/practice-tick.js
import { once } from 'node:events';
import { setImmediate as socketsPolled } from 'node:timers/promises';
import protocol from 'minecraft-protocol';
import type { Clock } from '../src/domain/clock.js';
import { startPracticeServer } from '../src/practice/practice-server.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { PRACTICE_VERSION } from '../src/practice/world/world.js';

const WARM_UP_TICKS = 2000;
const TICKS = 10_000;

let now = 0;
let tick = (): void => {};
const clock: Clock = {
  now: () => now,
  onTick(listener) {
    tick = listener;
    return () => {};
  },
  wait: () => Promise.reject(new Error('The server never waits on its clock.')),
};
const animals = ['cow', 'sheep', 'chicken'].map((type) => ({ type, at: [0, 0], count: 20, radius: 16 }));
const server = await startPracticeServer({ world: buildWorld({ animals }), clock, seed: 1 });
for (const username of ['Alice', 'Bob', 'Charlie']) {
  const client = protocol.createClient({
    host: '127.0.0.1',
    port: server.port,
    username,
    version: PRACTICE_VERSION,
  });
  await once(client, 'update_health');
}

const times: number[] = [];
while (++now <= WARM_UP_TICKS + TICKS) {
  const start = performance.now();
  tick();
  // The sockets are written to in a microtask.
  await Promise.resolve();
  if (now > WARM_UP_TICKS) times.push(performance.now() - start);
  await socketsPolled();
}
await server.close();
times.sort((a, b) => a - b);
const ms = (share: number): string | undefined => times[Math.floor(TICKS * share)]?.toFixed(3);
console.log(`${TICKS} ticks: median ${ms(0.5)} ms, 99th percentile ${ms(0.99)} ms`);
