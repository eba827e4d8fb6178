// Three bots on `meadow` with a usual goal and with ten times it, each in a new process that holds the server too.
// The whole of `meadow` has about 600 oak logs.
// Usage: npm run build && node dist/benchmarks/big-goal.js ["GOAL" ...]
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { cpuMs, describeLoad, scratchData } from './machine.js';

const given = process.argv.slice(2);
const goals = given.length > 0 ? given : ['64 cobblestone', '640 cobblestone', '56 oak logs', '560 oak logs'];
const [goal] = goals;
if (goal && goals.length === 1) {
  const crew = await startCrew(
    resolveConfig({ world: 'meadow', bots: 3, speed: 20, timeout: 7200, data: scratchData() }),
  );
  const began = cpuMs();
  const { status, reason, gameSeconds, rounds, journal } = await crew.result((await crew.submit(goal)).id);
  await crew.close();
  const cost = `${((cpuMs() - began) / 1000).toFixed(1)} s of processor, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB at most`;
  console.log(`${goal}: ${reason ?? status} in ${gameSeconds} game seconds and ${rounds} rounds; ${cost}`);
  console.log(`  journal of ${(statSync(journal).size / 1e6).toFixed(2)} MB (${describeLoad()})`);
} else {
  for (const one of goals) execFileSync(process.execPath, [import.meta.filename, one], { stdio: 'inherit' });
}
