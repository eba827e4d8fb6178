// Kills, freezes and lag spikes of the coordinator, a worker, Redis and the game server, several to an order, on crews
// of real processes that live on from order to order. The seed chooses orders, faults and moments; how the processes
// interleave is not repeatable. Crews run side by side, because they mostly wait.
// Usage: npm run build && node dist/benchmarks/outages.js [FAULTS] [SEED] [CREWS] [KINDS_OF_ORDER, as a pattern]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { seededRandom } from '../src/domain/random.js';
import { ORDERS, type OrderName } from './faults/orders.js';
import { Hung, Rig } from './faults/rig.js';
import { drawBlows, runEpisode, type Episode } from './faults/storm.js';

/** More would run a world out of trees. */
const ORDERS_A_WORLD = 60;

const [total = 1000, seed = 1, crews = 4] = process.argv.slice(2, 5).map(Number);
const kinds = (Object.keys(ORDERS) as OrderName[]).filter((kind) => kind.match(process.argv[5] ?? ''));
const folder = mkdtempSync(path.join(tmpdir(), 'minecrew-outages-'));
const byOrder: Record<string, Record<string, number>> = {};
const byFault: Record<string, Record<string, number>> = {};
let [numbered, faults, wrong] = [0, 0, 0];

function tally(kind: string, result: string, struck: Episode['struck']): void {
  for (const name of [kind, 'all']) {
    const row = (byOrder[name] ??= {
      orders: 0,
      faults: 0,
      exact: 0,
      lost: 0,
      revived: 0,
      failed: 0,
      twice: 0,
      hung: 0,
    });
    for (const [column, more] of Object.entries({ orders: 1, faults: struck.length, [result]: 1 }))
      row[column] = (row[column] ?? 0) + more;
  }
  for (const { fault, seconds } of struck) {
    const { count = 0, longest = 0 } = byFault[fault] ?? {};
    byFault[fault] = { count: count + 1, longest: Math.max(longest, seconds) };
  }
  faults += struck.length;
  if (result !== 'exact') wrong += 1;
}

/** Until the count is reached, the trees run low or something goes wrong. */
async function runCrew(): Promise<void> {
  const home = mkdtempSync(path.join(folder, 'crew-'));
  const rig = await Rig.open({ folder: home, seed, remoteWorkers: true, flags: { mind: 'planner' } });
  for (let given = 0; given < ORDERS_A_WORLD && faults < total; given++) {
    const number = numbered++;
    const random = seededRandom(seed, `order ${number}`);
    const kind = kinds[number % kinds.length] as OrderName;
    const order = await ORDERS[kind](rig, random);
    const blows = drawBlows(random);
    const began = performance.now();
    const episode = await runEpisode(rig, order, blows).catch((error: unknown) => {
      if (!(error instanceof Hung)) throw error;
      return { result: 'hung', struck: [], complaints: [error.message], blows };
    });
    const { result, struck } = episode;
    tally(kind, result, struck);
    const seconds = Math.round((performance.now() - began) / 1000);
    const details = result !== 'exact' && { ...episode, journal: rig.journalPath };
    console.log(
      JSON.stringify({ number, order: order.line, result, faults: struck.length, seconds, ...details }),
    );
    if (details) break;
  }
  await rig.close();
}

await Promise.all(
  Array.from({ length: crews }, async () => {
    while (faults < total && wrong < total / 10) await runCrew();
  }),
);
for (const table of [byFault, byOrder])
  console.table(Object.fromEntries(Object.entries(table).toSorted(([a], [b]) => a.localeCompare(b))));
if (wrong === 0) rmSync(folder, { recursive: true });
process.exit(wrong === 0 ? 0 : 1);
