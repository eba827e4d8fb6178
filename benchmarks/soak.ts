// Standing orders for game hours on end, with server, bots, coordinator and dashboard in one process, as fast as it can.
// Every five minutes the player empties the chest that is kept stocked, and every hour calls the bots out over land
// that they have never seen, from which the orders bring them back. After each hour the heap is collected and measured.
// Usage: npm run build && node --expose-gc dist/benchmarks/soak.js [GAME_HOURS]
import { getHeapCodeStatistics } from 'node:v8';
import { startCrew } from '../src/app/crew.js';
import { resolveConfig } from '../src/config/config.js';
import { TICKS_PER_SECOND } from '../src/domain/clock.js';
import { distance } from '../src/domain/position.js';
import { countOf } from '../src/domain/stock.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { Player } from './faults/player.js';
import { WOOD } from './faults/rig.js';
import { cpuMs, scratchData } from './machine.js';

const HOUR = 3600 * TICKS_PER_SECOND;
const EMPTYINGS = 12;
const TRIP_BLOCKS = 450;
/** Radians. Turning by it, no trip follows an earlier one. */
const GOLDEN_ANGLE = 2.4;
const CHEST = { x: -4, y: 64, z: 4 };
const STICKS = 4;
const ALLOWED_GROWTH = 0.1;

const hours = Number(process.argv[2] ?? 24);
if (!gc) throw new Error('Start Node with --expose-gc.');

const home = buildWorld({
  ...WOOD,
  containers: [
    { at: [CHEST.x, CHEST.y, CHEST.z], items: {} },
    { at: [4, 64, 5], items: {} },
  ],
  fills: [
    { from: [2, 63, -4], to: [4, 63, -2], block: 'farmland[moisture=7]' },
    { from: [2, 64, -4], to: [4, 64, -2], block: 'carrots[age=7]' },
  ],
  allow: [{ at: [4, 5], radius: 2 }],
});
// Beyond the wood every chunk is the same one, so that the server's share of the heap does not grow with the trips.
const plain = buildWorld({}).column(1, 1);
const world = { ...home, column: (x: number, z: number) => home.column(x, z) ?? plain };
const config = resolveConfig({
  world: 'flat',
  bots: 2,
  speed: 1000,
  data: scratchData(),
  dashboardPort: 0,
  tidy: true,
});
const crew = await startCrew(config, { world, resume: true });
const { practice: server, clock } = crew;
if (!server || !clock) throw new Error('The crew has no practice server.');
const player = new Player(server.port);
await player.join();

const walks = config.names.map((name) => ({ name, at: server.positionOf(name), blocks: 0 }));
clock.onTick(() => {
  if (clock.now() % TICKS_PER_SECOND !== 0) return;
  for (const walk of walks) {
    walk.blocks += distance(walk.at, server.positionOf(walk.name));
    walk.at = server.positionOf(walk.name);
  }
});
let failures = 0;
crew.journal.subscribe((event) => {
  if (event.type !== 'goal-ended' || event.verdict.status === 'met') return;
  failures += 1;
  console.error(event.verdict.reason);
});
await crew.submit(`keep ${STICKS} sticks in chest at ${CHEST.x} ${CHEST.y} ${CHEST.z}`);
await crew.submit('keep farming at 3 64 -3 radius 3');

const samples = [];
for (let hour = 1; hour <= hours; hour++) {
  const began = clock.now();
  let refills = 0;
  for (let turn = 1; turn <= EMPTYINGS; turn++) {
    const [x, z] = [Math.cos, Math.sin].map((part) => Math.round(TRIP_BLOCKS * part(hour * GOLDEN_ANGLE)));
    if (turn === 2) await crew.submit(`come ${x} 64 ${z}`);
    server.empty(CHEST);
    await clock.wait(began + (turn * HOUR) / EMPTYINGS - clock.now());
    if (countOf(server.contentsAt(CHEST), 'stick') === STICKS) refills += 1;
  }
  gc();
  samples.push({
    hour,
    heapMB: Math.round(process.memoryUsage().heapUsed / 1e5) / 10,
    // A part of the heap, which grows as ever more functions turn hot.
    codeMB: Math.round(getHeapCodeStatistics().code_and_metadata_size / 1e5) / 10,
    refills,
    harvests: server.record.broken.filter(
      ({ block, tick }) => block === 'carrots' && tick > server.tick() - HOUR,
    ).length,
    leastTravelled: Math.round(Math.min(...walks.map(({ blocks }) => blocks))),
    handles: process.getActiveResourcesInfo().length,
    cpuSeconds: Math.round(cpuMs() / 1000),
  });
  console.error(JSON.stringify(samples.at(-1)));
}

console.table(samples);
const growth = (samples.at(-1)?.heapMB ?? 0) / (samples[1]?.heapMB ?? Number.NaN) - 1;
console.log(`From hour 2 to hour ${hours} the heap changed by ${(100 * growth).toFixed(1)}%.`);
player.leave();
await crew.close();
const hasWorked = failures === 0 && samples.every(({ refills, harvests }) => refills > 0 && harvests > 0);
process.exit(hasWorked && growth <= ALLOWED_GROWTH ? 0 : 1);
