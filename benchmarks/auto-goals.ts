// `!goal auto` with three planner bots on `meadow`: the different items that they hold within 30 game minutes,
// and when each tier of tools is reached. The crew starts with nothing, and with no memories.
// Usage: npm run build && node dist/benchmarks/auto-goals.js [SEED] [MINUTES]
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { resolveConfig, startCrew } from '../src/index.js';

const [seed = 1, minutes = 30] = process.argv.slice(2).map(Number);
const timeout = minutes * 60;
const data = mkdtempSync(path.join(tmpdir(), 'minecrew-auto-'));
const crew = await startCrew(resolveConfig({ world: 'meadow', bots: 3, speed: 30, seed, timeout, data }));
console.log(`Journal: ${crew.journal.path}`);
const { reason, goals, items, missed } = await crew.auto().finally(() => crew.close());

const held = Object.entries(items).filter(([, seconds]) => seconds <= timeout);
console.log(`${reason} ${goals.met} of ${goals.total} goals met; missed: ${missed.join(', ') || 'nothing'}.`);
for (const [item, seconds] of held.filter(([name]) =>
  /^(iron|diamond)_(pickaxe|axe|shovel|sword)$/.test(name),
)) {
  console.log(`${item}: ${Math.round(seconds)} game seconds`);
}
for (let mark = 10; mark < minutes; mark += 10) {
  console.log(
    `${held.filter(([, seconds]) => seconds <= mark * 60).length} items after ${mark} game minutes`,
  );
}
console.log(`${held.length} items after ${minutes} game minutes: ${held.map(([item]) => item).join(' ')}`);
