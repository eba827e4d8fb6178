import type { Sighting } from '../domain/bot-state.js';
import type { Goal } from '../domain/goal.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { addTo, countOf, describeStock, isEmpty, pool, type Stock } from '../domain/stock.js';
import { done, failed, type Outcome, type Task } from '../domain/task.js';
import { MAX_ATTEMPTS } from '../planning/known-sources.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { GoalRunDeps } from './deps.js';

const INVENTORY_SLOTS = 36;
/** A bot needs the rest for tools and ingredients. */
const CARRIED_SLOTS = 32;
/** Of a chest's 27. */
const LOAD_SLOTS = 24;
/** A bot looks this far for free ground. */
const SITE_RADIUS = 20;

export function slotsFor(rules: RuleBook, items: Stock): number {
  return Object.entries(items).reduce(
    (sum, [item, count]) => sum + Math.ceil(count / rules.stackSize(item)),
    0,
  );
}

/** A chestful of the goal, or null once what is left of it can be carried. */
export function nextLoad(rules: RuleBook, { items, destination }: Goal, bots: number): Stock | null {
  if (destination.kind !== 'crew' && destination.kind !== 'player') return null;
  // What is crafted comes together in one bot's hands.
  const spread = Object.keys(items).every((item) => rules.sources(item).length > 0);
  const carried = CARRIED_SLOTS * (spread ? Math.max(1, bots) : 1);
  if (slotsFor(rules, items) <= Math.min(carried, destination.kind === 'player' ? INVENTORY_SLOTS : Infinity))
    return null;
  const load: Stock = {};
  for (const [item, count] of Object.entries(items))
    addTo(load, item, Math.min(count, (LOAD_SLOTS - slotsFor(rules, load)) * rules.stackSize(item)));
  return load;
}

/** Where a goal too large to carry is put away, a chestful at a time. */
export class Depot {
  private readonly sites: Position[] = [];
  private failures = 0;

  constructor(
    private readonly deps: GoalRunDeps,
    private position: Position,
    private readonly perform: (bot: string, task: Task) => Promise<Outcome>,
  ) {}

  /** Leaves out the depot's chests, so that nobody takes what is in them for a source. */
  hide(sightings: readonly Sighting[]): readonly Sighting[] {
    const isOurs = ({ name, position }: Sighting): boolean =>
      name === 'chest' && this.sites.some((site) => distance(site, position) < SITE_RADIUS);
    return this.sites.length > 0 ? sightings.filter((sighting) => !isOurs(sighting)) : sightings;
  }

  /** The crew holds the load, and a chest for it. Gives the reason to give the goal up, if there is one. */
  async putAway(load: Stock, inventories: Readonly<Record<string, Stock>>): Promise<string | null> {
    const outcome = await this.fill(load, inventories);
    if (outcome.ok || ++this.failures < MAX_ATTEMPTS) return null;
    return `We could not put ${describeStock(load)} in a chest: ${outcome.detail}.`;
  }

  private async fill(load: Stock, inventories: Readonly<Record<string, Stock>>): Promise<Outcome> {
    const [keeper] = Object.entries(inventories).find(([, held]) => countOf(held, 'chest') > 0) ?? [];
    if (!keeper) return failed('missing-items', 'nobody has the chest');
    const walk = { skill: 'go-to', at: this.position };
    const workplace = this.deps.roster.whereIs(keeper);
    const placed = await this.inTurn(keeper, [walk, { skill: 'place', item: 'chest' }]);
    // The goal may have been given on protected ground. Where the keeper was at work, it may build.
    if (!placed.ok) this.position = workplace ?? this.position;
    if (!placed.ok) return placed;
    this.sites.push(this.position);

    const left = { ...load };
    const trips = Object.entries(inventories).map(([bot, held]) => {
      const spare = bot === keeper ? pool([held, { chest: -1 }]) : held;
      const stores = Object.entries(left).flatMap(([item, most]): Task[] => {
        const count = Math.min(most, countOf(spare, item));
        addTo(left, item, -count);
        return count > 0 ? [{ skill: 'store', item, count, delivers: true }] : [];
      });
      return this.inTurn(bot, stores.length > 0 ? [walk, ...stores] : []);
    });
    const outcome = (await Promise.all(trips)).find(({ ok }) => !ok) ?? done;
    if (outcome.ok && isEmpty(left))
      this.deps.voice.answer(
        `We have put ${describeStock(load)} in a chest near ${describePosition(this.position)}.`,
      );
    return outcome;
  }

  private async inTurn(bot: string, tasks: readonly Task[]): Promise<Outcome> {
    for (const task of tasks) {
      const outcome = await this.perform(bot, task);
      if (!outcome.ok) return outcome;
    }
    return done;
  }
}
