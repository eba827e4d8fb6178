// "1 bookshelf" on `frontier` for each seed, with one data folder: a first run, a second that remembers it, and a
// third on `frontier-moved`, where what the crew remembers is wrong.
// Usage: npm run build && node dist/benchmarks/memory-frontier.js [SEED...]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { GoalResult } from '../src/app/results.js';
import { packagePath } from '../src/domain/package-path.js';

const seeds = process.argv.length > 2 ? process.argv.slice(2) : ['1', '2', '3', '4', '5'];

function play(world: string, seed: string, data: string): GoalResult {
  const args = [
    'run',
    '1 bookshelf',
    '--world',
    world,
    '--seed',
    seed,
    '--speed',
    '50',
    '--data',
    data,
    '--json',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, [packagePath('bin', 'minecrew.js'), ...args], {
    encoding: 'utf8',
  });
  const result = JSON.parse(stdout) as GoalResult;
  if (!('status' in result)) throw new Error(stderr);
  return result;
}

const describe = ({ status, gameSeconds }: GoalResult): string => `${status} in ${gameSeconds.toFixed(0)} s`;
const ratios = seeds.map((seed) => {
  const data = mkdtempSync(path.join(tmpdir(), 'minecrew-memory-'));
  try {
    const first = play('frontier', seed, data);
    const second = play('frontier', seed, data);
    const moved = play('frontier-moved', seed, data);
    const ratio =
      first.status === 'met' && second.status === 'met' ? second.gameSeconds / first.gameSeconds : Infinity;
    console.log(
      `seed ${seed}: first ${describe(first)}, second ${describe(second)} (${(ratio * 100).toFixed(0)}%), moved ${describe(moved)}`,
    );
    return ratio;
  } finally {
    rmSync(data, { recursive: true });
  }
});
const median = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 2)] ?? NaN;
console.log(`The second run takes a median ${(median * 100).toFixed(0)}% of the first one's game time.`);
