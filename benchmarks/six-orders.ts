// Six different orders given at once to six bots on `meadow`, against each given alone to one bot.
// Usage: npm run build && node dist/benchmarks/six-orders.js [SEED...]
import { startCrew } from '../src/app/crew.js';
import { median } from '../src/bench/summary.js';
import { resolveConfig } from '../src/config/config.js';
import { scratchData } from './machine.js';

const ORDERS = [
  '12 oak logs',
  '16 cobblestone',
  '12 sugar cane',
  '3 leather',
  '4 white wool',
  '1 stone pickaxe',
];
const seeds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 2, 3, 4, 5];

/** Game seconds from the first order until the last is met. */
async function play(orders: readonly string[], seed: number): Promise<number> {
  const settings = { world: 'meadow', seed, bots: orders.length, speed: 100, data: scratchData() };
  const crew = await startCrew(resolveConfig(settings));
  const times: number[] = [];
  crew.journal.subscribe(({ type, time }) => {
    if (type === 'goal-started' || type === 'goal-ended') times.push(time);
  });
  const goals = await Promise.all(orders.map((order) => crew.submit(order)));
  const results = await Promise.all(goals.map(({ id }) => crew.result(id)));
  await crew.close();
  return results.every(({ status }) => status === 'met') ? Math.max(...times) - Math.min(...times) : Infinity;
}

const ratios: number[] = [];
for (const seed of seeds) {
  const together = await play(ORDERS, seed);
  let slowest = 0;
  for (const order of ORDERS) slowest = Math.max(slowest, await play([order], seed));
  console.log(
    `seed ${seed}: ${together.toFixed(1)} s together, ${slowest.toFixed(1)} s for the slowest alone`,
  );
  ratios.push(together / slowest);
}
console.log(`Median: ${median(ratios)?.toFixed(2)} times the slowest alone.`);
