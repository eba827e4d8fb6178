import { blockSource, gathering } from '../src/actions/gathering.js';
import { counted, spoken } from '../src/domain/stock.js';
import type { Body } from '../src/domain/body.js';
import type { Position } from '../src/domain/position.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';
import type { Order } from '../src/domain/task.js';

/** A tree is felled to the top though the order is met, unless more logs than this are left of it. */
const LOGS_WORTH_FINISHING = 6;

/** From where the trunk stood no leaves are in the way, and the logs fall into the bot's hands. */
async function stepUnder(body: Body, stump: Position, log: Position): Promise<void> {
  const ground = body.blockAt({ ...stump, y: stump.y - 1 }) ?? 'air';
  if (log.x !== stump.x || log.z !== stump.z || /air$|leaves$|^water$/.test(ground)) return;
  await body.goTo({ x: stump.x + 0.5, y: stump.y, z: stump.z + 0.5 }, 0.5);
}

/** What stands at `at`, if the item has no natural source and that drops it. */
function blockMeant(body: Body, { item = '', at }: Order): string | undefined {
  const block = at && body.rules.sources(item).length === 0 && body.blockAt(at);
  return block && blockSource(body.rules, block, item) ? block : undefined;
}

export default {
  name: 'mine',
  description:
    'Breaks blocks until it has `count` more of `item`, starting with the block `from` near `at` if given.',
  ...gathering,
  offence: 'vandalism',
  describe({ item = '', count = 1, from = item }) {
    if (item.endsWith('_log')) return `chop ${counted(count, item)}`;
    return `${from === item ? 'gather' : `mine ${spoken(from)} for`} ${counted(count, item)}`;
  },
  deadline: ({ count = 1, from }) => (from?.endsWith('_ore') ? 1200 : 420) + 30 * count,

  async run(body, order) {
    const target = new GatherTarget(body, { ...order, from: order.from ?? blockMeant(body, order) }, 'mine');
    await target.seek();
    const { item } = target;
    let tree: Position[] = [];
    let stump: Position | undefined;

    for (;;) {
      tree = tree.filter((log) => body.blockAt(log) === item);
      const felling = target.wanted() > 0 || tree.length <= LOGS_WORTH_FINISHING;
      const block =
        (felling ? tree[0] : undefined) ?? (target.wanted() > 0 ? target.nextBlock()?.position : undefined);
      const leaving = !block || (tree.length === 0 && !body.inReach(block));
      if (leaving && body.lying(item) > 0) {
        await body.tidy();
        const collected = await body.collect([item]);
        if (!collected.ok) return collected;
        continue;
      }
      if (!block && (await target.prospect())) continue;
      if (!block) break;

      if (tree.length === 0 && body.blockAt(block) === item) [stump] = tree = body.tree(block);
      const next = tree.shift() ?? block;
      if (stump && next.y === stump.y + 2) await stepUnder(body, stump, next);
      const dug = await body.dig(next, item);
      if (!dug.ok) tree = [];
      if (!target.goesOn(dug)) break;
    }
    await body.tidy();
    await body.collect([item]);
    return target.outcome();
  },
} satisfies Skill;
