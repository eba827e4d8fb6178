import { TICKS_PER_SECOND } from '../src/domain/clock.js';
import { distance, type Position } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';
import { mineUntil } from './mine.js';

const NEARBY = 32;
/** To finish the block in hand and get back to the ovens. */
const RETURN_SECONDS = 2;
const QUARRY_RANGE = 7;
const EASY_CLIMB = 2;

export default {
  name: 'smelt',
  description:
    'Cooks `count` of `item` in ovens near by and those that the bot holds. `using` has the input and fuel, `from` the kind of oven.',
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
      const digOn = async (ticks: number): Promise<void> => {
        const [stand, end] = [body.position(), body.seconds() + ticks / TICKS_PER_SECOND - RETURN_SECONDS];
        const stoneNear = (): boolean =>
          body
            .findBlocks(['stone'], 1)
            .some(
              ({ position }) =>
                distance(position, stand) < QUARRY_RANGE && position.y >= stand.y - EASY_CLIMB,
            );
        await mineUntil(body, { skill: 'mine', ...meanwhile }, () => body.seconds() > end || !stoneNear());
        if (!lit.every((at) => body.inReach(at))) await body.goTo(stand, 0.5);
      };
      outcome = await body.smelt(item, missing(), using, lit, meanwhile && digOn);
      if (outcome.ok || outcome.reason !== 'missing-station') return outcome;
      busy += 1;
      if (busy >= near.length) await body.wait(20);
    }
    return done;
  },
} satisfies Skill;
