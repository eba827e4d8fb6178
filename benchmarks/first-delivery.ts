// A crew's first delivery. Each run is a new practice server and three new bots, whose owner says `!goal 2 stick`
// as soon as they are in, and stands still.
// A run counts when the goal is met, no hand-over has failed, and the server has given the owner exactly two sticks.
// Usage: npm run build && node dist/benchmarks/first-delivery.js [RUNS] [SPEED] [FIRST_SEED]
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { startCrew } from '../src/app/crew.js';
import { resolveConfig } from '../src/config/config.js';
import { PICK_UP_DELAY_TICKS } from '../src/bots/windows/flight.js';
import { describeStock } from '../src/domain/stock.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { scratchData } from './machine.js';
import { joinWalker, orderInChat, transcript } from './owner.js';

const [runs = 300, speed = 20, firstSeed = 1] = process.argv.slice(2).map(Number);
const scratch = scratchData();

async function isDeliveredOnce(seed: number): Promise<boolean> {
  const data = path.join(scratch, String(seed));
  const config = resolveConfig({ world: 'flat', seed, speed, bots: 3, owners: ['Steve'], data });
  const world = buildWorld({ viewDistance: 2, trees: [{ at: [7, 0] }, { at: [-7, 2] }] }, seed);
  const crew = await startCrew(config, { world });
  const { practice, clock } = crew;
  if (!practice || !clock) throw new Error('There is no practice server.');
  const steve = await joinWalker(crew.server.port, 'Steve', clock);
  const { events, verdict } = await orderInChat(crew, steve, '!goal 2 stick');
  await clock.wait(2 * PICK_UP_DELAY_TICKS);
  const held = practice.inventoryOf('Steve');
  steve.end();
  await crew.close();

  const misjudged = events.some(
    (event) => event.type === 'task-ended' && !event.outcome.ok && event.outcome.reason === 'not-received',
  );
  if (verdict.status === 'met' && !misjudged && isDeepStrictEqual(held, { stick: 2 })) return true;
  console.log(`Seed ${seed}: Steve holds ${describeStock(held)}.`);
  console.log(transcript(events));
  return false;
}

let exact = 0;
for (let run = 0; run < runs; run++) exact += Number(await isDeliveredOnce(firstSeed + run));
console.log(`${exact} first deliveries of ${runs} were exact`);
process.exit(exact === runs ? 0 : 1);
