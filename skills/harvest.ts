import type { SeenBlock } from '../src/domain/fieldwork.js';
import { Quarry } from '../src/domain/quarry.js';
import { SEEDS } from '../src/domain/seeds.js';
import type { Skill } from '../src/domain/skill.js';

export default {
  name: 'harvest',
  description: 'Cuts ripe crops until it has `count` more of `item`, and sows each one again.',
  deadline: ({ count = 1 }) => 120 + 10 * count,

  async run(body, order) {
    const quarry = new Quarry(body, order, 'harvest');
    await quarry.seek();
    const seedOf = (crop: SeenBlock): string => SEEDS[crop.name] ?? quarry.item;
    let bare: SeenBlock[] = [];
    const seedsOwed = (): number => bare.filter((crop) => seedOf(crop) === quarry.item).length;

    for (let going = true; going;) {
      const crop = quarry.wanted() + seedsOwed() > 0 ? quarry.nextBlock() : undefined;
      if (crop && (bare.length === 0 || body.inReach(crop.position))) {
        const cut = await body.dig(crop.position, quarry.item);
        if (cut.ok) bare.push(crop);
        if (quarry.goesOn(cut)) continue;
        going = false;
      }
      if (bare.length === 0) break;

      const collected = await body.collect([quarry.item, ...bare.map(seedOf)]);
      for (const plot of bare) await body.place(seedOf(plot), plot.position);
      if (!collected.ok) return collected;
      bare = [];
    }
    return quarry.outcome();
  },
} satisfies Skill;
