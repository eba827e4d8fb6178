// Three bots with empty hands among monsters, on the two game-generated terrains of MINECREW_FIXTURES with herds added.
//   nightfall  an iron pickaxe, starting at nightfall
//   days       --days game days with a standing order; with --release DIR, that build's bots, idle, instead
//   guard      a guarded player who stands still outdoors from before nightfall until sunrise
//   creepers   --runs creepers sent one at a time at a bot beside `homestead`'s cabin
//   sleep      the time from a player lying down until the morning
//   elsewhere  one night in real time on your own server at --host, whose clock stands at nightfall
// Usage: npm run build && node dist/benchmarks/survival.js TRIAL [--runs N] [--first-seed N] [--difficulty hard]
//        [--days N] [--release DIR] [--host HOST] [--wounds]
import { parseArgs } from 'node:util';
import { cpuMs, describeLoad } from './machine.js';
import { creepers, sleep } from './survival/at-home.js';
import { elsewhere } from './survival/elsewhere.js';
import { days, guard, nightfall } from './survival/in-the-wild.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string' },
    'first-seed': { type: 'string', default: '1' },
    difficulty: { type: 'string', default: 'normal' },
    days: { type: 'string', default: '10' },
    release: { type: 'string' },
    host: { type: 'string' },
    wounds: { type: 'boolean', default: false },
  },
});
const TRIALS = new Map([
  ['nightfall', { trial: nightfall, runs: 20 }],
  ['days', { trial: days, runs: 5 }],
  ['guard', { trial: guard, runs: 10 }],
  ['creepers', { trial: creepers, runs: 20 }],
  ['sleep', { trial: sleep, runs: 5 }],
  ['elsewhere', { trial: elsewhere, runs: 1 }],
]);
const chosen = TRIALS.get(positionals[0] ?? '');
if (!chosen) throw new Error(`Name a trial: ${[...TRIALS.keys()].join(', ')}.`);
const seeds = Array.from(
  { length: Number(values.runs ?? chosen.runs) },
  (_, run) => Number(values['first-seed']) + run,
);
const summary = await chosen.trial({ ...values, seeds, days: Number(values.days) });
console.log(`${summary} (${(cpuMs() / 1000).toFixed(0)} s of processor, ${describeLoad()})`);
