// Small goals for a player, one after another, with server, bots and coordinator in one process. Each goal takes a
// craft, a hand-over between bots and a delivery; every tenth takes digging instead. After every tenth of the goals
// the heap is collected and measured, and listeners, handles and Redis keys are counted.
// Bots keep 200 memories, not 5,000, so that this store too fills within the run.
// Usage: npm run build && node --expose-gc dist/benchmarks/soak.js [GOALS]
import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getHeapCodeStatistics } from 'node:v8';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { countOf, type Stock } from '../src/domain/stock.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { connectRedis } from '../src/queue/connection.js';
import { provideRedis } from '../src/queue/index.js';
import { Player } from './faults/player.js';

const total = Number(process.argv[2] ?? 500);
if (!gc) throw new Error('Start Node with --expose-gc.');

/** Every emitter that has been listened to, for as long as it lives. */
const emitters = new Set<WeakRef<EventEmitter>>();
const known = new WeakSet<EventEmitter>();
// oxlint-disable-next-line typescript/unbound-method
const { on } = EventEmitter.prototype;
EventEmitter.prototype.on = EventEmitter.prototype.addListener = function (this: EventEmitter, ...args) {
  if (!known.has(this)) emitters.add(new WeakRef(this));
  known.add(this);
  return on.apply(this, args);
};

function countListeners(): number {
  let count = 0;
  for (const reference of emitters) {
    const emitter = reference.deref();
    if (!emitter) emitters.delete(reference);
    else for (const name of emitter.eventNames()) count += emitter.listenerCount(name);
  }
  return count;
}

const data = mkdtempSync(path.join(tmpdir(), 'minecrew-soak-'));
const provided = await provideRedis({ dataDir: data });
const redis = await connectRedis(provided.url);
const config = resolveConfig({
  world: 'flat',
  bots: 2,
  speed: 100,
  memoryLimit: 200,
  data,
  redis: provided.url,
});
const crew = await startCrew(config, { world: buildWorld({ viewDistance: 2 }, config.seed) });
const { practice: server } = crew;
if (!server) throw new Error('The crew has no practice server.');
const player = new Player(server.port);
await player.join();

const samples: Record<string, number>[] = [];
const megabytes = (bytes: number): number => Math.round(bytes / 1e5) / 10;
let exact = 0;

for (let number = 1; number <= total; number++) {
  const [item, count] = number % 10 === 0 ? ['dirt', 1] : ['torch', 4];
  if (item === 'torch') {
    server.give(number % 2 ? 'Alice' : 'Bob', { coal: 1 });
    server.give(number % 2 ? 'Bob' : 'Alice', { stick: 1 });
    await crew.clock?.wait(3);
  }
  const held = (): number => countOf(server.inventoryOf(player.name), item);
  const [before, items] = [held(), { [item]: count } satisfies Stock];
  const goal = await crew.submit({ items, destination: { kind: 'player', name: player.name } });
  const { status, reason } = await crew.result(goal.id);
  if (status === 'met' && held() === before + count) exact += 1;
  else console.error(`Goal ${number}: ${reason ?? status}, and the player gained ${held() - before}.`);
  // The player's inventory would be full after some 600 goals.
  server.confiscate(player.name, [item]);
  if (number % Math.ceil(total / 10) !== 0) continue;

  gc();
  const { heapUsed, rss } = process.memoryUsage();
  const code = getHeapCodeStatistics();
  samples.push({
    goals: number,
    exact,
    heapMB: megabytes(heapUsed),
    // V8 goes on compiling as ever more functions turn hot.
    lessCodeMB: megabytes(heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size),
    rssMB: megabytes(rss),
    listeners: countListeners(),
    handles: process.getActiveResourcesInfo().length,
    redisKeys: await redis.dbsize(),
    redisMB: megabytes(Number(/used_memory:(\d+)/.exec(await redis.info('memory'))?.[1])),
  });
  console.error(JSON.stringify(samples.at(-1)));
}

console.table(samples);
redis.disconnect();
await crew.close();
await provided.close();
if (exact === total) rmSync(data, { recursive: true });
else console.error(`The journal is ${crew.journal.path}.`);
process.exit(exact === total ? 0 : 1);
