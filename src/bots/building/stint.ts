import { isFitting, type CellJob } from '../../blueprints/worklist.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import type { Shift } from '../../domain/world-actions.js';
import { CAUTIOUS, DARING, type Builder } from './builder.js';
import { affordable, clearingJobs, permitted, takeDown } from './choose.js';
import { sweep } from './drops.js';
import type { Scaffold } from './gang.js';
import { scaffoldJob, type SiteJob } from './lay.js';
import { postFor, propsFor } from './props.js';
import type { Site } from './site.js';
import { AIMED_AT, isInView } from './stands.js';

/** In ticks: how long a bot stays with nothing that it can do. */
const PATIENCE = {
  brief: 30,
  missed: 5 * TICKS_PER_SECOND,
  waiting: 15 * TICKS_PER_SECOND,
  aloft: 60 * TICKS_PER_SECOND,
};
const LOOK_TICKS = 5;
/** Dropped items last five minutes. */
const SWEEP_TICKS = 90 * TICKS_PER_SECOND;
/** With less scaffolding than this, over what the climb takes, a failed search says nothing of the block. */
const FEW = 3;

/** Chooses what to do next, until there is nothing. */
export class Stint {
  private workedAt: number;
  private sweptAt: number;
  /** When scaffolding that could not be spared is next looked at. */
  private tidyAt = 0;
  /** Once it has only fittings left: the height that it has worked its way down to. */
  private downTo = Infinity;
  private hasBeenOff = false;
  /** Those that it has found no way to. */
  private readonly missed = new Set<CellJob>();
  /** By fitting: the layer in hand when it would have taken a tower. It is not tried again until the next. */
  private readonly tooDear = new Map<CellJob, number>();
  private readonly propped = new Set<CellJob>();

  constructor(
    private readonly site: Site,
    private readonly builder: Builder,
    private readonly shift: Shift,
  ) {
    this.workedAt = this.sweptAt = site.context.clock.now();
  }

  async run(): Promise<Outcome> {
    const { site, builder } = this;
    const { clock, signal } = site.context;
    while (site.follow()) {
      if (await builder.secure()) continue;
      const jobs = builder.sorted(
        site.budget
          ? affordable(
              site,
              site.worklist.toLay().ready.filter((job) => !postFor(site, job)),
            )
          : this.toClear(),
      );
      const isBusy = (await builder.doOne(jobs)) || (await this.tidy()) || (await this.prop());
      const open = isBusy ? [] : permitted(site, this.pressing(this.unclaimed(jobs)).slice(0, AIMED_AT));
      if (open.length > 0 && !(await this.goFor(open)))
        return failed('missing-items', 'I have nothing to put up scaffolding with');
      if (isBusy || open.length > 0 || (await this.comeDown(jobs))) this.workedAt = clock.now();
      else if (this.isOver(jobs)) break;
      else await builder.makeWay().then(() => clock.wait(LOOK_TICKS, signal));
    }
    return done;
  }

  private toClear(): SiteJob[] {
    return clearingJobs(this.site, this.shift.byHand);
  }

  /** False if it is for want of scaffolding that the bot cannot get at them. */
  private async goFor(jobs: readonly SiteJob[]): Promise<boolean> {
    const { site, builder } = this;
    // A fitting is not worth a hole in the wall, nor a tower while the roof may yet need the scaffolding.
    const worth = jobs.filter((job) => !site.budget || !site.worklist.toLay().extras.has(job));
    const mayWait = worth.length === 0 && this.hasBearingWork();
    if (await builder.approach(jobs, { ...CAUTIOUS, builds: mayWait ? FEW : Infinity })) return true;
    if (mayWait) {
      for (const job of jobs) this.tooDear.set(job, site.worklist.toLay().level);
      return true;
    }
    const [first] = jobs;
    const isShort = site.spare().count < FEW + Math.max(0, (first?.cell.y ?? -Infinity) - builder.feet.y);
    const isBlind = site.budget && first?.kind === 'place' && !isInView(site, first);
    if (isBlind && !isShort && (await this.propUp(first))) return true;
    if (worth.length > 0 && this.leavesToMates(jobs)) return true;
    if (isShort) return false;
    if (worth.length === 0) await this.postpone(jobs);
    else if (!(await builder.approach(worth, DARING))) await this.tryHarder(jobs);
    return true;
  }

  /**
   * Fittings that a bot finds no way to from up on the building are tried from the ground, and
   * again when no mate's scaffolding can be in the way, before they are given up.
   */
  private async postpone(jobs: readonly SiteJob[]): Promise<void> {
    const { site, builder } = this;
    if (this.hasBeenOff)
      return site.matesAreAloft() ? builder.putOff(jobs, PATIENCE.missed) : this.tryHarder(jobs);
    this.hasBeenOff = true;
    await builder.dismantle();
    await builder.getOff();
  }

  /** Once for each job: a mate may be better placed, and the next blocks may open a way. */
  private leavesToMates(jobs: readonly SiteJob[]): boolean {
    const { site, builder, missed, propped } = this;
    if (!site.budget || site.gang.atWork.size === 1 || jobs.every((job) => missed.has(job))) return false;
    for (const job of jobs) {
      missed.add(job);
      propped.delete(job);
    }
    builder.putOff(jobs, PATIENCE.missed);
    return true;
  }

  /** A bot whose work aloft is over takes its scaffolding down as far as the next fittings. False if there are none. */
  private async comeDown(jobs: readonly SiteJob[]): Promise<boolean> {
    const { site, builder } = this;
    const heights = jobs.filter((job) => site.budget && this.isFarBelow(job)).map(({ cell }) => cell.y);
    if (heights.length === 0 || this.hasBearingWork()) return false;
    this.downTo = Math.max(...heights);
    await builder.dismantle(this.downTo);
    return true;
  }

  private hasBearingWork(): boolean {
    const bearing = this.site.worklist.all().filter((job) => job.kind === 'place' && !isFitting(job));
    return affordable(this.site, bearing).length > 0;
  }

  /** To go down to it, the bot would need another tower to come back. */
  private isFarBelow(job: SiteJob): boolean {
    const { site, builder } = this;
    return job.cell.y < Math.min(builder.feet.y, this.downTo) - FEW && site.worklist.toLay().extras.has(job);
  }

  private unclaimed<Job extends CellJob>(jobs: readonly Job[]): Job[] {
    const { gang, me, context } = this.site;
    return jobs.filter(({ cell }) => !gang.isClaimed(cell, me, context.clock.now()));
  }

  /** The last blocks of a layer hold everybody up, so whoever has them goes for them first. */
  private pressing(jobs: readonly SiteJob[]): readonly SiteJob[] {
    const { budget, worklist, gang } = this.site;
    if (!budget) return jobs;
    const { ready, level, extras } = worklist.toLay();
    const mayWait = jobs.some((job) => this.tooDear.has(job)) && this.hasBearingWork();
    const near = jobs.filter((job) => !this.isFarBelow(job) && !(mayWait && this.tooDear.get(job) === level));
    if (gang.atWork.size === 1) return near;
    const isLow = (job: CellJob): boolean => job.cell.y <= level && !extras.has(job);
    if (ready.filter(isLow).length <= FEW * gang.atWork.size && jobs.some(isLow)) return jobs.filter(isLow);
    // A fitting is never again as near as while its own layer is laid.
    const passed = near.filter((job) => extras.has(job) && job.cell.y <= level);
    return passed.length > 0 ? passed : near;
  }

  private isOver(jobs: readonly SiteJob[]): boolean {
    const { site, builder } = this;
    const now = site.context.clock.now();
    if (builder.isPuttingOff || now - builder.hinderedAt < PATIENCE.waiting / 3) return false;
    const isSpent = site.budget
      ? !site.worklist.all().some((job) => job.kind !== 'dig' && affordable(site, [job]).length > 0)
      : this.toClear().length === 0;
    if (isSpent && jobs.length === 0) return true;
    if (!this.shift.waits) return now - this.workedAt > PATIENCE.brief;
    const hasMates = site.gang.atWork.size > 1;
    const patience = !hasMates
      ? PATIENCE.brief
      : site.myScaffolds().length > FEW
        ? PATIENCE.aloft
        : PATIENCE.waiting;
    return now - Math.max(this.workedAt, site.changedAt) > patience;
  }

  /** Takes down a piece of scaffolding that has served, or would be in the way. While clearing, it also sweeps up. */
  private async tidy(): Promise<boolean> {
    const { site, builder } = this;
    const { clock } = site.context;
    if (!site.budget && site.myScaffolds().length === 0 && clock.now() - this.sweptAt > SWEEP_TICKS) {
      await sweep(site);
      this.sweptAt = clock.now();
      return true;
    }
    const scaffolds = site.myScaffolds();
    if (scaffolds.length === 0 || clock.now() < this.tidyAt) return false;
    if (!site.budget) {
      const top = Math.max(...scaffolds.map(({ cell }) => cell.y));
      if (this.toClear().some(({ cell }) => cell.y > top + 1)) return false;
      await builder.dismantle();
      return true;
    }
    const { level } = site.worklist.toLay();
    const isShort = site.spare().count < FEW;
    const isCovered = ({ cell }: Scaffold): boolean => cell.y <= level && site.isCovered(cell);
    const isUrgent = (each: Scaffold): boolean =>
      each.serves
        ? !site.worklist.jobAt(each.serves)
        : (isShort && each.cell.y >= builder.feet.y - FEW) ||
          (isCovered(each) && !site.worklist.isInOpenAir(each.cell));
    const jobsFor = (some: readonly Scaffold[]): SiteJob[] =>
      builder
        .sorted(some.map(({ cell }) => ({ ...takeDown(site, cell), scaffold: {} })))
        .sort((a, b) => b.cell.y - a.cell.y);
    // The rest goes only in passing: a bot that went down for it would need as much again to come back.
    const passed = builder.isOnScaffolding ? [] : scaffolds.filter((each) => !each.serves && isCovered(each));
    const urgent = jobsFor(scaffolds.filter(isUrgent));
    if (await builder.doOne([...urgent, ...jobsFor(passed)])) return true;
    if (urgent.length === 0) return false;
    if (await builder.approach(urgent, { lenient: false, builds: 0 })) return true;
    this.tidyAt = clock.now() + PATIENCE.waiting;
    return false;
  }

  /** Puts up something for a floating block to be placed against, or a post for a door. */
  private async prop(): Promise<boolean> {
    const { site, builder } = this;
    if (!site.budget) return false;
    const { ready, floating } = site.worklist.toLay();
    const [job] = builder.sorted(
      this.unclaimed(affordable(site, [...floating, ...ready.filter((each) => postFor(site, each))])),
    );
    if (job && !(await this.propUp(job)) && !this.leavesToMates([job]))
      site.giveUp([job.cell], 'there is nothing to place it against');
    return job !== undefined;
  }

  private async propUp(job: CellJob): Promise<boolean> {
    const { site, builder } = this;
    const post = postFor(site, job);
    const chain = this.propped.has(job) ? null : post ? [post] : propsFor(site, job);
    this.propped.add(job);
    if (!chain) return false;
    return site.gang.propping(job.cell, async () => {
      for (const cell of chain) {
        const { item } = site.spare();
        if (!item || !(await builder.seeTo(scaffoldJob(site, cell, item, job.cell)))) return false;
      }
      return builder.seeTo(job);
    });
  }

  /** No stand serves any of these. A prop may give the nearest a face that can be seen. */
  private async tryHarder(jobs: readonly SiteJob[]): Promise<void> {
    const { site } = this;
    const [first] = jobs;
    if (first?.kind === 'place' && site.budget && (await this.propUp(first))) return;
    const cells = jobs
      .filter((job) => site.worklist.jobAt(job.cell)?.actual === job.actual)
      .map(({ cell }) => cell);
    site.giveUp(cells, 'we cannot get at it');
  }
}
