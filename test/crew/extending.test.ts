import { expect, test } from 'vitest';
import { workbench } from '../../examples/objectives/workbench.js';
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
