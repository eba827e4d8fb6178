import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { smeltTicks } from '../src/actions/costs.js';
import { smeltEffect } from '../src/actions/making.js';
import type { Body } from '../src/domain/body.js';
import { TICKS_PER_SECOND } from '../src/domain/clock.js';
import type { SeenBlock } from '../src/domain/world-actions.js';
import { distance, type Position } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { countOf, spoken } from '../src/domain/stock.js';
import { done, failed, type Order, type Outcome } from '../src/domain/task.js';

const NEARBY = 32;
/** To finish the block in hand and pick up what lies about. */
const RETURN_SECONDS = 3;
/** From any further off, a bot that is told to stop could not empty its ovens. */
const QUARRY_RANGE = 4.5;

/** Digs the stone round where the bot stands, for at most `ticks`, and ends within reach of the ovens. */
async function quarryBeside(
  body: Body,
  ovens: readonly Position[],
  { item, hold }: NonNullable<Order['meanwhile']>,
  ticks: number,
): Promise<void> {
  const [stand, end] = [body.position(), body.seconds() + ticks / TICKS_PER_SECOND - RETURN_SECONDS];
  const isHandy = ({ position }: SeenBlock): boolean =>
    position.y >= Math.floor(stand.y) - 1 && ovens.every((oven) => distance(oven, position) <= QUARRY_RANGE);
  while (body.seconds() < end && body.count(item) + body.lying(item) < hold) {
    const handy = body.findBlocks(['stone'], 48, { near: stand }).filter(isHandy);
    const stone = handy.find(({ position }) => body.inReach(position)) ?? handy[0];
    if (!stone || !(await body.dig(stone.position, item)).ok) break;
  }
  await body.collect([item]);
  if (!ovens.every((oven) => body.inReach(oven))) await body.goTo(stand, 0.5);
}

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
  }),
  effect: smeltEffect,
  cost: ({ count = 1 }, { inventory }) => smeltTicks(count, countOf(inventory, 'furnace')),
  // Time for its own load, and to wait for a crew mate's.
  deadline: ({ count = 1 }) => 180 + 12 * count,

  async run(body, { item, count = 1, hold, using = null, from, meanwhile }) {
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

    let busy = 0;
    while (missing() > 0) {
      const near = held() ? atHand() : ovens(NEARBY);
      const oven = near[busy % near.length];
      let outcome: Outcome = oven ? await body.approach(oven) : done;
      // Each further oven saves seconds, as long as it has something to cook.
      for (let kind = held(); kind && atHand().length < missing() + busy; kind = held()) {
        outcome = await body.place(kind);
        if (!outcome.ok) break;
      }
      if (atHand().length === 0) {
        return outcome.ok ? failed('missing-station', `I need a ${spoken(kinds[0] ?? 'furnace')}`) : outcome;
      }
      const lit = atHand();
      outcome = await body.smelt(
        item,
        missing(),
        using,
        lit,
        meanwhile && ((ticks) => quarryBeside(body, lit, meanwhile, ticks)),
      );
      if (outcome.ok || outcome.reason !== 'missing-station') return outcome;
      busy += 1;
      if (busy >= near.length) await body.wait(20);
    }
    return done;
  },
} satisfies Skill;
