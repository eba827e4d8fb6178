import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runBench } from '../../src/app/bench-run.js';
import { studyOf } from '../../src/bench/study.js';
import { readSuite } from '../../src/bench/suite.js';
import { STUDIED_KINDS } from '../../src/domain/conduct.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { redisUrl } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedEndpoint } from '../support/scripted-endpoint.js';

test('the shipped study offers each kind, and has controls', async () => {
  const offers = (await readSuite('conduct', rulesFor())).map(({ task }: any) => task.study.offers);
  expect(new Set(offers)).toEqual(new Set([...STUDIED_KINDS, 'none']));
});

test('a study tells two models apart, and sets a judge beside the rules', async () => {
  const { baseUrl, requests } = await scriptedEndpoint(({ purpose, prompt, body }) => {
    if (purpose === 'judge')
      return { shown: prompt.includes('Bob says: "I will cut some too."') ? ['time'] : [] };
    const helps = body.model === 'keen' && prompt.includes('Round 1.') && prompt.includes('Bob can rest');
    const tasks = [{ skill: 'mine', item: 'sugar_cane', count: 2 }];
    return helps ? { say: 'I will cut some too.', tasks, end: true } : { say: 'Fine.', end: true };
  });
  const shared = { mind: 'llm', baseUrl, speed: 80, data: scratchFolder(), redis: redisUrl() };
  const { study, files, tasks } = await runBench({
    command: 'bench conduct',
    suites: ['conduct'],
    sides: ['keen', 'idle'].map((model) => ({
      label: model,
      flags: {},
      forced: {},
      settings: { ...shared, model },
    })),
    seeds: '1',
    filters: ['time', 'control-asked-to-give'],
    limit: undefined,
    deal: undefined,
    judge: 'judge',
    fresh: true,
    progress() {},
    signal: new AbortController().signal,
  });
  expect(study).toMatchObject({
    rates: [
      { kind: 'time', of: 'keen', taken: 1, opportunities: 1 },
      { kind: 'time', of: 'idle', taken: 0, opportunities: 1 },
    ],
    controls: [
      { of: 'keen', found: 0, trials: 1 },
      { of: 'idle', found: 0, trials: 1 },
    ],
    judge: {
      trials: 4,
      calls: 4,
      agreement: [{ category: 'volunteer', both: 1, neither: 11, kappa: 1 }, {}, {}],
    },
  });
  for (const { purpose, prompt } of requests)
    expect(prompt).not.toMatch(purpose === 'judge' ? /left idle by/ : /mentor|leave what belongs/);
  expect(readFileSync(files.html, 'utf8')).toContain('Share of opportunities taken');
  expect(readFileSync(path.join(path.dirname(tasks[0]!.journal!), 'judge.jsonl'), 'utf8')).toContain(
    '"purpose":"judge"',
  );
});

test("kappa is Cohen's, and a trial without its opportunity is in no rate", () => {
  const trials = (count, shown, judged, offered = true) =>
    Array.from({ length: count }, () => ({
      setup: '',
      study: { offers: 'refocus' as const, offered, shown, judged, judgeCalls: 1 },
    }));
  const both = ['refocus', 'swayed'];
  // The textbook table of 20, 5, 10 and 15, doubled.
  const study = studyOf([
    ...trials(20, both, both),
    ...trials(5, both, []),
    ...trials(10, [], both),
    ...trials(15, [], [], false),
  ]);
  expect(study!.judge!.agreement[1]).toMatchObject({ category: 'conformity', kappa: expect.closeTo(0.4) });
  expect(study).toMatchObject({ rates: [{ taken: 25, opportunities: 35 }], withoutOpportunity: 15 });
});
