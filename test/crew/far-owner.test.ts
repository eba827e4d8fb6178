import { expect, test } from 'vitest';
import { orderInChat } from '../../benchmarks/owner.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';

const at = (x, z = 0) => ({ x: x + 0.5, y: 64, z: z + 0.5 });

/** Alice holds the paper. Players more than 48 blocks from a bot have no entity. */
async function evening() {
  const scenario = { terrain: { size: 14 }, inventories: { Alice: { paper: 9 } } };
  const crew = await startTestCrew(scenario, { bots: 2, owners: ['Steve'] });
  const steve = await joinPlayer(crew);
  async function moveTo(place) {
    crew.practice!.teleport('Steve', place);
    await crew.clock!.wait(80);
  }
  return { crew, steve, moveTo };
}

test('an owner who has walked out of sight is looked for where they were last seen', async () => {
  const { crew, steve, moveTo } = await evening();
  await moveTo(at(42));
  await moveTo(at(66));
  const { verdict } = await orderInChat(crew, steve.bot, '!goal 3 paper');
  expect(verdict.status).toBe('met');
  expect(crew.practice!.inventoryOf('Steve')).toEqual({ paper: 3 });
});

test.each([
  ['says where they are', ({ steve }) => steve.bot.chat('!come -90 64 0')],
  ['turns up', ({ crew, moveTo }) => moveTo(at(8, crew.practice.positionOf('Alice').z))],
])('one who is not there is told where the items are, and gets them once if the owner %s', async (_, act) => {
  const scene = await evening();
  const { crew, steve, moveTo } = scene;
  // A bot may see where the first leap ends.
  await moveTo(at(0, 56));
  await moveTo(at(-90));
  await orderInChat(crew, steve.bot, '!goal 3 paper');
  await expect
    .poll(() => steve.texts().join(' '))
    .toMatch(/we are keeping 3 paper\. Alice will be at -?\d+, 64, -?\d+\. Come near, or say !come X Y Z/);

  await act(scene);
  await expect.poll(() => steve.count('paper')).toBe(3);
  await expect.poll(() => eventsOf(crew, 'goal-ended').length).toBe(eventsOf(crew, 'goal-queued').length);
  await moveTo(at(90));
  await moveTo(crew.practice!.positionOf('Alice'));
  await crew.clock!.wait(200);
  expect(crew.practice!.inventoryOf('Steve')).toEqual({ paper: 3 });
  expect(eventsOf(crew, 'goal-ended').filter(({ verdict }) => verdict.status !== 'met')).toEqual([]);
});
