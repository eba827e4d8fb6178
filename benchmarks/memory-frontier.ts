// "1 bookshelf" on `frontier` for each seed: a first visit, a second that remembers it, then `frontier-moved` with those
// memories, which are wrong there, and `frontier-moved` with none.
// Usage: npm run build && node dist/benchmarks/memory-frontier.js [SEED...]
import { startCrew } from '../src/app/crew.js';
import { median } from '../src/bench/summary.js';
import { resolveConfig } from '../src/config/config.js';
import { scratchData } from './machine.js';

const seeds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 2, 3, 4, 5];

async function play(world: string, seed: number, data: string): Promise<number> {
  const crew = await startCrew(resolveConfig({ world, seed, speed: 100, data }));
  const { status, gameSeconds } = await crew.result((await crew.submit('1 bookshelf')).id);
  await crew.close();
  return status === 'met' ? gameSeconds : Infinity;
}

const times: number[][] = [];
for (const seed of seeds) {
  const data = scratchData();
  const row = [
    await play('frontier', seed, data),
    await play('frontier', seed, data),
    await play('frontier-moved', seed, data),
    await play('frontier-moved', seed, scratchData()),
  ];
  const [first, second, stale, none] = row.map((seconds) => seconds.toFixed(0));
  console.log(
    `seed ${seed}: first ${first} s, second ${second} s; moved: ${stale} s with memories, ${none} s without`,
  );
  times.push(row);
}
const [first = NaN, second = NaN, stale = NaN, none = NaN] = [0, 1, 2, 3].map(
  (column) => median(times.map((row) => row[column] ?? NaN)) ?? NaN,
);
const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;
console.log(
  `Medians: a second visit takes ${percent(second / first)} of the first, and stale memories ${percent(stale / none)} of none.`,
);
