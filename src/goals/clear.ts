import { z } from 'zod';
import { AIR, Layout } from '../blueprints/layout.js';
import { isAir } from '../domain/block-state.js';
import { boxSchema, cellsOf, describeBox, sizeOf, volumeOf } from '../domain/box.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import { InputError } from '../domain/errors.js';
import type { ObjectiveKind } from './objective.js';
import { sparingly } from './site/assessments.js';
import { clearingWork } from './site/clearing.js';
import { Equipment } from './site/equipment.js';
import { SiteState } from './site/site-state.js';
import { Survey } from './site/survey.js';
import { after, readBox, takeConfirmation, UnreadError } from './words.js';

const USAGE = 'clear 0 64 0 to 15 70 15';
const LIMITS = { side: 128, cells: 100_000 };
/** For gravel to land and water to drain, before the verdict. */
const SETTLE_TICKS = 3 * TICKS_PER_SECOND;

const schema = z.object({ box: boxSchema, confirmed: z.boolean().optional() });

/** Leaves only air in a box. */
export const clear: ObjectiveKind<z.infer<typeof schema>> = {
  kind: 'clear',
  schema,
  describe: ({ box }) => `clear ${describeBox(box)}`,

  read(words) {
    const asked = after('clear', words);
    if (asked === null) return null;
    const { confirmed, rest } = takeConfirmation(asked);
    if (!/\d/.test(rest)) throw new UnreadError(`Give two corners, like this: ${USAGE}`);
    const box = readBox(rest, USAGE);
    const { x, y, z } = sizeOf(box);
    if (Math.max(x, z) > LIMITS.side || volumeOf(box) > LIMITS.cells)
      throw new InputError(
        `That box measures ${x}×${y}×${z}. The limits are ${LIMITS.side} a side and ${LIMITS.cells} blocks in all.`,
      );
    return { box, ...(confirmed && { confirmed }) };
  },

  start({ box, confirmed = false }, { rules, world: { blocks } }) {
    const [survey, equipment] = [new Survey(box, blocks), new Equipment(() => 0)];
    const order = `clear ${describeBox(box).replaceAll(',', '')}`;
    const left = (): number => [...cellsOf(box)].filter((cell) => !isAir(blocks.at(cell) ?? AIR)).length;
    let site: SiteState | undefined;
    let busyAt = -Infinity;
    return {
      watches: [box],
      get permits() {
        const dig = confirmed ? ('all' as const) : ('natural' as const);
        return site
          ? [{ box, dig, place: 'all' as const, plan: site.patch, evenIfProtected: confirmed }]
          : [];
      },
      hear: (report) => site?.hear(report),

      assess: sparingly((team) => {
        const looks = site ? null : survey.work(team);
        if (looks) return { met: false, missing: 'the clearing', work: looks };
        const state = (site ??= new SiteState(
          Layout.of(box, () => AIR),
          blocks,
        ));
        const jobs = state.worklist.all().filter((job) => state.isToClear(job, team.crew));
        const missing = `the clearing of ${jobs.length} blocks`;
        const progress = { done: state.dug, total: state.toDig };
        // Bots that have dug the last block are still picking up.
        if (jobs.length > 0 || team.crew.some((member) => state.taskOf(member)) || state.retry()) {
          busyAt = team.now;
          return { met: false, missing, progress, work: clearingWork(state, jobs, team, rules, equipment) };
        }
        const count = left();
        if (count === 0 || team.now - busyAt <= SETTLE_TICKS) return { met: count === 0, missing, progress };
        const failure = [
          `The box is clear but for ${count} ${count === 1 ? 'block' : 'blocks'}.`,
          ...state.describeSkipped(order),
        ];
        return { met: false, missing, progress, failure: failure.join(' ') };
      }),

      conclude: ({ status }) => (status === 'met' ? { text: `Done: ${describeBox(box)} is clear.` } : {}),
    };
  },
};
