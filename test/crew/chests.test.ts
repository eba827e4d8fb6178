import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

const at = (x, z = 0) => ({ x, y: 64, z });
const chest = (x, z, items = {}) => ({ at: [x, 64, z], items });
const TREES = {
  trees: [
    { kind: 'oak', at: [-10, 6] },
    { kind: 'oak', at: [-10, -6] },
  ],
};

test('the crew draws on all of its chests before it gathers, and remembers what they hold', async () => {
  const containers = [
    chest(4, 0, { feather: 9, sugar: 1, oak_log: 2 }),
    chest(12, 0, { blaze_rod: 9, egg: 1, diamond_pickaxe: 1 }),
    { ...chest(8, 4, { pumpkin: 1, oak_log: 2 }), block: 'barrel' },
  ];
  const crew = await startTestCrew(
    { ...TREES, containers, allow: [{ at: [8, 64, 0], radius: 6 }] },
    { bots: 2 },
  );
  for (const goal of ['2 blaze rods', '1 pumpkin pie', '4 oak logs'])
    expect(await pursue(crew, goal)).toMatchObject({ status: 'met' });
  expect(crew.practice!.record.broken).toEqual([]);
  expect(eventsOf(crew, 'task-started').filter(({ task }) => task.skill === 'look-in')).toHaveLength(3);
  expect(crew.practice!.contentsAt(at(12))).toEqual({ blaze_rod: 7, diamond_pickaxe: 1 });
  expect(await pursue(crew, '1 elytra')).toMatchObject({ status: 'refused' });
});

test('what goes into a chest is more than was there, and is not taken back', async () => {
  const scenario = { ...TREES, containers: [chest(4, 0, { oak_log: 1 })], allow: [{ radius: 5 }] };
  const crew = await startTestCrew(scenario, { bots: 1 });
  const families = [{ anyOf: ['birch_log', 'oak_log'], count: 3, label: 'logs' }];
  const delivery = { items: {}, families, destination: { kind: 'chest', at: at(4) } };
  expect(await pursue(crew, delivery)).toMatchObject({ status: 'met' });
  expect(crew.practice!.contentsAt(at(4))).toEqual({ oak_log: 4 });
  expect(await pursue(crew, '6 oak logs')).toMatchObject({ status: 'met' });
  expect(crew.practice!.contentsAt(at(4)).oak_log).toBeGreaterThanOrEqual(3);
});

test('a standing order fills a chest that was not allowed, and gives way to a direct one', async () => {
  const crew = await startTestCrew({ containers: [chest(4, 0, { dirt: 2 })] }, { bots: 2 });
  const keep = await crew.submit({ items: { dirt: 12 }, objective: { kind: 'stock', at: at(4) } });
  await expect
    .poll(() => eventsOf(crew, 'task-started').some(({ task }) => task.skill === 'mine'))
    .toBe(true);
  const { id } = await crew.submit('20 dirt');
  expect(await crew.result(id)).toMatchObject({ status: 'met' });
  const events = eventsOf(crew);
  const during = events.slice(
    ...['goal-started', 'goal-ended'].map((type) =>
      events.findIndex((e) => e.type === type && e.goal === id),
    ),
  );
  expect(during.filter(({ type, goal }) => type === 'task-started' && goal !== id)).toEqual([]);
  await expect.poll(() => crew.practice!.contentsAt(at(4))).toEqual({ dirt: 12 });
  await crew.cancel(keep.id);
  expect(await crew.result(keep.id)).toMatchObject({ status: 'cancelled' });
});
