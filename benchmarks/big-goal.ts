// Three bots on `meadow` with a usual goal and with ten times it, each in a new process that holds the server too.
// Then the time to read each run's journal and find its conduct, as `minecrew conduct` does.
// Usage: npm run build && node dist/benchmarks/big-goal.js ["GOAL" ...]
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolveConfig } from '../src/app/config.js';
import { startCrew } from '../src/app/crew.js';
import { findConduct } from '../src/conduct/find-conduct.js';
import { readJournal } from '../src/journal/index.js';
import { cpuMs, describeLoad, scratchData } from './machine.js';

const given = process.argv.slice(2);
const goals = given.length > 0 ? given : ['64 oak logs', '640 oak logs'];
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
  const reading = cpuMs();
  const events = readJournal(journal);
  findConduct(events);
  const size = `${events.length} events, ${(statSync(journal).size / 1e6).toFixed(2)} MB`;
  console.log(
    `  journal: ${size}, read and judged in ${(cpuMs() - reading).toFixed(0)} ms (${describeLoad()})`,
  );
} else {
  for (const one of goals) execFileSync(process.execPath, [import.meta.filename, one], { stdio: 'inherit' });
}
