import type { Entry } from '../domain/event.js';
import type { Destination } from '../domain/goal.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { addTo, countOf, describeStock, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Deliveries } from './deliveries.js';
import type { Assessment, ObjectiveContext, TeamView } from './objective.js';

const INVENTORY_SLOTS = 36;
/** A bot needs the rest for tools and ingredients. */
const CARRIED_SLOTS = 32;
/** Of a chest's 27. */
const LOAD_SLOTS = 24;

export function slotsFor(rules: RuleBook, items: Stock): number {
  return Object.entries(items).reduce(
    (sum, [item, count]) => sum + Math.ceil(count / rules.stackSize(item)),
    0,
  );
}

/** As much of the items as goes into one chest. */
export function chestful(rules: RuleBook, items: Stock): Stock {
  const load: Stock = {};
  for (const [item, count] of Object.entries(items))
    addTo(load, item, Math.min(count, (LOAD_SLOTS - slotsFor(rules, load)) * rules.stackSize(item)));
  return load;
}

/** Whether the items are too many for the bots, or for the player, to carry. */
export function isTooMuch(rules: RuleBook, items: Stock, { kind }: Destination, bots: number): boolean {
  // What is crafted comes together in one bot's hands.
  const spread = Object.keys(items).every((item) => rules.sources(item).length > 0);
  const carried = CARRIED_SLOTS * (spread ? Math.max(1, bots) : 1);
  const room = Math.min(carried, kind === 'player' ? INVENTORY_SLOTS : Infinity);
  return kind !== 'one-bot' && kind !== 'each-bot' && slotsFor(rules, items) > room;
}

/** Has a goal that is too large to carry got a chestful at a time, and put into chests that the crew makes. */
export class Chestfuls {
  readonly chests: Position[] = [];
  /** Where the next chest is to stand. */
  private site: Position | undefined;
  /** Where the bot with the chest was at work. */
  private workplace: Position | undefined;
  private placedBy: string | undefined;
  private filling: { at: Position; load: Stock; until: Stock } | undefined;
  private state: 'unneeded' | 'needed' | 'given-up' = 'unneeded';

  constructor(
    private readonly context: ObjectiveContext,
    private readonly deliveries: Deliveries,
  ) {}

  /** What to ask for instead of all that is owed, if anything. */
  stage(owed: Stock, destination: Destination, team: TeamView): Partial<Assessment> {
    const { rules, world, say } = this.context;
    this.site ??=
      (destination.kind === 'player' ? world.whereIs(destination.name) : undefined) ?? team.crew[0]?.position;
    if (this.filling) {
      const { at, load, until } = this.filling;
      const items = shortfall(until, this.deliveries.stored);
      if (!isEmpty(items)) return { items, destination: { kind: 'chest', at } };
      say(`We have put ${describeStock(load)} in a chest at ${describePosition(at)}.`);
      this.filling = undefined;
    }
    if (this.state === 'given-up' || !isTooMuch(rules, owed, destination, team.crew.length)) return {};
    // No chestful is got for a goal whose last one cannot be.
    const failure =
      this.state === 'unneeded' && world.containers.all().length === 0 && team.plan(owed).reason;
    if (failure) return { failure };
    this.state = 'needed';
    const load = chestful(rules, owed);
    if (destination.kind === 'chest') return { items: load };
    const at = this.newChest();
    if (at) {
      this.chests.push(at);
      this.filling = { at, load, until: pool([this.deliveries.stored, load]) };
      return this.stage(owed, destination, team);
    }
    const items = pool([load, { chest: 1 }]);
    const keeper = team.crew.find(({ inventory }) => countOf(inventory, 'chest') > 0);
    const ready = keeper?.tasks.length === 0 && isEmpty(shortfall(items, pool(Object.values(team.held))));
    if (ready) this.workplace ??= keeper.position;
    const tasks = [
      { skill: 'go-to', at: this.site },
      { skill: 'place', item: 'chest' },
    ];
    return { items, destination: { kind: 'crew' }, work: ready ? [{ bot: keeper.name, tasks }] : [] };
  }

  follow(entry: Entry): void {
    if (entry.type !== 'task-ended' || entry.task.skill !== 'place' || entry.task.item !== 'chest') return;
    // The goal may have been given on protected ground. Where the bot was at work, it may build.
    if (entry.outcome.ok) this.placedBy = entry.actor ?? undefined;
    else this.site = this.workplace;
  }

  /** What stands in the goal's way may be no more than the wood for a chest. True if it now does without. */
  giveUp(): boolean {
    if (this.context.goal.destination.kind === 'chest') return false;
    if (this.state !== 'needed' || this.chests.length > 0) return false;
    this.state = 'given-up';
    return true;
  }

  /** The chest that has just been put down. */
  private newChest(): Position | undefined {
    const { world } = this.context;
    const bot = this.placedBy && world.whereIs(this.placedBy);
    this.placedBy = undefined;
    if (!bot) return undefined;
    const unopened = world.containers.all().filter(({ contents }) => !contents);
    return unopened.map(({ position }) => position).sort((a, b) => distance(a, bot) - distance(b, bot))[0];
  }
}
