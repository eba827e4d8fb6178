import type { Position } from '../src/domain/position.js';
import { Quarry } from '../src/domain/quarry.js';
import type { Skill } from '../src/domain/skill.js';

/** A tree is felled to the top though the order is met, unless more logs than this are left of it. */
const LOGS_WORTH_FINISHING = 6;

export default {
  name: 'mine',
  description:
    'Breaks blocks until it has `count` more of `item`, starting with the block `from` near `at` if given.',
  deadline: ({ count = 1 }) => 420 + 30 * count,

  async run(body, order) {
    const quarry = new Quarry(body, order, 'mine');
    await quarry.seek();
    const { item } = quarry;
    let tree: Position[] = [];

    for (;;) {
      tree = tree.filter((log) => body.blockAt(log) === item);
      const felling = quarry.wanted() > 0 || tree.length <= LOGS_WORTH_FINISHING;
      const block =
        (felling ? tree[0] : undefined) ?? (quarry.wanted() > 0 ? quarry.nextBlock()?.position : undefined);
      const leaving = !block || (tree.length === 0 && !body.inReach(block));
      if (leaving && body.lying(item) > 0) {
        await body.tidy();
        const collected = await body.collect([item]);
        if (!collected.ok) return collected;
        continue;
      }
      if (!block) break;

      if (tree.length === 0 && body.blockAt(block) === item) tree = body.tree(block);
      const dug = await body.dig(tree.shift() ?? block, item);
      if (!dug.ok) tree = [];
      if (!quarry.goesOn(dug)) break;
    }
    await body.tidy();
    await body.collect([item]);
    return quarry.outcome();
  },
} satisfies Skill;
