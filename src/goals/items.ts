import { z } from 'zod';
import type { Permit } from '../domain/conduct.js';
import type { Entry } from '../domain/event.js';
import { playerOf, type Destination, type Goal, type Verdict } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import {
  addTo,
  countOf,
  describeStock,
  isEmpty,
  listed,
  pool,
  shortfall,
  type Stock,
} from '../domain/stock.js';
import { wasInterrupted, type Failure } from '../domain/task.js';
import { MAX_ATTEMPTS } from '../planning/known-sources.js';
import { Chestfuls } from './chestfuls.js';
import { Deliveries } from './deliveries.js';
import type { Assessment, Objective, ObjectiveContext, ObjectiveKind, TeamView } from './objective.js';
import { SearchParty } from './search-party.js';
import {
  describeWants,
  FamilyChoice,
  isWanted,
  missingFor,
  totalOf,
  wantsLess,
  type Wants,
} from './wants.js';

/** The goal's `items` and `families`, held by the crew or delivered to its `destination`. */
export const items: ObjectiveKind<object> = {
  kind: 'items',
  schema: z.object({}),
  describe: (_spec, goal) => describeWants(goal) + describeDestination(goal.destination),
  start: (_spec, context) => new ItemsObjective(context),
};

function describeDestination(destination: Destination): string {
  if (destination.kind === 'chest') return ` into the chest at ${describePosition(destination.at)}`;
  return destination.kind === 'player' ? ` for ${destination.name}` : '';
}

class ItemsObjective implements Objective {
  readonly permits: Permit[] = [];
  private readonly goal: Goal;
  private readonly player: string | null;
  private readonly deliveries: Deliveries;
  private readonly families: FamilyChoice;
  private readonly chestfuls: Chestfuls;
  private readonly searchParty = new SearchParty();
  private wants: Wants;
  /** Why the crew is getting less than was asked. */
  private shortfall: string | undefined;

  constructor(private readonly context: ObjectiveContext) {
    const { goal, world, rules } = context;
    const { destination } = goal;
    this.wants = this.goal = goal;
    this.player = playerOf(goal);
    this.families = new FamilyChoice(rules);
    // What the crew stores for itself, a later goal may draw on.
    this.deliveries = new Deliveries(this.player, (at, stored) => {
      if (at && destination.kind !== 'crew') world.containers.setAside(at, stored);
    });
    this.chestfuls = new Chestfuls(context, this.deliveries);
    if (destination.kind === 'chest')
      this.permits.push({ box: { min: destination.at, max: destination.at }, open: true });
  }

  assess(team: TeamView): Assessment {
    for (const bot of this.deliveries.givers())
      if (team.isGone(bot)) this.note(this.deliveries.writeOff(bot));
    const at = this.deliveries.chestInDoubt;
    if (at)
      return { met: false, missing: 'a look in the chest', work: [{ tasks: [{ skill: 'look-in', at }] }] };
    const owed = this.owed(team);
    const destination: Destination = this.undeliverable(team) ? { kind: 'crew' } : this.goal.destination;
    const missing = missingFor({ items: owed, destination }, team.held);
    const total = totalOf(this.goal);
    const lacking = wantsLess(this.goal, pool([this.deliveries.parted, ...Object.values(team.held)]));
    return {
      met: isEmpty(missing) && !this.shortfall,
      failure: isEmpty(missing) ? this.shortfall : undefined,
      missing: describeStock(missing),
      progress: { done: total - totalOf(lacking), total },
      items: owed,
      destination,
      work: this.searchParty.work(team),
      ...(!isEmpty(missing) && this.chestfuls.stage(owed, destination, team)),
    };
  }

  mayFetch(item: string, container: Position): boolean {
    const { destination } = this.goal;
    const filled = [...this.chestfuls.chests, ...(destination.kind === 'chest' ? [destination.at] : [])];
    const { containers } = this.context.world;
    return !isWanted(this.goal, item) || !filled.some((chest) => containers.areOne(chest, container));
  }

  follow(entry: Entry): void {
    this.chestfuls.follow(entry);
    if (this.goal.returns && entry.type === 'handed-over' && entry.to === this.player)
      this.context.world.belongings.release(entry.to, { [entry.item]: entry.count });
    const at = this.deliveries.chestInDoubt;
    if (at && entry.type === 'task-ended' && entry.task.skill === 'look-in' && !wasInterrupted(entry.outcome))
      this.deliveries.clearDoubt(this.context.world.containers.at(at)?.contents ?? {});
    this.note(this.deliveries.follow(entry));
  }

  hear(report: Report): void {
    if (report.type === 'throwing') this.deliveries.announce(report.bot, report);
    if (report.type === 'contents') this.deliveries.seeInside(report.bot, report.contents);
    if (report.type === 'joined') this.note(this.deliveries.rejoin(report.bot, report.state.inventory));
  }

  /** Goes for as many of each item as can still be had. */
  settleForLess(team: TeamView): boolean {
    if (this.chestfuls.giveUp()) return true;
    const owed = this.owed(team);
    const { reason, missing } = team.plan(owed);
    const begun = team.setbacks.length > 0 && !['one-bot', 'each-bot'].includes(this.goal.destination.kind);
    if (!reason || !begun) return false;
    const possible: Stock = {};
    for (const [item, count] of Object.entries(owed)) {
      for (let step = 2 ** Math.floor(Math.log2(count)); step >= 1; step /= 2) {
        const more = pool([possible, { [item]: step }]);
        if (countOf(more, item) <= count && team.plan(more).feasible) addTo(possible, item, step);
      }
    }
    this.wants = { items: pool([possible, this.deliveries.parted]) };
    const lack = describeWants(wantsLess(this.goal, this.wants.items));
    const cause = reason.slice(reason.indexOf(': ') + 2);
    const without = isEmpty(shortfall(missing, owed)) ? '' : `, for want of ${describeStock(missing)}`;
    this.shortfall = `We could get only ${describeWants(this.wants)}, and are ${lack} short${without}: ${cause}`;
    return !isEmpty(possible);
  }

  conclude(verdict: Verdict, team: TeamView): Partial<Verdict> & { text?: string } {
    const { goal, player, deliveries } = this;
    const kept: Stock = {};
    const failure = this.undeliverable(team);
    if (player !== null && failure && verdict.status !== 'cancelled')
      wantsLess(wantsLess(this.wants, deliveries.parted), pool(Object.values(team.held)), kept);
    if (player !== null && failure && !isEmpty(kept)) {
      if (!goal.returns) this.context.world.belongings.keep(player, kept);
      const text = [verdict.reason, describeKeeping(player, kept, failure, team)].filter(Boolean).join(' ');
      const away = failure.reason === 'player-away' && verdict.status === 'met';
      return away ? { text } : { status: 'failed', reason: text };
    }
    if (verdict.status !== 'met') return {};
    // A resumed goal may have nothing left to deliver.
    const things = totalOf(goal) === 0 ? goal.text : describeWants(goal);
    const stored = isEmpty(deliveries.stored) ? '' : `, with ${describeStock(deliveries.stored)} in chests`;
    if (goal.destination.kind === 'chest')
      return { text: `Done: we have put ${things}${describeDestination(goal.destination)}.` };
    return { text: `Done: ${player ? `${player}, you have your` : 'we have'} ${things}${stored}.` };
  }

  private owed(team: TeamView): Stock {
    const open = wantsLess(this.wants, this.deliveries.parted);
    if (!open.families?.length) return open.items;
    const stores = this.context.world.containers.sources((item, at) => this.mayFetch(item, at));
    return this.families.resolve(open, team, pool(stores.map(({ contents }) => contents)));
  }

  /** Why the player cannot be handed the items, once that is so. The crew then keeps them. */
  private undeliverable({ setbacks }: TeamView): Failure | undefined {
    const misses = setbacks.filter(({ task }) => task.to === this.player).map(({ failure }) => failure);
    const away = misses.find(({ reason }) => reason === 'player-away');
    return away ?? (misses.length >= MAX_ATTEMPTS - 1 ? misses.at(-1) : undefined);
  }

  private note(inferred: Entry | null): void {
    if (inferred) this.context.record(inferred);
  }
}

function describeKeeping(player: string, kept: Stock, failure: Failure, { crew }: TeamView): string {
  const things = describeStock(kept);
  if (failure.reason !== 'player-away')
    return `We could not hand over ${things}: ${failure.detail}. We are keeping it for you: say !give ${things}.`;
  const holders = crew.filter(({ inventory }) =>
    Object.keys(kept).some((item) => countOf(inventory, item) > 0),
  );
  const [first] = holders;
  const together = holders.filter(({ position }) => first && distance(position, first.position) < 16);
  const where = first
    ? ` ${listed(together.map(({ name }) => name))} will be at ${describePosition(first.position)}.`
    : '';
  return `We could not reach ${player}, so we are keeping ${things}.${where} Come near, or say !come X Y Z, and we will hand it over.`;
}
