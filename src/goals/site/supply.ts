import type { Layout } from '../../blueprints/layout.js';
import { materialsOf, toolFor } from '../../blueprints/materials.js';
import { without } from '../../blueprints/site-plan.js';
import type { CellJob } from '../../blueprints/worklist.js';
import { contains } from '../../domain/box.js';
import type { Member, StoredItems, Work } from '../../domain/mind.js';
import { distance } from '../../domain/position.js';
import { addTo, common, countOf, isEmpty, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import type { ObjectiveContext, TeamView } from '../objective.js';
import { allot, fetchesOf, totalIn, type Supplies } from './allotments.js';
import type { Equipment } from './equipment.js';
import type { SiteState } from './site-state.js';

/** From the site. */
export const CHEST_RANGE = 96;
/** While there is gathering to do, fewer blocks than this are not worth the walk. */
const WORTH_A_TRIP = 8;

const MAX_DROP = 4;

const known = new WeakMap<CellJob, Stock>();
function takes(job: CellJob): Stock {
  const stock = known.get(job) ?? materialsOf(job.wanted, job.actual);
  known.set(job, stock);
  return stock;
}

const contentsOf = (chests: readonly StoredItems[]): Stock => pool(chests.map(({ contents }) => contents));

/** The materials of a building: what is still wanted, who has it, and who is to lay it. */
export class Supply {
  private left: { jobs: readonly CellJob[]; blocks: Supplies['blocks']; needed: Stock } | undefined;

  private wasEnough = false;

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
    return pool([...Object.values(team.held), contentsOf(this.chests([]))]);
  }

  /** Whether chests hold more of the item than is still to be laid. */
  isSpare(item: string): boolean {
    const needed = countOf(this.needed, item);
    return needed === 0 || countOf(contentsOf(this.chests([])), item) > needed;
  }

  /** What the team must hold, besides what builders have and what chests hold. Nothing, once there is enough. */
  toGet(team: TeamView): Stock {
    if (this.isEnough(team)) return {};
    return shortfall(this.needed, pool([this.promised(team), contentsOf(this.chests(team.crew))]));
  }

  unobtainable(team: TeamView): Stock {
    const { rules } = this.context;
    const [needed, available] = [this.needed, this.available(team)];
    // The planner does not count on what the builders will fetch.
    const have = common(needed, pool(Object.values(team.held)));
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
    const [promised, chests] = [this.promised(team), this.chests(team.crew)];
    const { min, max } = site.plan.box;
    const centre = { x: (min.x + max.x) / 2, y: min.y, z: (min.z + max.z) / 2 };
    const supplies = { blocks, centre, promised, stored: contentsOf(chests), crewSize: team.crew.length };
    const loads = allot(context.rules, free, supplies);
    const { ready, floating } = site.worklist.toLay();
    const next = [...ready, ...floating];
    const due = pool(next.map(takes));
    const waits = this.isEnough(team);
    const isMoving = !isEmpty(common(due, pool([promised, ...loads.values()])));
    // A click takes no materials, so it falls to one bot.
    const isByHand = next.some((job) => isEmpty(takes(job)));
    const handy = isByHand && !team.crew.some((member) => site.taskOf(member)) ? free[0] : undefined;

    return [...loads].flatMap(([member, using]): Work[] => {
      const now = common(using, due);
      const isAllOfOne = Object.keys(now).some(
        (item) => using[item] === needed[item] || now[item] === due[item],
      );
      const isWorthIt = waits
        ? !isEmpty(using) && isMoving
        : isAllOfOne || (totalIn(using) >= WORTH_A_TRIP && !isEmpty(now));
      // A bot that stands about on the site would be in the builders' way.
      const leaving = contains(site.plan.box, member.position)
        ? [{ bot: member.name, tasks: [this.stint({}, false)] }]
        : [];
      if (!isWorthIt && member !== handy) return leaving;
      const held = common(using, member.inventory);
      const tools = member === handy || countOf(using, 'dirt') > 0 ? this.toolsFor(member) : {};
      const uses = pool([held, equipment.scaffoldingFor(member, team, held), tools]);
      // Only a builder may scaffold or break its way down, so an errand starts from the ground.
      const isAloft = member.position.y > min.y + MAX_DROP;
      if (
        isAloft &&
        leaving.length > 0 &&
        !isEmpty(shortfall(pool([uses, shortfall(using, held)]), member.inventory))
      )
        return leaving;
      return [
        {
          bot: member.name,
          tasks: [...fetchesOf(shortfall(using, held), chests), this.stint(using, waits)],
          uses,
        },
      ];
    });
  }

  private stint(using: Stock, waits: boolean): Task {
    return { skill: 'build', at: this.site.corner, what: this.name, using, waits };
  }

  /** For tilling, and for paths. */
  private toolsFor({ inventory }: Member): Stock {
    const kinds = new Set(this.site.worklist.all().flatMap(({ wanted }) => toolFor(wanted) ?? []));
    const tools = [...kinds].map(
      (kind) => Object.keys(inventory).find((item) => item.endsWith(`_${kind}`)) ?? `wooden_${kind}`,
    );
    return Object.fromEntries(tools.map((tool) => [tool, 1]));
  }

  /** What is being fetched leaves the chest a moment before it shows in a pocket. */
  private isEnough(team: TeamView): boolean {
    const isFetching = team.crew.some(({ tasks: [task] }) => task?.skill === 'fetch');
    return (this.wasEnough =
      (this.wasEnough && isFetching) || isEmpty(shortfall(this.needed, this.available(team))));
  }

  /** With what they will hold when these bots have done their fetching. */
  private chests(crew: readonly Member[]): StoredItems[] {
    const fetches = crew.flatMap(({ tasks }) =>
      tasks.filter(({ skill }) => skill === 'fetch' || skill === 'unload'),
    );
    return this.context.world.containers
      .sources()
      .filter(({ position }) => distance(position, this.site.corner) < CHEST_RANGE)
      .map((chest) => {
        const here = fetches.filter(({ at }) => at && distance(at, chest.position) < 1);
        return {
          ...chest,
          contents: shortfall(
            chest.contents,
            pool(here.map(({ item = '', count = 1 }) => ({ [item]: count }))),
          ),
        };
      });
  }

  /** What busy bots have yet to lay. */
  private promised({ crew, held }: TeamView): Stock {
    return pool(
      crew.map((member) => {
        const task = this.site.taskOf(member);
        const laid = task === member.tasks[0] ? shortfall(member.inventory, held[member.name] ?? {}) : {};
        return shortfall(task?.using ?? {}, laid);
      }),
    );
  }

  private remaining(): NonNullable<Supply['left']> {
    const jobs = this.site.worklist.all();
    if (this.left?.jobs !== jobs) {
      const blocks = jobs
        .map((job) => ({ cell: job.cell, takes: takes(job) }))
        .filter((block) => !isEmpty(block.takes));
      this.left = { jobs, blocks, needed: pool(blocks.map((block) => block.takes)) };
    }
    return this.left;
  }
}
