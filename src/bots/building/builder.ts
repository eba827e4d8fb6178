import { contains } from '../../domain/box.js';
import { distance, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { breakBlock } from '../actions/break-block.js';
import type { Step } from '../movement/moves.js';
import { startStep } from '../movement/search.js';
import { centreOf, eyesOf, feetCell, keyOf, offset } from '../terrain/cell.js';
import { ACTUAL } from './aim.js';
import { permitted, takeDown, toolToKeep } from './choose.js';
import { landed, walkTo, type WalkStyle } from './footwork.js';
import { lay, PLACE_TICKS, type SiteJob } from './lay.js';
import { actionFrom, hindrance } from './reach.js';
import { COST, firstWaypoint, type Waypoint } from './site-search.js';
import type { Site } from './site.js';
import { findStand, isOnTop, type StandStyle } from './stands.js';
import { nextTower } from './towers.js';
import { hasWayOut } from './way-out.js';

/** A job that somebody is in the way of is left for this long. */
const DEFER_TICKS = 20;
/** Trips to a job that come to nothing, and refusals of it, before it is given up. */
const MAX_TRIPS = 6;
const MAX_REFUSALS = 3;
const MAX_HINDRANCES = 40;
/** A pillar that is not found near by is not worth a long search: the next layer may offer one. */
const SECURING_NODES = 2000;
type Style = Pick<StandStyle, 'lenient' | 'daring' | 'builds'>;
export const CAUTIOUS: Style = { lenient: true };
export const DARING: Style = { lenient: true, daring: true };

/** A bot's hands and feet on a site: it does what is in reach, walks to the rest, and keeps a way down. */
export class Builder {
  /** The tick at which somebody was last in its way. */
  hinderedAt = -Infinity;
  private readonly deferred = new Map<number, number>();
  private readonly trips = new Map<number, number>();
  private readonly hindrances = new Map<number, number>();
  private readonly refusals = new Map<number, number>();
  /** Since the last job was done: stands that came to nothing, and steps that could not be made. */
  private readonly avoided = new Set<number>();
  private readonly stumbles = new Map<number, number>();
  private readonly warned = new Set<string>();
  private stand: { cell: number; lenient: boolean } | undefined;
  private checked = { situation: '', hasWay: true };
  private putOffTo = -Infinity;
  private securedAt = -Infinity;

  constructor(private readonly site: Site) {}

  get feet(): Position {
    return this.site.context.bot.entity.position;
  }

  get isOnScaffolding(): boolean {
    return this.site.ownerOf(offset(this.standingIn(), 0, -1, 0)) !== undefined;
  }

  get isPuttingOff(): boolean {
    return this.site.context.clock.now() <= this.putOffTo;
  }

  /** Those that are not put off, nearest first. */
  sorted(jobs: readonly SiteJob[]): SiteJob[] {
    const now = this.site.context.clock.now();
    const eyes = eyesOf(this.feet);
    return jobs
      .filter(({ cell }) => (this.deferred.get(keyOf(cell)) ?? 0) <= now)
      .map((job) => ({ job, away: distance(eyes, centreOf(job.cell)) }))
      .sort((a, b) => a.away - b.away)
      .map(({ job }) => job);
  }

  /** Whether the bot will still be able to leave when the layers in hand are laid. */
  hasWay(): boolean {
    const { site } = this;
    if (!site.budget) return true;
    const [cell, laidTo] = [this.standingIn(), site.worklist.toLay().top];
    const situation = [keyOf(cell), laidTo, site.myScaffolds().length].join();
    if (situation !== this.checked.situation)
      this.checked = { situation, hasWay: hasWayOut(site, cell, { laidTo }) };
    return this.checked.hasWay;
  }

  /** Does one of the jobs from where it stands, if it can. */
  async doOne(jobs: readonly SiteJob[]): Promise<boolean> {
    const { site, feet } = this;
    const { gang, context } = site;
    const isChosen = this.stand?.lenient && this.stand.cell === keyOf(this.standingIn());
    const mayStay = isChosen || this.hasWay() || isOnTop(site, this.standingIn());
    const near = jobs.filter(({ cell }) => distance(eyesOf(feet), centreOf(cell)) < ACTUAL.reach + 0.8);
    // What is laid near by would hide what lies beyond it.
    const inOrder = site.budget ? near.toReversed().sort((a, b) => a.cell.y - b.cell.y) : near;
    for (const job of inOrder) {
      if (gang.isInHand(job.cell) || (job.kind !== 'dig' && !mayStay)) continue;
      const action = actionFrom(site, job, feet, ACTUAL);
      if (!action || permitted(site, [job]).length === 0 || this.isHindered(job)) continue;
      const outcome = await gang.handling(site.me, job.cell, () =>
        action === 'dig' ? this.dig(job) : lay(site, job, action),
      );
      if (outcome.ok) this.forgive(job);
      else if (count(this.refusals, keyOf(job.cell)) >= MAX_REFUSALS) this.giveUp(job, outcome.detail);
      else this.deferred.set(keyOf(job.cell), context.clock.now() + DEFER_TICKS);
      return true;
    }
    return false;
  }

  /** Goes to where some of the jobs can be done. False if there is no such place. */
  async approach(jobs: readonly SiteJob[], style: Style): Promise<boolean> {
    const { site, avoided, stumbles } = this;
    const { gang, context } = site;
    const stand = await findStand(site, jobs, { ...style, avoided, stumbles });
    if (!stand) return false;
    const { point, lean } = stand;
    const ticks = point.ticks + stand.jobs.length * PLACE_TICKS * (site.budget ? 1 : 3) + DEFER_TICKS;
    gang.claim(
      site.me,
      [...stand.jobs.map(({ cell }) => cell), ...point.scaffolds],
      context.clock.now() + ticks,
    );
    this.stand = { cell: point.step.hash, lenient: !stand.isSafe || style.daring === true };
    const isVain = (): boolean =>
      stand.jobs.every(({ cell, actual }) => context.terrain.kindOf(cell) !== actual);
    const arrived = await this.walk(point, { daring: style.daring, lean, isVain });
    if (isVain()) return true;
    if (arrived) avoided.add(point.step.hash);
    const [first] = stand.jobs;
    if (first && count(this.trips, keyOf(first.cell)) > MAX_TRIPS) this.giveUp(first, 'we cannot get at it');
    return true;
  }

  /** Leaves the jobs to others for a while. */
  putOff(jobs: readonly SiteJob[], ticks: number): void {
    this.putOffTo = this.site.context.clock.now() + ticks;
    for (const { cell } of jobs) this.deferred.set(keyOf(cell), this.putOffTo);
  }

  /** Sees to one job, wherever it is, and breaks nothing to get there. False if the cell is as it was. */
  async seeTo(job: SiteJob): Promise<boolean> {
    const { terrain, clock, signal } = this.site.context;
    const isDone = (): boolean => terrain.kindOf(job.cell) !== job.actual;
    this.avoided.clear();
    for (let tries = 0; tries < MAX_TRIPS && !isDone(); tries++) {
      if (await this.doOne([job])) continue;
      if (this.sorted([job]).length === 0) await clock.wait(DEFER_TICKS, signal);
      else if (!(await this.approach([job], CAUTIOUS))) break;
    }
    return isDone();
  }

  /** For a bot that the rising walls would strand: puts up scaffolding to come down by. True if it has moved. */
  async secure(): Promise<boolean> {
    const { site } = this;
    const [cell, laidTo] = [this.standingIn(), site.worklist.toLay().top];
    if (this.hasWay() || this.securedAt === laidTo || !isOnTop(site, cell)) return false;
    this.securedAt = laidTo;
    const height = Math.min(laidTo + 1, site.building.max.y);
    const estimate = ({ y }: Step): number => Math.max(0, height - y) * COST.scaffold;
    const top = await firstWaypoint(
      site,
      { estimate, highest: height, nodes: SECURING_NODES, stumbles: this.stumbles },
      ({ step, scaffolds }) =>
        step.builds && step.y >= height && hasWayOut(site, cell, { laidTo, scaffolds }),
    );
    if (top) site.gang.claim(site.me, top.scaffolds, site.context.clock.now() + top.ticks);
    if (top && !(await this.walk(top))) this.securedAt = -Infinity;
    return top !== null;
  }

  /** Moves out of the blocks that are to be laid next, and out of a room that they would close. */
  async makeWay(): Promise<void> {
    const { site } = this;
    if (!site.budget) return;
    const { ready, top } = site.worklist.toLay();
    const due = new Set(ready.map(({ cell }) => keyOf(cell)));
    const isFree = (cell: Position): boolean =>
      !due.has(keyOf(cell)) && !due.has(keyOf(offset(cell, 0, 1, 0)));
    const [here, deadEnds] = [this.standingIn(), new Set<number>()];
    const isCentred = distance({ ...centreOf(here), y: this.feet.y }, this.feet) < 0.2;
    if (isFree(here) && isCentred && (this.hasWay() || isOnTop(site, here))) return;
    const spot = await firstWaypoint(
      site,
      { estimate: () => 0, stumbles: this.stumbles },
      ({ step, scaffolds, ticks }) =>
        ticks > 8 * COST.scaffold ||
        (isFree(step) &&
          (isOnTop(site, step) ||
            (scaffolds.length === 0 && hasWayOut(site, step, { laidTo: top }, deadEnds)))),
    );
    if (spot && spot.ticks <= 8 * COST.scaffold) await this.walk(spot);
  }

  /** From the top down, as far as the towers that reach `above`. What it cannot get at stays its own. */
  async dismantle(above = -Infinity): Promise<void> {
    const { site } = this;
    const missed = new Set<number>();
    let tower: Position[] = [];
    for (let left = 4 * site.myScaffolds().length + 16; left > 0; left--) {
      tower = nextTower(
        site.myScaffolds().flatMap(({ cell }) => (missed.has(keyOf(cell)) ? [] : cell)),
        tower,
        tower.length > 0 ? offset(this.standingIn(), 0, -1, 0) : undefined,
      );
      const [next] = tower;
      if (!next || (next.y < above && !this.isOnScaffolding)) return;
      if (!(await this.seeTo(takeDown(site, next)))) missed.add(keyOf(next));
    }
  }

  /** Scaffolding that it cannot get at, from above or from the ground, is left for anybody to clear. */
  async leave(): Promise<Outcome> {
    const { site } = this;
    const { box, reserved } = site.permit;
    await this.getOff();
    await this.dismantle();
    await this.getOff();
    for (const { cell } of site.myScaffolds()) site.gang.scaffolds.delete(keyOf(cell));
    return reserved && contains(box, this.feet) ? failed('unreachable', 'I find no way off the site') : done;
  }

  /** Off a reserved site, where other skills may neither dig nor build. */
  async getOff(): Promise<void> {
    const { site } = this;
    const { box, reserved } = site.permit;
    const isOff = (cell: Position): boolean => !contains(box, { ...cell, y: box.min.y });
    for (let tries = 0; reserved && contains(box, this.feet) && tries < MAX_TRIPS; tries++) {
      const estimate = ({ x, z }: Step): number =>
        4 * Math.min(x - box.min.x, box.max.x - x, z - box.min.z, box.max.z - z);
      const daring = tries >= MAX_TRIPS / 2;
      const out = await firstWaypoint(
        site,
        { estimate, daring, stumbles: this.stumbles, builds: daring ? Infinity : 0 },
        ({ step }) => isOff(step),
      );
      if (out) await this.walk(out, { daring });
    }
  }

  /** The cell that holds the bot up, which for one that leans out is not the one under its middle. */
  private standingIn(): Position {
    return startStep(this.site.context, 0);
  }

  private async walk(point: Waypoint, style: WalkStyle = {}): Promise<boolean> {
    const { context } = this.site;
    const stuck = await walkTo(this.site, point, style);
    if (stuck) count(this.stumbles, stuck.hash);
    if (stuck || !point.before) await context.clock.wait(1, context.signal);
    await landed(context);
    return !stuck;
  }

  private async dig({ cell, actual }: SiteJob): Promise<Outcome> {
    const { context } = this.site;
    const tool = toolToKeep(this.site, actual.name);
    const [drop] = tool ? context.rules.blockDrops(actual.name, tool, actual.properties) : [];
    const wasFloor = distance(feetCell(this.feet), offset(cell, 0, 1, 0)) === 0;
    const outcome = await breakBlock(context, cell, drop?.item);
    await context.clock.wait(wasFloor ? 3 : 1, context.signal);
    await landed(context);
    return outcome;
  }

  private isHindered(job: SiteJob): boolean {
    const { bot, clock, crew, hands } = this.site.context;
    const other = hindrance(this.site, job);
    if (!other || other === bot.entity) return other !== undefined;
    this.deferred.set(keyOf(job.cell), clock.now() + DEFER_TICKS);
    this.trips.delete(keyOf(job.cell));
    this.avoided.clear();
    this.hinderedAt = clock.now();
    if (count(this.hindrances, keyOf(job.cell)) > MAX_HINDRANCES)
      this.giveUp(job, `${other.username ?? `a ${spoken(other.name ?? 'creature')}`} is in the way`);
    const { username } = other;
    if (username && !crew.includes(username) && !this.warned.has(username)) {
      this.warned.add(username);
      hands.appeal(username, 'Please step off the site: you are in the way of our work.');
    }
    return true;
  }

  private forgive({ cell, kind }: SiteJob): void {
    // To take scaffolding down is no progress.
    if (kind === 'dig' && this.site.budget) return;
    this.trips.delete(keyOf(cell));
    this.avoided.clear();
    this.stumbles.clear();
  }

  private giveUp({ cell }: SiteJob, why: string): void {
    if (this.site.ownerOf(cell) === this.site.me) this.site.gang.scaffolds.delete(keyOf(cell));
    else if (this.site.worklist.jobAt(cell)) this.site.giveUp([cell], why);
  }
}

function count(counts: Map<number, number>, key: number): number {
  return counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
}
