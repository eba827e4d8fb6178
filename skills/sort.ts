import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { layOut } from '../src/actions/chest-layout.js';
import type { ChestView } from '../src/domain/chest-actions.js';
import { distance, type Position } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';
import { countOf, isEmpty, pool, shortfall, type Stock } from '../src/domain/stock.js';
import { done, failed } from '../src/domain/task.js';

interface Chest extends ChestView {
  readonly at: Position;
}

/** Visits in a row that move nothing. */
const MAX_IDLE_VISITS = 3;

export default defineSkill({
  name: 'sort',
  description: 'Moves things between the `chests` until each item lies together, in full stacks.',
  internal: true,
  params: z.object({ chests: z.array(param.at).min(1) }),
  describe: ({ chests }) => `sort ${chests.length} ${chests.length === 1 ? 'chest' : 'chests'}`,
  effect: () => ({}),
  site: ({ chests }) => chests[0],
  deadline: ({ chests }) => 180 + 60 * chests.length,

  async run(body, order) {
    const visit = async (at: Position, target?: Stock): ReturnType<typeof body.restack> => {
      const walked = await body.approach(at);
      return walked.ok ? body.restack(at, target) : walked;
    };
    const chests: Chest[] = [];
    for (const at of order.chests) {
      const view = await visit(at);
      // One that cannot be opened, as under a solid block, is left out.
      if (view.ok) chests.push({ ...view, at });
      else if (chests.length === 0 && at === order.chests.at(-1)) return view;
    }
    const targets = layOut(chests, body.inTransit(), (item) => body.rules.stackSize(item));
    const unvisited = new Set(chests.keys());

    for (let idle = 0; idle < MAX_IDLE_VISITS;) {
      const carried = body.inTransit();
      const jobs = chests.map(({ at, contents }, index) => {
        const target = targets[index] ?? {};
        const puts = Object.keys(shortfall(target, contents)).some((mark) => countOf(carried, mark) > 0);
        const takes = !isEmpty(shortfall(contents, target));
        return { at, contents, index, target, rank: puts ? 0 : takes ? 1 : unvisited.has(index) ? 2 : 3 };
      });
      const away = (at: Position): number => distance(at, body.position());
      const [next] = jobs.sort((a, b) => a.rank - b.rank || away(a.at) - away(b.at));
      if (!next || next.rank === 3) break;
      const view = await visit(next.at, next.target);
      if (!view.ok) return view;
      const moved = pool([shortfall(view.contents, next.contents), shortfall(next.contents, view.contents)]);
      idle = isEmpty(moved) && next.rank < 2 ? idle + 1 : 0;
      chests[next.index] = { ...view, at: next.at };
      unvisited.delete(next.index);
    }
    const sorted = chests.every(({ contents }, index) => isEmpty(shortfall(contents, targets[index] ?? {})));
    if (sorted && isEmpty(body.inTransit())) return done;
    for (const { at, contents } of chests)
      if (!isEmpty(body.inTransit())) await visit(at, pool([contents, body.inTransit()]));
    return failed(
      'no-room',
      'I need two free slots in my pockets to sort, and chests that nobody else is using',
    );
  },
});
