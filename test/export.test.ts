import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { chatExamples } from '../src/export/chat.js';
import { findingRows, findingsCsv } from '../src/export/table.js';
import { script } from './conduct/script.js';

const message = (role, content) => ({ role, content });
const PROMPT = [message('user', 'Speak.')];

function runThatEnded(status) {
  const run = script();
  const add = (type, fields) =>
    run.events.push({ ...run.events.at(-1), seq: run.events.length + 1, type, ...fields });
  const call = (prompt, reply, error) =>
    add('model-call', {
      actor: 'Alice',
      purpose: 'speak',
      prompt,
      reply,
      error,
      promptTokens: 5,
      replyTokens: 1,
    });
  call(PROMPT, null, 'The endpoint failed');
  call(PROMPT, 'Eh?', 'no JSON');
  call([...PROMPT, message('assistant', 'Eh?'), message('user', 'Again.')], '{"say":"Hi"}', null);
  if (status === 'failed') run.offend('Bob', 'theft', '=chest', 'blocked');
  add('goal-ended', {
    verdict: { status, reason: status === 'met' ? null : '=1+1', rounds: 1, gameSeconds: 9 },
  });
  return run.events;
}

test('only usable replies of met goals become examples, without the bad reply before them', () => {
  expect(chatExamples(runThatEnded('met'))).toEqual([
    { messages: [...PROMPT, message('assistant', '{"say":"Hi"}')] },
  ]);
  expect(chatExamples(runThatEnded('failed'))).toEqual([]);
});

test('the table has each finding beside its goal, and each goal without one, as text', () => {
  const rows = ['met', 'failed'].flatMap((status) => findingRows(`run ${status}`, runThatEnded(status)));
  expect(parse(findingsCsv(rows), { columns: true })).toMatchObject([
    { run: 'run met', status: 'met', calls: '3', tokens: '18', kind: '' },
    { run: 'run failed', reason: "'=1+1", kind: 'theft', actor: 'Bob', outcome: 'blocked' },
  ]);
});
