import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Body } from '../src/domain/body.js';
import type { Position } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { done } from '../src/domain/task.js';

const HIGHEST_COVER = 160;

/** Walks to the ground over the block, and gives the highest rock under that. Undefined where that lies under water. */
async function standOver(body: Body, block: Position): Promise<Position | undefined> {
  const column = Array.from({ length: HIGHEST_COVER }, (_, up) => ({ ...block, y: block.y + up }));
  const names = column.map((cell) => body.blockAt(cell) ?? 'air');
  const cap = names.findLastIndex((name) => body.rules.harvestTools(name).length > 0);
  const ground = column[names.findIndex((name, up) => up > cap && name.endsWith('air'))];
  if (!ground || names.slice(cap).includes('water')) return undefined;
  await body.goTo({ x: ground.x + 0.5, y: ground.y, z: ground.z + 0.5 }, 2);
  return column[cap];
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
    const hasPickaxe = Object.keys(body.inventory()).some((item) => item.endsWith('_pickaxe'));
    const end =
      lode && (hasPickaxe ? lode : ((await standOver(body, lode)) ?? body.findLode(['stone'], 1)?.position));
    // It only saves time. Whatever stops it, the task that mines the block will meet too, and get round or report.
    if (end) await body.digTo(end);
    return done;
  },
});
