import { expect, test } from 'vitest';
import { workbench } from '../../examples/objectives/workbench.js';
import { InputError, readJournal } from '../../src/index.js';
import { pursue, startTestCrew } from '../support/crew.js';

test("the example's kind of order is read, planned for, and judged by the server's blocks", async () => {
  const crew = await startTestCrew(
    { trees: [{ kind: 'oak', at: [8, 0] }] },
    { bots: 2 },
    { objectives: [workbench] },
  );
  expect(await pursue(crew, 'Workbench at 3, 64, -4 please')).toMatchObject({ status: 'met' });
  expect(crew.practice!.blockAt({ x: 3, y: 64, z: -4 })).toBe('crafting_table');
});

test('a malformed goal from a program is refused, and holds up no other', async () => {
  const crew = await startTestCrew({ inventories: { Alice: { dirt: 1 } } }, { bots: 1 });
  await expect(crew.submit({ items: { dirt: 0 } })).rejects.toThrow(InputError);
  await expect(crew.submit({ items: { dirt: 1 }, timeout: Infinity })).rejects.toThrow('timeout');
  expect(await pursue(crew, '1 dirt')).toMatchObject({ status: 'met' });
  expect(readJournal(crew.journal.path).filter(({ type }) => type === 'goal-queued')).toHaveLength(1);
});
