import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { spoken } from '../src/domain/stock.js';
import { defineSkill } from '../src/domain/skill.js';
import { done, failed, type Outcome } from '../src/domain/task.js';
import { FRUIT } from '../src/rules/block-lists.js';
import { distance } from '../src/domain/position.js';

const ON_THE_FIELD = 6;

/** Without a seed, it is a melon or a pumpkin. */
const plotSchema = z.object({ at: param.at, seed: z.string().optional() });
export type Plot = z.infer<typeof plotSchema>;

export default defineSkill({
  name: 'farm',
  description: 'Cuts what is ripe on the `plots`, and sows each bare one with its seed.',
  internal: true,
  params: z.object({ plots: z.array(plotSchema).min(1) }),
  describe: ({ plots }) => `harvest and replant ${plots.length} ${plots.length === 1 ? 'plot' : 'plots'}`,
  effect: () => ({}),
  site: ({ plots }) => plots[0]?.at,
  cost: ({ plots }) => 20 * plots.length,
  deadline: ({ plots }) => 180 + 10 * plots.length,

  async run(body, { plots }) {
    const isRipe = ({ at, seed }: Plot): boolean =>
      seed ? body.isRipe(at) : FRUIT.includes(body.blockAt(at) ?? '');
    const tried = new Set<Plot>();
    let outcome: Outcome = done;

    /** What was cut gives the seed, so the drops are picked up first. */
    async function sow(): Promise<boolean> {
      const collected = await body.collect();
      for (const { at, seed } of plots) {
        if (!seed || body.blockAt(at) !== 'air') continue;
        // A bot that was cut off in mid-harvest has left it lying.
        const [lying] = body.count(seed) > 0 ? [] : body.findEntities('item', [seed], { near: at });
        if (lying && distance(lying.position, at) < ON_THE_FIELD) await body.pickUp(lying.id);
        if (body.count(seed) > 0) await body.place(seed, at);
      }
      if (!collected.ok) outcome = collected;
      return collected.ok;
    }

    const [first] = plots;
    if (first && body.blockAt(first.at) === null) await body.goTo(first.at, 16);
    for (let plot; (plot = plots.find((each) => !tried.has(each) && isRipe(each)));) {
      const walked = await body.approach(plot.at);
      if (!walked.ok) outcome = walked;
      tried.add(plot);
      for (const each of plots.filter((other) => isRipe(other) && body.inReach(other.at))) {
        tried.add(each);
        const cut = await body.dig(each.at);
        if (!cut.ok) outcome = cut;
      }
      if (!(await sow())) return outcome;
    }
    await sow();
    const bare = plots.find(({ at, seed }) => seed && body.blockAt(at) === 'air' && body.count(seed) === 0);
    return bare?.seed ? failed('missing-items', `I have no ${spoken(bare.seed)} to sow`) : outcome;
  },
});
