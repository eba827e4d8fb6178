// How fast the dashboard opens and scrolls a journal of 100,000 events, made by repeating the goals of a real run.
// Each round has a new server and an empty browser cache.
// Usage: node bin/minecrew.js run bookshelf --world meadow --speed 10 && node dist/benchmarks/big-journal.js [RUN] [ROUNDS]
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startDashboard } from '../src/app/dashboard.js';
import { findRun, readJournal } from '../src/journal/index.js';
import { launchBrowser, quantile } from './browser.js';

const EVENTS = 100_000;
const FRAMES = 300;

const [run = 'last', rounds = 5] = process.argv.slice(2);
const events = repeated(readJournal(findRun('.minecrew', run).path));
const dataDir = mkdtempSync(path.join(tmpdir(), 'minecrew-'));
const file = path.join(dataDir, 'runs', 'big', 'events.jsonl');
mkdirSync(path.dirname(file), { recursive: true });
writeFileSync(file, events.map((event) => `${JSON.stringify(event)}\n`).join(''));
console.log(`${events.splice(0).length} events, ${(statSync(file).size / 1e6).toFixed(1)} MB`);

const browser = await launchBrowser();
try {
  const opens = [];
  for (let round = 1; round <= Number(rounds); round++) {
    const dashboard = await startDashboard({ port: 0, dataDir });
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
    await page.goto(`${dashboard.url}#/runs/big?tab=events`, { waitUntil: 'commit' });
    const opened = (last) => document.querySelector(`.row[href$="=${last}"]`) && performance.now();
    opens.push(await (await page.waitForFunction(opened, EVENTS)).jsonValue());
    const frames = await page.evaluate(scroll, FRAMES);
    const [median, slow] = [0.5, 0.95].map((share) => quantile(frames, share).toFixed(1));
    console.log(
      `round ${round}: open in ${opens.at(-1).toFixed(0)} ms; scrolling frames: median ${median} ms, 95th percentile ${slow} ms`,
    );
    await page.close();
    await dashboard.close();
  }
  console.log(`median: open in ${quantile(opens, 0.5).toFixed(0)} ms`);
} finally {
  await browser.close();
  rmSync(dataDir, { recursive: true });
}

/** In the page: scrolls up by five rows a frame, and gives each frame's milliseconds. */
async function scroll(count) {
  const list = document.querySelector('.event-list');
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < count;) {
    list.scrollTop -= 140;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

function repeated(source) {
  const first = source.findIndex((event) => event.type === 'goal-queued');
  if (first < 0) throw new Error('That run has no goal to repeat.');
  const body = source.slice(first, source.findLastIndex((event) => event.type === 'goal-ended') + 1);
  const all = source.slice(0, first);
  for (let lap = 0; all.length < EVENTS; lap++) {
    for (const event of body.slice(0, EVENTS - all.length)) {
      const goal = event.goal && `${event.goal}-${lap}`;
      const spec = event.spec && { ...event.spec, id: `${event.spec.id}-${lap}` };
      all.push({ ...event, seq: all.length + 1, time: event.time + lap * body.at(-1).time, goal, spec });
    }
  }
  return all;
}
