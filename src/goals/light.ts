import { grown, type Box } from '../domain/box.js';
import type { Permit } from '../domain/conduct.js';
import type { Entry } from '../domain/event.js';
import type { Verdict } from '../domain/goal.js';
import type { Work } from '../domain/mind.js';
import { describePosition, type Position } from '../domain/position.js';
import { countOf } from '../domain/stock.js';
import { wasInterrupted } from '../domain/task.js';
import { Darkness } from './darkness.js';
import type { Assessment, Objective, ObjectiveContext, ObjectiveKind, TeamView } from './objective.js';
import { describeSite, goAndSee, SITE_LIMITS, siteSchema, type Site } from './site.js';
import { after, readSite } from './words.js';

/** Ground and roofs are lit this far above and below the place named. */
const HEIGHT = 8;
/** Lamps are heeded this far outside the site. One further off is made up for with a torch. */
const MARGIN = 3;
const MOST_SHUNNED = 24;

/** Puts up torches until no monster can spawn at a site. */
export const light: ObjectiveKind<Site> = {
  kind: 'light',
  schema: siteSchema,
  describe: (site) => `light the ground ${describeSite(site)}`,

  read(words, context) {
    const rest = after('light', words);
    return rest === null
      ? null
      : readSite(rest, context, { ...SITE_LIMITS, usage: 'light at 12 64 -3 radius 16' });
  },

  start: (site, context) => new LightObjective(site, context),
};

class LightObjective implements Objective {
  readonly watches: readonly [Box];
  readonly permits: readonly Permit[];
  private readonly box: Box;
  private readonly darkness: Darkness;
  /** Spots at which a bot has failed to stand a torch. */
  private readonly shunned: Position[] = [];
  private plan: { dark: Position[]; spots: Position[] } | undefined;
  private placed = 0;

  constructor(
    private readonly site: Site,
    private readonly context: ObjectiveContext,
  ) {
    this.box = grown({ min: site.at, max: site.at }, site.radius, HEIGHT);
    this.watches = [grown(this.box, MARGIN, 2)];
    // What owners protect is what they most want lit.
    this.permits = [{ box: this.box, place: ['torch'], evenIfProtected: true }];
    this.darkness = new Darkness(context.rules, (cell) => context.world.blocks.at(cell));
  }

  follow(entry: Entry): void {
    if (entry.type !== 'task-ended' || entry.task.skill !== 'light') return;
    const { outcome, task } = entry;
    const bare = (task['spots'] as Position[]).filter((spot) => !this.hasTorch(spot));
    this.placed += (task['spots'] as Position[]).length - bare.length;
    if (outcome.ok || !(wasInterrupted(outcome) || ['died', 'missing-items'].includes(outcome.reason)))
      this.shunned.push(...bare);
    this.plan = undefined;
  }

  assess(team: TeamView): Assessment {
    const inHand = team.crew.flatMap(({ tasks }) =>
      tasks.flatMap(({ spots }) => (spots as Position[] | undefined) ?? []),
    );
    if (inHand.length > 0) return { met: false, missing: `${inHand.length} torches to put up` };
    const plan = (this.plan ??= this.survey());
    if (!plan) return goAndSee(this.site, team);
    const { dark, spots } = plan;
    const [first] = dark;
    const why = team.setbacks.at(-1)?.failure.detail ?? 'no torch can stand near them';
    const stuck = first && (spots.length === 0 || this.shunned.length > MOST_SHUNNED);
    return {
      met: !first,
      missing: `${spots.length} torches to put up`,
      progress: { done: this.placed, total: this.placed + spots.length },
      items: spots.length > 0 ? { torch: spots.length } : {},
      work: share(spots, team),
      failure: stuck
        ? `We put up ${this.placed} torches, and had to leave ${dark.length} dark spots, as at ${describePosition(first)}: ${why}.`
        : undefined,
    };
  }

  conclude({ status }: Verdict): { text?: string } {
    const done =
      this.placed > 0 ? `Done: we have put up ${this.placed} torches, and no` : 'There is light enough: no';
    return status === 'met' ? { text: `${done} monster can spawn ${describeSite(this.site)}.` } : {};
  }

  private hasTorch(spot: Position): boolean {
    return this.context.world.blocks.at(spot)?.name.endsWith('torch') ?? false;
  }

  /** Undefined until the blocks have been reported. */
  private survey(): LightObjective['plan'] {
    const [view] = this.watches;
    if (!this.context.world.blocks.knows(view)) return undefined;
    const dark = this.darkness.spawnable(this.box, view, this.site.at);
    return { dark: [...dark.values()], spots: this.darkness.torchesFor(dark, this.box, this.shunned) };
  }
}

/** Each free bot puts up those that it holds. */
function share(spots: readonly Position[], { crew }: TeamView): Work[] {
  const torchesOf = ({ inventory }: TeamView['crew'][number]): number => countOf(inventory, 'torch');
  const holders = crew.filter((member) => member.tasks.length === 0 && torchesOf(member) > 0);
  const left = [...spots];
  return holders.flatMap((member) => {
    const own = left.splice(0, torchesOf(member));
    return own.length > 0 ? [{ bot: member.name, tasks: [{ skill: 'light', spots: own }] }] : [];
  });
}
