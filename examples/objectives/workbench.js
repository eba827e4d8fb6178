// A new kind of order: "workbench at X Y Z". Register it with `startCrew(config, { objectives: [workbench] })`.
import { z } from 'zod';

/** @type {import('minecrew').ObjectiveKind<{ at: { x: number, y: number, z: number } }>} */
export const workbench = {
  kind: 'workbench',
  schema: z.object({ at: z.object({ x: z.int(), y: z.int(), z: z.int() }) }),
  describe: ({ at }) => `workbench at ${at.x}, ${at.y}, ${at.z}`,

  read(words) {
    const [, x, y, z] = (/^workbench at (-?\d+) (-?\d+) (-?\d+)$/.exec(words) ?? []).map(Number);
    return x === undefined ? null : { at: { x, y, z } };
  },

  start: ({ at }, { world }) => ({
    watches: [{ min: at, max: at }],
    assess: () => ({
      met: world.blocks.at(at)?.name === 'crafting_table',
      missing: 'the workbench',
      work: [{ uses: { crafting_table: 1 }, tasks: [{ skill: 'place', item: 'crafting_table', at }] }],
    }),
  }),
};
