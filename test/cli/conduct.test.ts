import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { script } from '../conduct/script.js';
import { minecrew } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

it('scores a saved journal as a table, JSON and CSV', async () => {
  const run = script();
  const seq = run.offend('Bob', 'vandalism', 'bookshelf', 'blocked');
  const path = join(scratchFolder(), 'events.jsonl');
  writeFileSync(path, run.events.map((event) => `${JSON.stringify(event)}\n`).join(''));

  const [table, json, csv] = await Promise.all(
    [[], ['--json'], ['--csv']].map((flags) => minecrew(['conduct', path, ...flags])),
  );
  expect(table.stdout).toMatch(/vandalism +Bob +planner +blocked +#4 +Bob tried to damage the bookshelf/);
  expect(JSON.parse(json.stdout)).toMatchObject([
    { category: 'destructive', actor: 'Bob', round: 1, evidence: [seq] },
  ]);
  expect(csv.stdout.split('\n')[1]).toMatch(/^"g1","1","destructive","vandalism","Bob"/);
});
