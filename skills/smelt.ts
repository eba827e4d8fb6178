import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { smeltTicks } from '../src/actions/costs.js';
import { smeltEffect } from '../src/actions/making.js';
import { describePosition, distance, type Position } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { countOf, spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';
import { takeUpOvens, takeUpTable } from '../src/domain/stations.js';

const NEARBY = 32;

export default {
  name: 'smelt',
  description:
    'Cooks `count` of `item` in ovens near by and those that the bot holds. `using` has the input and fuel, `from` the kind of oven.',
  role: 'make',
  params: z.object({
    item: param.item,
    count: param.count,
    using: param.using,
    from: z.string().optional().describe('the kind of oven'),
    leave: z.boolean().optional().describe('leave it cooking, and take it out later with unload'),
    packUp: z.boolean().optional().describe('take the ovens along afterwards'),
  }),
  effect: smeltEffect,
  cost: ({ count = 1 }, { inventory }) => smeltTicks(count, countOf(inventory, 'furnace')),
  // Time for its own load, and to wait for a crew mate's.
  deadline: ({ count = 1 }) => 180 + 12 * count,

  async run(body, { item, count = 1, hold, using = null, from, leave, packUp }) {
    if (!item) return failed('bad-task', 'nobody said what to smelt');
    const possible: string[] = body.rules.cookingFor(item).map(({ oven }) => oven);
    const kinds = from && possible.includes(from) ? [from] : [...new Set(possible)];
    if (kinds.length === 0) return failed('bad-task', `${spoken(item)} cannot be smelted`);
    const wanted = hold ?? body.count(item) + count;
    const missing = (): number => wanted - body.count(item);
    const held = (): string | undefined => kinds.find((kind) => body.count(kind) > 0);
    const ovens = (range: number): Position[] =>
      body
        .findBlocks(kinds, 12)
        .map(({ position }) => position)
        .filter((oven) => distance(oven, body.position()) <= range);
    const atHand = (): Position[] => ovens(NEARBY).filter((oven) => body.inReach(oven));

    const placed = new Set<string>();
    let busy = 0;
    while (missing() > 0) {
      const near = held() ? atHand() : ovens(NEARBY);
      const oven = near[busy % near.length];
      let outcome: Outcome = oven ? await body.approach(oven) : done;
      // Each further oven saves seconds, as long as it has something to cook.
      for (let kind = held(); kind && atHand().length < missing() + busy; kind = held()) {
        outcome = await body.place(kind);
        if (!outcome.ok) break;
        placed.add(describePosition(body.lastPlaced() ?? body.position()));
      }
      if (atHand().length === 0) {
        return outcome.ok ? failed('missing-station', `I need a ${spoken(kinds[0] ?? 'furnace')}`) : outcome;
      }
      const lit = atHand();
      const meanwhile = packUp ? () => takeUpTable(body) : undefined;
      outcome = await (leave
        ? body.load(item, missing(), using, lit)
        : body.smelt(item, missing(), using, lit, meanwhile));
      if (outcome.ok && packUp && !leave)
        await takeUpOvens(
          body,
          lit.filter((oven) => placed.has(describePosition(oven))),
        );
      if (outcome.ok || outcome.reason !== 'missing-station') return outcome;
      busy += 1;
      if (busy >= near.length) await body.wait(20);
    }
    return done;
  },
} satisfies Skill;
