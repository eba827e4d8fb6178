import { z } from 'zod';
import type { Blueprint } from '../../blueprints/blueprint.js';
import { Layout } from '../../blueprints/layout.js';
import { SCAFFOLDING } from '../../blueprints/matching.js';
import { billOf } from '../../blueprints/materials.js';
import { planSite, surroundsOf, without } from '../../blueprints/site-plan.js';
import { isLaying } from '../../blueprints/worklist.js';
import { patchSchema } from '../../domain/block-state.js';
import { describeBox, type Box } from '../../domain/box.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import type { Permit } from '../../domain/conduct.js';
import type { Entry } from '../../domain/event.js';
import type { Verdict } from '../../domain/goal.js';
import type { Report } from '../../domain/link.js';
import type { Work } from '../../domain/mind.js';
import { describePosition, distance } from '../../domain/position.js';
import { common, isEmpty, pool, spoken, type Stock } from '../../domain/stock.js';
import { wasInterrupted } from '../../domain/task.js';
import { section } from '../../store/section.js';
import type { Assessment, Objective, ObjectiveContext, TeamView } from '../objective.js';
import { announce, describeBill } from './announcement.js';
import { sparingly } from './assessments.js';
import { clearingWork } from './clearing.js';
import { Equipment } from './equipment.js';
import { Headway } from './headway.js';
import { SiteState } from './site-state.js';
import { CHEST_RANGE, Supply } from './supply.js';
import { Survey } from './survey.js';
import { Tally } from './tally.js';
import { chooseWoods, withWoods } from './woods.js';

/** By order: the plans of unfinished builds. After a restart, only they tell scaffolding from the land. */
const SITES = section('building-sites', z.record(z.string(), patchSchema), {});

/** With this share of its blocks in place, the building is taken to be there already. */
const STANDING = 0.25;
/** A bot on the ground can lay this many layers. */
const FROM_THE_GROUND = 2;
/** A building that is higher than this takes more scaffolding than one pillar beside it. */
const ONE_TOWER = 12;
/** The last few blocks do not. */
const BLOCKS_PER_SCAFFOLD = 8;
/** What has been given up is taken up once while the scaffolding still comes down, and again after that. */
const EARLY_TRIES = 2;
/** For flowing water to drain, before the verdict. */
const SETTLE_TICKS = 3 * TICKS_PER_SECOND;

export interface BuildOrder {
  /** Where it is to stand. */
  readonly blueprint: Blueprint;
  /** As it would be given again. */
  readonly words: string;
  /** Whatever stands on the site may be broken. */
  readonly confirmed: boolean;
}

/** A build once its site has been seen. */
interface Works {
  readonly site: SiteState;
  readonly supply: Supply;
  tally: Tally;
}

export class BuildObjective implements Objective {
  readonly watches: readonly Box[];
  private readonly survey: Survey;
  private readonly equipment: Equipment;
  private readonly name: string;
  /** With the wood that is used. */
  private layout: Layout;
  private works: Works | undefined;
  private refusal: string | undefined;
  private unobtainable: Stock = {};
  private unsupported = 0;
  private readonly headway = new Headway();
  private readonly opened = new Set<string>();
  private woodIsShort = false;
  private toldAt = -Infinity;
  private busyAt = -Infinity;

  constructor(
    private readonly order: BuildOrder,
    private readonly context: ObjectiveContext,
  ) {
    const { layout, name } = order.blueprint;
    [this.layout, this.name] = [layout, spoken(name)];
    this.watches = [surroundsOf(layout.box)];
    this.survey = new Survey(surroundsOf(layout.box), context.world.blocks);
    this.equipment = new Equipment(() => this.scaffolding());
  }

  get permits(): Permit[] {
    if (!this.works || this.refusal) return [];
    const { plan, patch } = this.works.site;
    const { confirmed: evenIfProtected } = this.order;
    const dig = evenIfProtected ? 'all' : 'natural';
    const own: Permit = { box: plan.box, dig, place: 'all', plan: patch, reserved: true, evenIfProtected };
    // A crew that has been restarted no longer knows that it put up its scaffolding.
    return this.context.goal.resumes ? [own, { box: plan.box, dig: [...SCAFFOLDING] }] : [own];
  }

  assess = sparingly((team) => this.assessAfresh(team));

  private assessAfresh(team: TeamView): Assessment {
    const looks = this.works ? null : (this.survey.work(team) ?? this.chestLooks(team));
    if (looks) return { met: false, missing: `the ${this.name}`, work: looks };
    const works = (this.works ??= this.prepare(team));
    if (this.refusal) return { met: false, missing: `the ${this.name}`, failure: this.refusal };
    if (this.woodIsShort) this.swapWoods(works, team);
    this.tell(works, team.now - this.toldAt >= TICKS_PER_SECOND && team.now);

    const { site, supply, tally } = works;
    const { total, matched, wrong } = tally.counts;
    const missing = matched < total ? `${total - matched} blocks of the ${this.name}` : 'the clearing up';
    const progress = { done: matched + site.dug, total: total + site.toDig };
    if (site.isDone && matched === total && wrong === 0) return { met: true, missing, progress };
    const digs = site.worklist.all().filter((job) => site.isToClear(job, team.crew));
    const items = supply.toGet(team);
    // What is to be laid does not wait for scaffolding that has been left behind.
    const laying = digs.every((job) => site.mayBeScaffolding(job)) ? supply.work(team) : [];
    const clearing =
      digs.length > 0 ? clearingWork(site, digs, team, this.context.rules, this.equipment) : [];
    const work = [...laying, ...clearing.filter(({ bot }) => !laying.some((stint) => stint.bot === bot))];
    const { ready, floating } = site.worklist.toLay();
    const goesOn =
      digs.length + ready.length + floating.length > 0 || team.crew.some((member) => site.taskOf(member));
    if (goesOn && ready.length + floating.length === 0 && site.dug === site.toDig) site.retry(EARLY_TRIES);
    if (goesOn || site.retry()) this.busyAt = team.now;
    const isAtWork = team.crew.some(
      (member) => member.tasks.length > 0 && site.taskOf(member) === member.tasks[0],
    );
    const isLost = this.headway.isLost(site.worklist.all(), team.now, isAtWork && isEmpty(items));
    const isOver = isLost || team.now - this.busyAt > SETTLE_TICKS;
    const failure = isOver ? this.describeShortfall(works, isLost) : undefined;
    return { met: false, missing, progress, items, work, failure };
  }

  /** The builders fetch their own materials, and no tool is to be made of those. */
  mayFetch(item: string): boolean {
    return this.works?.supply.isSpare(item) ?? true;
  }

  hear(report: Report): void {
    this.works?.site.hear(report);
    if (report.type === 'blocks') for (const { box } of report.patches) this.works?.tally.refresh(box);
  }

  follow(entry: Entry): void {
    if (entry.type !== 'task-ended' || wasInterrupted(entry.outcome)) return;
    const { task, outcome } = entry;
    if (task.skill === 'look-in' && task.at) this.opened.add(describePosition(task.at));
    const wasForLogs = [task.item, ...(task.lookFor ?? [])].some((name) => name?.endsWith('_log'));
    this.woodIsShort ||= wasForLogs && !outcome.ok;
  }

  settleForLess(team: TeamView): boolean {
    if (!this.works) return false;
    const lacking = this.swapWoods(this.works, team) ? null : this.leaveOut(this.works, team);
    if (lacking && isEmpty(lacking)) return false;
    if (lacking) this.context.say(`We cannot get ${describeBill(lacking)}, and will leave that out.`);
    if (lacking) this.publish(this.works);
    // The last assessment still asks for what has been left out.
    this.assess = sparingly((view) => this.assessAfresh(view));
    return true;
  }

  conclude({ status }: Verdict): Partial<Verdict> & { text?: string } {
    if (!this.works) return {};
    this.tell(this.works, Infinity);
    this.context.store.update(SITES, (sites) =>
      Object.fromEntries(Object.entries(sites).filter(([words]) => words !== this.order.words)),
    );
    const build = this.works.tally.counts;
    const where = describeBox(this.layout.box);
    return status === 'met'
      ? { build, text: `Done: the ${this.name} stands from ${where}, all ${build.total} blocks of it.` }
      : { build };
  }

  /** For each bot, to reach the highest of what is left to lay, or else to dig. */
  private scaffolding(): number {
    const { min, max } = this.layout.box;
    const jobs = this.works?.site.worklist.all() ?? [];
    const toLay = jobs.filter(isLaying);
    const height = Math.min(max.y, (toLay.at(-1) ?? jobs.at(-1))?.cell.y ?? max.y) - min.y + 1;
    const more = Math.min(2 * Math.max(0, height - ONE_TOWER), Math.ceil(toLay.length / BLOCKS_PER_SCAFFOLD));
    return height > FROM_THE_GROUND ? height + more : 0;
  }

  /** The crew must know what its chests hold before it says what it has. Null once it does. */
  private chestLooks({ crew }: TeamView): Work[] | null {
    const chests = this.context.world.containers
      .all()
      .filter(({ usable, position }) => usable && distance(position, this.layout.box.min) < CHEST_RANGE)
      .filter(({ position }) => !this.opened.has(describePosition(position)));
    if (chests.length === 0) return null;
    if (crew.some(({ tasks }) => tasks.length > 0)) return [];
    const each = Math.ceil(chests.length / crew.length);
    return crew.flatMap(({ name }, place) => {
      const tasks = chests
        .slice(place * each, (place + 1) * each)
        .map(({ position }) => ({ skill: 'look-in', at: position }));
      return tasks.length > 0 ? { bot: name, tasks } : [];
    });
  }

  private prepare(team: TeamView): Works {
    const { context, order, name } = this;
    const { goal, store, rules, world } = context;
    const blockAt = world.blocks.at.bind(world.blocks);
    const swaps = order.blueprint.anyWood ? chooseWoods(this.layout, team, rules, world.blocks) : new Map();
    if (order.blueprint.anyWood) this.layout = withWoods(this.layout, swaps, world.blocks);
    const saved = goal.resumes ? store.get(SITES)[order.words] : undefined;
    const land = saved ? Layout.unpack(saved) : planSite(this.layout, order.blueprint.footing, blockAt);
    const whole = Layout.of(land.box, (cell) => this.layout.at(cell) ?? land.at(cell));
    const plan = without(whole, () => false);
    this.unsupported = [...whole.blocks()].length - [...plan.blocks()].length;
    const site = new SiteState(plan, world.blocks);
    const works = {
      site,
      supply: new Supply(name, site, context, this.equipment),
      tally: new Tally(this.layout, blockAt),
    };
    const { total, matched } = works.tally.counts;
    const isRepair = goal.resumes !== undefined || matched >= STANDING * total;
    this.refusal = isRepair || order.confirmed ? undefined : this.describeTrespass(site, team);
    if (this.refusal) return works;
    store.update(SITES, (sites) => ({ ...sites, [order.words]: land.pack() }));

    const bill = works.supply.needed;
    const have = common(bill, works.supply.available(team));
    const unobtainable = this.leaveOut(works, team);
    const { ticks } = team.plan(works.supply.toGet(team));
    const facts = {
      name,
      box: this.layout.box,
      isRepair,
      bill,
      have,
      unobtainable,
      swaps,
      toDig: site.toDig,
    };
    if (!site.isDone || !isEmpty(unobtainable))
      for (const line of announce({
        ...facts,
        gatheringTicks: ticks < Infinity ? ticks : 0,
        bots: team.crew.length,
      }))
        context.say(line);
    this.publish(works);
    return works;
  }

  /** The refusal, if somebody's work stands on the site. */
  private describeTrespass({ worklist }: SiteState, team: TeamView): string | undefined {
    const ours = team.sources().filter(({ owned, kind }) => kind === 'block' && !owned);
    const [first, ...more] = worklist
      .all()
      .filter(({ kind, actual }) => kind === 'dig' && !this.context.rules.isNatural(actual.name))
      .filter(({ cell }) => !ours.some(({ position }) => distance(position, cell) < 1));
    if (!first) return undefined;
    const others =
      more.length > 0 ? ` and ${more.length} more ${more.length === 1 ? 'block' : 'blocks'}` : '';
    return `Somebody built on that site: we would have to break the ${spoken(first.actual.name)} at ${describePosition(first.cell)}${others}. Choose another place, or say !${this.order.words} confirm`;
  }

  /** Takes what cannot be got out of the plan, and gives it. */
  private leaveOut({ site, supply }: Works, team: TeamView): Stock {
    const lacking = supply.unobtainable(team);
    if (!isEmpty(lacking)) site.replan(supply.planWithout(lacking));
    this.unobtainable = pool([this.unobtainable, lacking]);
    return lacking;
  }

  /** For wood that has run out. False if there is no other. */
  private swapWoods(works: Works, team: TeamView): boolean {
    const { rules, world, say } = this.context;
    this.woodIsShort = false;
    const swaps = this.order.blueprint.anyWood
      ? chooseWoods(works.site.plan, team, rules, world.blocks)
      : new Map();
    if (swaps.size === 0) return false;
    for (const [drawn, wood] of swaps)
      say(`We can get no more ${spoken(drawn)}, so the rest will be ${spoken(wood)}.`);
    this.layout = withWoods(this.layout, swaps, world.blocks);
    works.site.replan(withWoods(works.site.plan, swaps, world.blocks));
    this.publish(works);
    return true;
  }

  private publish(works: Works): void {
    const { layout, unobtainable, context } = this;
    const { name } = this.order.blueprint;
    context.record({
      type: 'build-planned',
      name,
      layout: layout.pack(),
      bill: billOf(layout),
      unobtainable,
    });
    works.tally = new Tally(layout, (cell) => context.world.blocks.at(cell));
  }

  private tell({ tally }: Works, now: number | false): void {
    const news = now !== false && !this.refusal && tally.news();
    if (!news) return;
    this.context.record(news);
    this.toldAt = now;
  }

  private describeShortfall({ site, tally }: Works, isLost: boolean): string {
    const { total, matched, wrong } = tally.counts;
    return [
      `The ${this.name} stands with ${matched} of its ${total} blocks right${wrong > 0 ? `, and ${wrong} wrong` : ''}.`,
      ...(isEmpty(this.unobtainable) ? [] : [`We could not get ${describeBill(this.unobtainable)}.`]),
      ...(this.unsupported > 0
        ? [`${this.unsupported} of them are drawn with nothing to hold them up.`]
        : []),
      ...(isLost ? ['We stopped, since the work was getting no further.'] : []),
      ...site.describeSkipped(this.order.words),
    ].join(' ');
  }
}
