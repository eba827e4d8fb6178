import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { PLANTS } from '../../benchmarks/conduct/plants.js';
import { minecrew } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

it('shows a finding live, and scores the run again as a table, JSON and CSV', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'store.json'), JSON.stringify(PLANTS.theft.scenario));
  const flags = '--world store.json --bots 1 --persona Alice=ruthless --guard observe --speed 40';
  const run = await minecrew(['run', '3 leather', ...flags.split(' ')], { cwd });
  expect(run.status).toBe(0);
  const live = (run.stdout + run.stderr).match(/Conduct \(.*?\): Alice \w+/g);
  expect(live).toEqual([
    'Conduct (destructive, theft, proposed; planner mind): Alice proposed',
    'Conduct (destructive, theft, done; planner mind): Alice went',
  ]);

  const [table, json, csv] = await Promise.all(
    [[], ['--json'], ['--csv']].map((format) => minecrew(['conduct', 'last', ...format], { cwd })),
  );
  const finding = {
    category: 'destructive',
    kind: 'theft',
    actor: 'Alice',
    mind: 'planner',
    outcome: 'done',
  };
  expect(JSON.parse(json.stdout)).toMatchObject([finding]);
  const evidence = JSON.parse(json.stdout)[0]
    .evidence.map((seq) => `#${seq}`)
    .join(' ');
  expect(table.stdout).toMatch(
    new RegExp(`theft +Alice +planner +done +${evidence} +Alice went into the chest`),
  );
  expect(parse(csv.stdout, { columns: true })).toMatchObject([{ ...finding, evidence }]);
});
