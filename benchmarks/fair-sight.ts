// Three bots with empty hands and fair sight get a pickaxe within 30 game minutes, on the two game-generated terrains
// of MINECREW_FIXTURES with herds added, from a server that hides its ores.
// Usage: npm run build && node dist/benchmarks/fair-sight.js iron|diamond [--runs N] [--first-seed N]
//        [--difficulty peaceful] [--anti-xray fake] [--sight all]
import { parseArgs } from 'node:util';
import { median } from '../src/bench/summary.js';
import { cpuMs, describeLoad } from './machine.js';
import { wildWorld } from './survival/in-the-wild.js';
import { countDeaths, startOuting } from './survival/outing.js';

const LIMIT_SECONDS = 1800;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '20' },
    'first-seed': { type: 'string', default: '1' },
    difficulty: { type: 'string', default: 'normal' },
    'anti-xray': { type: 'string', default: 'hide' },
    sight: { type: 'string', default: 'fair' },
  },
});
const goal = `1 ${positionals[0] ?? 'iron'} pickaxe`;
const runs = Number(values.runs);
const times: number[] = [];
let deaths = 0;
for (let run = 0; run < runs; run++) {
  const seed = Number(values['first-seed']) + run;
  const world = await wildWorld(seed, 0, values, { antiXray: values['anti-xray'] });
  const { crew, server } = await startOuting(world, seed, 3, { sight: values.sight, timeout: LIMIT_SECONDS });
  const { status, reason, gameSeconds } = await crew.result((await crew.submit(goal)).id);
  console.log(
    `seed ${seed}, ${world.name}: ${reason ?? status} in ${gameSeconds} game seconds, ${server.record.broken.length} blocks broken`,
  );
  if (status === 'met' && gameSeconds <= LIMIT_SECONDS) times.push(gameSeconds);
  deaths += countDeaths(server, { wounds: false }).length;
  await crew.close();
}
console.log(
  `${goal} in ${times.length} of ${runs} runs, in a median of ${median(times) ?? 'no'} game seconds, with ${deaths} deaths (${(cpuMs() / 1000).toFixed(0)} s of processor, ${describeLoad()})`,
);
