import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { BenchFolder } from '../../src/bench/bench-folder.js';
import { brokeDown, unplayed } from '../../src/bench/result.js';
import { runTrials } from '../../src/bench/run-trials.js';
import type { BenchTask } from '../../src/bench/task.js';
import { planTrials } from '../../src/bench/trial.js';
import { scratchFolder } from '../support/scratch.js';
import { reviewPath } from '../../src/bench/page.js';

const task = { bots: [2] } as unknown as BenchTask;

/** Plays a task for each id, which is met in ten seconds for each place in the list unless `during` throws. */
async function bench(data: string, ids: string[], during = (_id: string, _stop: AbortController) => {}) {
  const entries = ids.map((id) => ({ id, group: 'all', task: id === 'bad' ? 'It has no target.' : task }));
  const folder = new BenchFolder(data, ids, false);
  const stop = new AbortController();
  const played: string[] = [];
  const results = await runTrials({
    trials: planTrials(entries, [{ label: '', flags: {} }], [1], () => undefined),
    folder,
    signal: stop.signal,
    progress: () => {},
    async play({ id }, _, dataDir) {
      played.push(id);
      during(id, stop);
      const gameSeconds = 10 * (ids.indexOf(id) + 1);
      return {
        ...unplayed('met', ''),
        reason: null,
        gameSeconds,
        journal: path.join(dataDir, 'events.jsonl'),
      };
    },
  });
  return { folder, played, results };
}

test('an interrupted run carries on, even after a torn line, and a finished one starts again', async () => {
  const [data, ids] = [scratchFolder(), ['a', 'b', 'c']];
  const first = await bench(data, ids, (id, stop) => {
    if (id === 'b') stop.abort();
  });
  appendFileSync(path.join(first.folder.path, 'progress.jsonl'), '{"id":"b","sta');
  const second = await bench(data, ids);
  expect(second.played).toEqual(['b', 'c']);
  expect(second.folder.recover().map(({ id }) => id)).toEqual(ids);
  await second.folder.finish('minecrew bench', second.results);
  expect((await bench(data, ids)).played).toEqual(ids);
});

test('a bad task and a breakdown count as misses, and the rest still run', async () => {
  const { folder, results } = await bench(scratchFolder(), ['bad', 'a', 'crash', 'b'], (id) => {
    if (id === 'crash') throw new Error('Redis went away.');
  });
  expect(results.map(({ status }) => status)).toEqual(['refused', 'met', 'failed', 'met']);
  expect(results.filter(brokeDown).map(({ id }) => id)).toEqual(['crash']);
  const { summary } = await folder.finish('minecrew bench', results);
  expect(summary).toMatchObject([{ bots: 2, met: 2, total: 4, medianGameSeconds: 30 }]);
});

test('three breakdowns in a row stop the run, and resuming plays them again', async () => {
  const [data, ids] = [scratchFolder(), ['a', 'b', 'c', 'd', 'e']];
  const broken = bench(data, ids, (id) => {
    if (id !== 'a') throw new Error('Redis went away.');
  });
  await expect(broken).rejects.toThrow('Redis went away.');
  expect((await bench(data, ids)).played).toEqual(['b', 'c', 'd', 'e']);
});

test("a task's id stays text in the spreadsheet and the page, which links to its review", async () => {
  const { folder, results } = await bench(scratchFolder(), ['=1+1', '<script>x</script>']);
  const review = reviewPath(results[1].journal);
  mkdirSync(path.dirname(review), { recursive: true });
  writeFileSync(review, '');
  const { files } = await folder.finish('minecrew bench', results);
  const rows = parse(readFileSync(files.csv), { bom: true, columns: true });
  expect(rows).toMatchObject([{ id: "'=1+1", gameSeconds: '10' }, { id: '<script>x</script>' }]);
  const page = readFileSync(files.html, 'utf8');
  expect(page).not.toContain('<script');
  expect(page).toContain('href="trials/2/report.html"');
});
