import type { Source } from '../rules/rule-book.js';
import type { Body } from './body.js';
import type { SeenBlock, SeenEntity } from './world-actions.js';
import { distance } from './position.js';
import { spoken } from './stock.js';
import { done, failed, type Failure, type FailureReason, type Order, type Outcome } from './task.js';

/** Another block or animal would fail in the same way. */
const FINAL: ReadonlySet<FailureReason> = new Set([
  'missing-tool',
  'missing-items',
  'no-room',
  'refused-by-guard',
  'forbidden-by-server',
]);
const MAX_FAILURES_IN_A_ROW = 8;
/** Stretches of shaft, cave or tunnel that may pass without a find. */
const MAX_STRETCHES = 100;
/** `at` is only where one was seen. This near it, the bot chooses for itself. */
const THERE = 12;

/** What a gathering skill is after, and which block or animal to go for next. */
export class GatherTarget {
  readonly item: string;
  private readonly hold: number;
  private readonly names: readonly string[];
  private readonly toolless: Source | undefined;
  private failures = 0;
  private lastFailure: Failure | undefined;
  private arrived = false;
  private stretches = 0;
  /** Whether the order points at somebody's things. The first look settles it, so that no task drifts into that. */
  private raiding: boolean | undefined;

  constructor(
    private readonly body: Body,
    private readonly order: Order,
    private readonly skill: Source['skill'],
  ) {
    this.item = order.item ?? '';
    this.hold = order.hold ?? body.count(this.item) + (order.count ?? 1);
    const sources = body.rules.sources(this.item).filter((source) => source.skill === skill);
    const usable = sources.filter(
      ({ tools }) => tools.length === 0 || tools.some((tool) => body.count(tool) > 0),
    );
    const named =
      order.from !== undefined && !sources.some(({ from }) => from === order.from) ? [order.from] : [];
    // Nobody strips a meadow for the odd seed while a better source of it stands near.
    const best = usable.find(({ from }) => from === order.from)?.yield ?? 0;
    this.names = [
      ...new Set([...named, ...usable.filter((source) => source.yield >= best / 3).map(({ from }) => from)]),
    ];
    this.toolless = usable.length === 0 ? sources[0] : undefined;
  }

  /** The order may point at something that only a crew mate has seen. This walks until it is in sight. */
  async seek(): Promise<void> {
    const { body, order, names } = this;
    const far = order.at && distance(order.at, body.position()) > 2 * THERE;
    if (order.at && far && names.length > 0 && this.wanted() > 0 && !body.sees(names))
      await body.scout(order.at, names);
  }

  /** Counts what lies ready to be picked up. */
  wanted(): number {
    return this.hold - this.body.count(this.item) - this.body.lying(this.item);
  }

  /** Whether to go on, given how the last attempt went. */
  goesOn(outcome: Outcome): boolean {
    this.failures = outcome.ok ? 0 : this.failures + 1;
    this.arrived = true;
    if (outcome.ok) return true;
    this.lastFailure = outcome;
    return !FINAL.has(outcome.reason) && this.failures < MAX_FAILURES_IN_A_ROW;
  }

  nextBlock(): SeenBlock | undefined {
    const { body, order } = this;
    const [meant] =
      order.from && this.raiding !== false
        ? body.findBlocks([order.from], 1, { near: order.at, owned: true })
        : [];
    const isRaid = ({ name, position }: SeenBlock): boolean => {
      const { at } = order;
      if (at && body.blockAt(at) === name) return body.isOwned(at);
      // The very block may be gone by now, or be a guess, and the rest of the row still stand.
      if (at && (this.skill !== 'mine' || distance(at, position) > THERE / 2)) return false;
      return (
        body.isOwned(position) && body.findBlocks(this.names, 1).length === 0 && !body.rules.isNatural(name)
      );
    };
    this.raiding ??= meant !== undefined && isRaid(meant);
    if (this.raiding && meant) return meant;
    const lode = body.findLode(this.names, this.wanted(), this.heading());
    if (lode) this.stretches = 0;
    return lode ?? undefined;
  }

  /** Searches a stretch under the ground, where that is how such blocks are found. Gives whether to go on. */
  async prospect(): Promise<boolean> {
    if (this.wanted() <= 0 || ++this.stretches > MAX_STRETCHES) return false;
    const outcome = await this.body.prospect(this.names);
    return (outcome.ok || outcome.reason !== 'bad-task') && this.goesOn(outcome);
  }

  nextAnimal(): SeenEntity | undefined {
    const { body, order } = this;
    const { from, at } = order;
    const [meant] =
      from && at && this.raiding !== false
        ? body.findEntities('animal', [from], { near: at, owned: true })
        : [];
    const [free] = body.findEntities('animal', this.names, { near: this.heading() });
    // Animals move, so a free one anywhere near the place is taken to be the one that was meant.
    this.raiding ??=
      meant !== undefined &&
      body.isOwned(meant.id) &&
      !(at && free && distance(free.position, at) < THERE) &&
      distance(meant.position, at ?? meant.position) < THERE / 2;
    return (this.raiding ? meant : undefined) ?? free;
  }

  /** The verdict, by the inventory alone. */
  outcome(): Outcome {
    const { body, item, toolless } = this;
    if (item === '') return failed('bad-task', 'nobody said what to get');
    if (body.count(item) >= this.hold) return done;
    if (this.lastFailure && this.failures > 0) return this.lastFailure;
    if (toolless)
      return failed('missing-tool', `I need a ${spoken(toolless.tools[0] ?? 'tool')} for ${spoken(item)}`);
    if (this.names.length === 0) return failed('bad-task', `that is no way to get ${spoken(item)}`);
    return failed('none-in-sight', `I see no ${this.names.slice(0, 3).map(spoken).join(' or ')}`);
  }

  private heading(): Order['at'] {
    const { at } = this.order;
    this.arrived ||= !at || distance(at, this.body.position()) < THERE;
    return this.arrived ? undefined : at;
  }
}
