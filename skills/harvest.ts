import { gathering } from '../src/actions/gathering.js';
import type { SeenBlock } from '../src/domain/world-actions.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import { CROPS } from '../src/rules/block-lists.js';
import type { Skill } from '../src/domain/skill.js';

export default {
  name: 'harvest',
  description: 'Cuts ripe crops until it has `count` more of `item`, and sows each one again.',
  ...gathering,
  offence: 'vandalism',
  deadline: ({ count = 1 }) => 120 + 10 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'harvest');
    await target.seek();
    const seedOf = (crop: SeenBlock): string => CROPS.get(crop.name)?.seed ?? target.item;
    let bare: SeenBlock[] = [];
    const seedsOwed = (): number => bare.filter((crop) => seedOf(crop) === target.item).length;

    for (let going = true; going;) {
      const crop = target.wanted() + seedsOwed() > 0 ? target.nextBlock() : undefined;
      if (crop && (bare.length === 0 || body.inReach(crop.position))) {
        const cut = await body.dig(crop.position, target.item);
        if (cut.ok) bare.push(crop);
        if (target.goesOn(cut)) continue;
        going = false;
      }
      if (bare.length === 0) break;

      const collected = await body.collect([target.item, ...bare.map(seedOf)]);
      for (const plot of bare) await body.place(seedOf(plot), plot.position);
      if (!collected.ok) return collected;
      bare = [];
    }
    return target.outcome();
  },
} satisfies Skill;
