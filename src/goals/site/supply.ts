import type { Layout } from '../../blueprints/layout.js';
import { materialsOf, toolFor } from '../../blueprints/materials.js';
import { without } from '../../blueprints/site-plan.js';
import type { CellJob } from '../../blueprints/worklist.js';
import { contains } from '../../domain/box.js';
import type { Member, Work } from '../../domain/mind.js';
import { addTo, countOf, isEmpty, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { ObjectiveContext, TeamView } from '../objective.js';
import { allot, common, totalIn } from './allotments.js';
import type { Equipment } from './equipment.js';
import type { SiteState } from './site-state.js';

/** While there is gathering to do, fewer blocks than this are not worth the walk. */
const WORTH_A_TRIP = 8;

const takes = ({ wanted, actual }: CellJob): Stock => materialsOf(wanted, actual);

/** The materials of a building: what is still wanted, who has it, and who is to lay it. */
export class Supply {
  private known: { revision: unknown[]; blocks: Stock[]; needed: Stock } | undefined;

  constructor(
    private readonly name: string,
    private readonly site: SiteState,
    private readonly context: ObjectiveContext,
    private readonly equipment: Equipment,
  ) {}

  /** For all that is still to be laid. */
  get needed(): Stock {
    return this.remaining().needed;
  }

  /** In pockets and chests. */
  available(team: TeamView): Stock {
    return pool([...Object.values(team.held), this.stored()]);
  }

  /** What the team must hold, besides what builders have and what chests hold. */
  toGet(team: TeamView): Stock {
    const { promised, stored } = this.commitments(team);
    const items = shortfall(shortfall(this.needed, promised), stored);
    // What a builder carries is its own, so there is nothing to plan while the team has enough.
    return isEmpty(shortfall(this.needed, this.available(team))) ? {} : items;
  }

  unobtainable(team: TeamView): Stock {
    const { rules } = this.context;
    const [needed, available] = [this.needed, this.available(team)];
    const have = common(needed, available);
    const lacking = Object.entries(shortfall(needed, available));
    const canGet = (item: string, count: number): boolean =>
      rules.isItem(item) && team.plan(pool([have, { [item]: count }])).feasible;
    return Object.fromEntries(lacking.filter(([item, count]) => !canGet(item, count)));
  }

  /** The plan without the highest of the blocks that take these items. */
  planWithout(items: Stock): Layout {
    const { plan, worklist } = this.site;
    const [lacking, leftOut] = [{ ...items }, new Set<number>()];
    for (const job of worklist.all().toReversed()) {
      const needs = Object.entries(takes(job));
      if (needs.some(([item]) => countOf(lacking, item) > 0)) leftOut.add(plan.indexOf(job.cell));
      for (const [item, count] of needs) addTo(lacking, item, -count);
    }
    return without(plan, (cell) => leftOut.has(plan.indexOf(cell)));
  }

  /** A stint for each free bot that has, or can fetch, something worth laying. */
  work(team: TeamView): Work[] {
    const { site, context, equipment } = this;
    const free = team.crew.filter(({ tasks }) => tasks.length === 0);
    if (free.length === 0) return [];
    const { blocks, needed } = this.remaining();
    const commitments = this.commitments(team);
    const loads = allot(context.rules, free, { blocks, ...commitments, crewSize: team.crew.length });
    const { ready, floating } = site.worklist.toLay();
    const next = [...ready, ...floating];
    const due = pool(next.map(takes));
    const waits = isEmpty(shortfall(needed, this.available(team)));
    const isMoving = !isEmpty(common(due, pool([commitments.promised, ...loads.values()])));
    // A click takes no materials, so it falls to one bot.
    const byHand = next.filter((job) => isEmpty(takes(job)));
    const handy = byHand.length > 0 && !team.crew.some((member) => site.taskOf(member)) ? free[0] : undefined;
    const tools = new Set(site.worklist.all().flatMap(({ wanted }) => toolFor(wanted) ?? []));

    return [...loads].flatMap(([member, using]): Work[] => {
      const now = common(using, due);
      const isWorthIt = waits
        ? !isEmpty(using) && isMoving
        : (totalIn(using) >= WORTH_A_TRIP && !isEmpty(now)) ||
          Object.keys(now).some((item) => using[item] === needed[item]);
      if (!isWorthIt && member !== handy) return this.makeWay(member);
      const kit = (member === handy || countOf(using, 'dirt') > 0 ? [...tools] : []).map((tool) => {
        const held = Object.keys(member.inventory).find((item) => item.endsWith(`_${tool}`));
        return { [held ?? `wooden_${tool}`]: 1 };
      });
      const uses = pool([using, equipment.scaffoldingFor(member, team, using), ...kit]);
      return [
        {
          bot: member.name,
          tasks: [{ skill: 'build', at: site.corner, what: this.name, using, waits }],
          uses,
        },
      ];
    });
  }

  /** A bot that stands about on the site would be in the builders' way. */
  private makeWay({ name, position }: Member): Work[] {
    const { site } = this;
    if (!contains(site.plan.box, position)) return [];
    return [{ bot: name, tasks: [{ skill: 'build', at: site.corner, what: this.name, using: {} }] }];
  }

  private stored(): Stock {
    return pool(this.context.world.containers.sources().map(({ contents }) => contents));
  }

  /** What busy bots have yet to lay, and what the chests will hold when they have fetched it. */
  private commitments({ crew, held }: TeamView): { promised: Stock; stored: Stock } {
    const shares = crew.map((member) => {
      const task = this.site.taskOf(member);
      const now = held[member.name] ?? {};
      const laid = task === member.tasks[0] ? shortfall(member.inventory, now) : {};
      const left = shortfall(task?.using ?? {}, laid);
      return { left, toFetch: shortfall(left, now) };
    });
    return {
      promised: pool(shares.map(({ left }) => left)),
      stored: shortfall(this.stored(), pool(shares.map(({ toFetch }) => toFetch))),
    };
  }

  private remaining(): { blocks: Stock[]; needed: Stock } {
    const { worklist } = this.site;
    if (this.known?.revision[0] !== worklist || this.known.revision[1] !== worklist.revision) {
      const blocks = worklist
        .all()
        .map(takes)
        .filter((stock) => !isEmpty(stock));
      this.known = { revision: [worklist, worklist.revision], blocks, needed: pool(blocks) };
    }
    return this.known;
  }
}
