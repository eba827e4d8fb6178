// Processor time and memory to read a journal, fold its goals and find its conduct, as a restart and
// `minecrew conduct` do: a real run's, and its goals repeated 10, 100 and 1,000 times. Each in a new process.
// Usage: npm run build && node dist/benchmarks/long-journal.js PATH/events.jsonl
import { execFileSync } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { findConduct } from '../src/conduct/find-conduct.js';
import { goalsOf, readJournal } from '../src/journal/index.js';
import { cpuMs, scratchData } from './machine.js';

const [source = '', mode] = process.argv.slice(2);
const began = cpuMs();
const events = readJournal(source);
if (mode === 'measure') {
  const found = `${goalsOf(events).length} goals, ${findConduct(events).length} findings`;
  const cost = `${(cpuMs() - began).toFixed(0)} ms, ${Math.round(process.resourceUsage().maxRSS / 1024)} MB at most`;
  console.log(`${events.length} events, ${(statSync(source).size / 1e6).toFixed(1)} MB, ${found}: ${cost}`);
} else {
  const file = path.join(scratchData(), 'events.jsonl');
  const first = events.findIndex(({ type }) => type === 'goal-queued');
  const span = events.at(-1)?.time ?? 0;
  let seq = 0;
  for (let lap = 1; lap <= 1000; lap++) {
    const lines = events
      .slice(lap === 1 ? 0 : first)
      .filter(({ type }) => type !== 'run-ended')
      .map((event) => {
        const goal = event.goal && `${event.goal}-${lap}`;
        const spec = event.type === 'goal-queued' ? { ...event.spec, id: goal } : undefined;
        return `${JSON.stringify({ ...event, seq: ++seq, time: event.time + (lap - 1) * span, goal, spec })}\n`;
      });
    appendFileSync(file, lines.join(''));
    if (Number.isInteger(Math.log10(lap)))
      execFileSync(process.execPath, [import.meta.filename, file, 'measure'], { stdio: 'inherit' });
  }
}
