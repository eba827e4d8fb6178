// Crafting 64 planks from 16 logs at 100 ms latency: the craft skill against Mineflayer's own `bot.craft`.
// Both play on one practice server in real time, in turns, and are timed until the server holds the planks.
// Usage: npm run build && node dist/benchmarks/crafting.js [RUNS]
import { once } from 'node:events';
import mineflayer from 'mineflayer';
import { countOf } from '../src/domain/stock.js';
import { openWorkshop, quantile } from './workshop.js';

const runs = Number(process.argv[2] ?? 5);
const shop = await openWorkshop({}, { speed: 1, latencyMs: 100 });
const { server, clock } = shop;
const ours = await shop.hire({});
const stock = mineflayer.createBot({
  host: '127.0.0.1',
  port: server.port,
  username: 'Stock',
  auth: 'offline',
});
await once(stock, 'spawn');

async function timed(name: string, craft: () => Promise<unknown>): Promise<number> {
  const planks = (): number => countOf(server.inventoryOf(name), 'oak_planks');
  const wanted = planks() + 64;
  server.give(name, { oak_log: 16 });
  await clock.wait(20);
  const start = performance.now();
  await craft();
  for (let ticks = 0; planks() < wanted; ticks++) {
    if (ticks > 20) throw new Error(`${name} is ${wanted - planks()} planks short`);
    await clock.wait(1);
  }
  return Math.round(performance.now() - start);
}

function craftAsShipped(): Promise<void> {
  const [recipe] = stock.recipesFor(stock.registry.itemsByName['oak_planks']?.id ?? -1, null, 64, null);
  if (!recipe) throw new Error('Mineflayer knows no recipe for planks');
  return stock.craft(recipe, 16);
}

const times = { skill: [] as number[], stock: [] as number[] };
for (let run = 0; run < runs; run++) {
  times.skill.push(await timed(ours.name, () => ours.run({ skill: 'craft', item: 'oak_planks', count: 64 })));
  times.stock.push(await timed(stock.username, craftAsShipped));
}
console.log(`craft skill: ${times.skill.join(', ')} ms`);
console.log(`bot.craft:   ${times.stock.join(', ')} ms`);
console.log(`ratio of medians: ${(quantile(times.stock, 0.5) / quantile(times.skill, 0.5)).toFixed(1)}`);
await shop.stop();
