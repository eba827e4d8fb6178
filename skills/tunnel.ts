import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Body } from '../src/domain/body.js';
import { distance, type Position } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { done } from '../src/domain/task.js';
import { isPickaxe } from '../src/rules/tools.js';

const HIGHEST_COVER = 160;
const BESIDE = 3;

/** Stone that may be mined, in the rock over the block if there is some there, and otherwise the nearest. */
function stoneOver(body: Body, block: Position): Position | undefined {
  const column = columnOver(body, block);
  const cap = column.findLast(({ name }) => body.rules.harvestTools(name).length > 0)?.cell ?? block;
  const [stone] = body.findBlocks(['stone'], 1, { near: cap });
  const isDry = columnOver(body, cap).every(({ name }) => name !== 'water');
  return stone && isDry && distance(stone.position, cap) <= BESIDE
    ? cap
    : body.findLode(['stone'], 1)?.position;
}

function columnOver(body: Body, block: Position): { cell: Position; name: string }[] {
  const cells = Array.from({ length: HIGHEST_COVER }, (_, up) => ({ ...block, y: block.y + up }));
  return cells.map((cell) => ({ cell, name: body.blockAt(cell) ?? 'air' }));
}

export default defineSkill({
  name: 'tunnel',
  description:
    'Digs its way to the best place for `count` of the block `from`, or without a pickaxe to the rock over it.',
  role: 'move',
  params: z.object({ from: param.from, count: param.count }),
  describe: ({ from }) => `dig down to the ${spoken(from)}`,
  site: ({ from }, sightings) => sightings.find(({ name, owned }) => name === from && !owned),
  deadline: () => 600,

  async run(body, { from, count = 1 }) {
    const kinds = [from, `deepslate_${from}`, from.replace('deepslate_', '')];
    const lode = body.findLode(kinds, count)?.position;
    const hasPickaxe = Object.keys(body.inventory()).some(isPickaxe);
    const end = lode && (hasPickaxe ? lode : stoneOver(body, lode));
    // A path to a buried block may lead through the soil, which is slow by hand.
    const ground = end && !hasPickaxe && columnOver(body, end).find(({ name }) => name.endsWith('air'))?.cell;
    if (ground) {
      // Scouting marks the place as this bot's, so that crew mates who set out with it choose other veins.
      await body.scout(ground, []);
      await body.goTo({ x: ground.x + 0.5, y: ground.y, z: ground.z + 0.5 }, 2);
    }
    // It only saves time. Whatever stops it, the task that mines the block will meet too, and get round or report.
    if (end) await body.digTo(end);
    return done;
  },
});
