// Goals for a player, each with one fault at a random moment, on a crew of real processes that lives on from goal
// to goal. Every goal is judged by the server's record of pick-ups. The seed chooses goals, faults and moments; how the
// processes interleave is not repeatable.
// Usage: npm run build && node dist/benchmarks/faults.js [GOALS] [SEED] [FIRST_GOAL]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { between, seededRandom } from '../src/domain/random.js';
import { FAULTS, type FaultName } from './faults/faults.js';
import { drawItems } from './faults/orders.js';
import { Hung, Rig } from './faults/rig.js';
import { MOMENTS, runTrial, type Finding, type Trial } from './faults/trial.js';

/** Freezes and lag spikes are in `outages.ts`. */
const SUDDEN = (Object.keys(FAULTS) as FaultName[]).filter((name) => !/frozen|lagging/.test(name));
const [total = 100, seed = 1, first = 1] = process.argv.slice(2).map(Number);

function trialOf(number: number): Trial {
  const random = seededRandom(seed, `goal ${number}`);
  const pick = <T>(choices: readonly T[]): T => choices[between(random, 0, choices.length - 1)] as T;
  const fault = pick(SUDDEN);
  // At any other moment, a goal may never miss the model.
  const moment = fault === 'model away' ? 'talk' : pick(MOMENTS);
  const { item, wanted: count } = drawItems(random);
  return { item, count, fault, moment, delay: between(random, 0, moment === 'work' ? 120 : 30) };
}

function judge({ count }: Trial, { verdicts, gained }: Finding): string {
  if (gained > count || verdicts.length > 1) return 'duplicated';
  return gained < count || verdicts[0]?.status !== 'met' ? 'lost' : 'exact';
}

const folder = mkdtempSync(path.join(tmpdir(), 'minecrew-faults-'));
const open = (number: number): Promise<Rig> =>
  Rig.open({ folder: path.join(folder, `from-${number}`), seed, remoteWorkers: true });
const tally: Record<string, Record<string, number>> = {};
let rig = await open(first);
let wrong = 0;

for (let number = first; number < first + total; number++) {
  const trial = trialOf(number);
  const began = performance.now();
  const finding = await runTrial(rig, trial).catch((error: unknown) => {
    if (!(error instanceof Hung)) throw error;
    console.error(error.message);
    return null;
  });
  const result = finding ? judge(trial, finding) : 'hung';
  const seconds = Math.round((performance.now() - began) / 1000);
  const verdicts = finding?.verdicts.map(({ status, reason }) => reason ?? status);
  console.log(JSON.stringify({ number, result, seconds, ...trial, ...finding, verdicts }));
  for (const name of [trial.fault, 'all']) {
    const row = (tally[name] ??= { goals: 0, midGoal: 0, exact: 0, lost: 0, hung: 0, duplicated: 0 });
    for (const column of ['goals', result, ...(finding?.midGoal ? ['midGoal'] : [])])
      row[column] = (row[column] ?? 0) + 1;
  }
  if (result !== 'exact') wrong += 1;
  if (finding) continue;
  await rig.close();
  rig = await open(number + 1);
}

await rig.close();
console.table(Object.fromEntries(Object.entries(tally).toSorted(([a], [b]) => a.localeCompare(b))));
if (wrong === 0) rmSync(folder, { recursive: true });
else console.error(`The journals are in ${folder}.`);
process.exit(wrong === 0 ? 0 : 1);
