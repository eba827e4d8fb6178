import { expect, test } from 'vitest';
import { eventsOf, joinPlayer, pursue, startTestCrew } from '../support/crew.js';

/** A crew of one, which is kicked as it starts each of its first tasks. */
async function kickedCrew(scenario, times: number) {
  const crew = await startTestCrew(scenario, { bots: 1 });
  let left = times;
  crew.journal.subscribe(({ type }) => {
    if (type === 'task-started' && left-- > 0) crew.practice!.kick('Alice', 'Kicked by an operator');
  });
  return crew;
}

const FIELD = {
  fills: [
    { from: [3, 63, 0], to: [5, 63, 0], block: 'farmland[moisture=7]' },
    { from: [3, 64, 0], to: [5, 64, 0], block: 'carrots[age=7]' },
  ],
};

test.for([
  ['come 20 64 0', {}, 1],
  ['farm at 4 64 0 radius 2', FIELD, 2],
] as const)('a lost connection does not count against "%s"', async ([order, scenario, times]) => {
  const crew = await kickedCrew(scenario, times);
  expect(await pursue(crew, order)).toMatchObject({ status: 'met' });
  expect(eventsOf(crew, 'task-ended').map(({ outcome }) => outcome.reason ?? 'done')).toEqual([
    ...Array(times).fill('disconnected'),
    'done',
  ]);
});

test('nor does it make a player unreachable', async () => {
  const crew = await kickedCrew({ inventories: { Alice: { stick: 3 } } }, 2);
  await joinPlayer(crew);
  const goal = { items: { stick: 3 }, destination: { kind: 'player', name: 'Steve' } };
  expect(await pursue(crew, goal)).toMatchObject({ status: 'met' });
  expect(crew.practice!.inventoryOf('Steve')).toEqual({ stick: 3 });
});
