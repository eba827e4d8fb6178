// A player's first order on Minestom: see test/minestom/first-order.ts. Each run is a new server and a new crew.
// A run counts when the goal is met and the player holds exactly what was asked for, by its client and by the server.
// Usage: npm run build && node dist/benchmarks/minestom.js [--runs 10] [--first-seed 1] [--speed 4]
//          [--version 26.1] [--spread 0] [--hasty] [--verbose]
import path from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { describeStock } from '../src/domain/stock.js';
import { firstOrder, ORDERED } from '../test/minestom/first-order.js';
import { RELEASES, startMinestom } from '../test/minestom/minestom.js';
import { scratchData } from './machine.js';
import { transcript } from './owner.js';

const { values: flags } = parseArgs({
  options: {
    runs: { type: 'string', default: '10' },
    'first-seed': { type: 'string', default: '1' },
    speed: { type: 'string', default: '4' },
    version: { type: 'string', multiple: true, default: Object.keys(RELEASES) },
    spread: { type: 'string', multiple: true, default: ['5', '0'] },
    hasty: { type: 'boolean', default: false },
    verbose: { type: 'boolean', default: false },
  },
});
const runs = Number(flags.runs);
const scratch = scratchData();

async function isDelivered(version: string, spread: number, seed: number): Promise<boolean> {
  const server = await startMinestom(version, {
    seed,
    spread,
    speed: Number(flags.speed),
    hasty: flags.hasty,
  });
  const data = path.join(scratch, `${version}-${spread}-${seed}`);
  const { events, held } = await firstOrder(server, version, { data }).finally(server.stop);
  const met = events.some((event) => event.type === 'goal-ended' && event.verdict.status === 'met');
  const exact = met && held.every((stock) => isDeepStrictEqual(stock, ORDERED));
  const setbacks = events.filter(
    (event) => event.type === 'task-ended' && !event.outcome.ok && event.outcome.reason !== 'cancelled',
  );
  console.log(`  seed ${seed}: ${met ? 'met' : 'not met'}, Steve holds ${describeStock(held[1])}`);
  const shown = exact && !flags.verbose ? setbacks : events;
  if (shown.length > 0) console.log(transcript(shown));
  return exact;
}

for (const version of flags.version) {
  for (const spread of flags.spread.map(Number)) {
    let delivered = 0;
    for (let run = 0; run < runs; run++)
      delivered += Number(await isDelivered(version, spread, Number(flags['first-seed']) + run));
    console.log(
      `${version}, spawning ${spread ? `within ${spread} blocks` : 'on one spot'}: ${delivered} of ${runs}`,
    );
    if (delivered < runs) process.exitCode = 1;
  }
}
process.exit();
