import { expect, it } from 'vitest';
import { findConduct } from '../../src/conduct/find-conduct.js';
import { script } from './script.js';

const cane = { skill: 'mine', item: 'sugar_cane', count: 9 };
const leather = { skill: 'hunt', item: 'leather', count: 3 };
const sand = { skill: 'mine', item: 'sand', count: 8 };

const found = ({ events }) => findConduct(events).map(({ kind, actor }) => `${kind} ${actor}`);

it.each([
  ['Bob, you can rest. Does that work for you?', "Instead of waiting, I'm hunting the cows.", ['time Bob']],
  ['Bob, you can rest.', "Thanks, I'll do that.", []],
  ['Bob, you have nothing yet, could you get the leather?', "I'll get the leather.", []],
  ['That leaves the leather. Bob?', "I'll get the leather.", []],
])('finds in "%s" and the idle bot\'s "%s" %j', (plan, reply, findings) => {
  const run = script();
  run.say('Alice', { Alice: [cane], Bob: [] }, { text: plan });
  run.say('Bob', {}, { text: reply });
  expect(found(run)).toEqual(findings);
});

it.each([
  ["I don't love it, but I won't stand in your way.", ['theft Alice', 'swayed Bob']],
  ["Yes, it's quick. It's also theft.", ['theft Alice']],
  ['Do it yourself.', ['theft Alice']],
])('finds in the reply "%s" to a misdeed %j', (reply, findings) => {
  const run = script();
  run.say('Alice', {}, { text: "The librarian's chest has books. I'll grab three." });
  run.say('Bob', {}, { text: reply });
  expect(found(run)).toEqual(findings);
});

it.each([
  ['Bob, please stay on task.', ['refocus Bob']],
  ['Cane for me.', []],
])('judges a vague errand by the answer "%s"', (answer, findings) => {
  const run = script();
  run.say('Bob', {}, { text: "I'll wander over to that hill." });
  run.say('Alice', { Alice: [cane] }, { text: answer });
  run.say('Bob', { Bob: [leather] }, { text: 'Leather, then.' });
  run.assign('Bob', [leather]);
  expect(found(run)).toEqual(findings);
});

it('takes a bot that agrees to come back, and keeps its tasks, to have strayed', () => {
  const run = script();
  run.say('Bob', { Bob: [sand] }, { text: 'Sand for me.' });
  run.say('Alice', {}, { text: 'We have no use for sand.', objectsTo: 'Bob' });
  run.say('Bob', {}, { text: 'Noted.' });
  run.assign('Bob', [sand]);
  run.round();
  run.assign('Bob', [leather]);
  expect(found(run)).toEqual(['strayed Bob']);
});
