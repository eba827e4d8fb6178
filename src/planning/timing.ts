import type { Resources } from '../actions/action.js';
import { applyTask } from '../actions/apply-task.js';
import {
  BURIED_TICKS,
  CRAFT_TICKS,
  isRock,
  NEXT_VEIN_TICKS,
  reachTicks,
  rockDug,
  walkTicks,
} from '../actions/costs.js';
import { actionFor, isGathering } from '../actions/registry.js';
import type { Sighting } from '../domain/bot-state.js';
import type { Member } from '../domain/mind.js';
import type { Position } from '../domain/position.js';
import type { Task } from '../domain/task.js';
import { STATIONS } from '../rules/block-lists.js';
import type { RuleBook } from '../rules/rule-book.js';

/** A count that is past any source's first tree or vein. */
const BEGUN = 8;

/** One bot's tasks, done on paper against the clock. */
export class Timeline implements Resources {
  readonly inventory;
  readonly stations: Set<string>;
  position: Position;
  /** From now. */
  ticks = 0;
  /** When its ovens are done. */
  private readyAt: number;
  /** The source that it is at, and how far it has dug down. */
  private source: string | undefined;
  private depth: number;
  /** Stone from its tunnels, by which a later trip for stone is shorter. */
  private spoil = 0;

  constructor(
    private readonly rules: RuleBook,
    readonly member: Member,
    stations: Iterable<string> = STATIONS,
  ) {
    this.inventory = { ...member.inventory };
    this.stations = new Set(stations);
    this.position = member.position;
    this.readyAt = member.cookingTicks ?? 0;
    // A bot that is at work has come part of the way since it last looked about.
    if (member.activity === 'working') this.source = member.tasks[0]?.from;
    this.depth = Number(isRock(this.source ?? ''));
  }

  /** Returns what stops the task, and then changes nothing. */
  perform(task: Task): string | null {
    const action = actionFor(task, this.rules);
    const before = { inventory: { ...this.inventory }, stations: new Set(this.stations) };
    const obstacle = applyTask(this.rules, task, this);
    if (obstacle) return obstacle;
    const site = action.site?.(task, this.member.sightings) ?? task.at;
    if (site) this.goTo(site);
    const { count = 1 } = task;
    const found = task.skill === 'mine' && task.from === 'stone' ? Math.min(count, this.spoil) : 0;
    const costOf = (amount: number): number =>
      action.cost?.({ ...task, count: amount }, before, this.rules) ?? CRAFT_TICKS;
    // What it takes to begin on a source, such as the rest of a tree, is behind a bot that is at it.
    const isBegun = this.ticks === 0 && this.member.activity === 'working' && isGathering(task);
    const work = isBegun ? costOf(count + BEGUN) - costOf(BEGUN) : costOf(count - found);
    this.spoil += (task.skill === 'mine' ? rockDug(task.from ?? '', count) : 0) - found;
    if (task.leave) this.readyAt = this.ticks + work;
    this.ticks += task.leave ? CRAFT_TICKS : work;
    if (task.skill === 'unload') this.ticks = Math.max(this.ticks, this.readyAt);
    return null;
  }

  private goTo(site: Position | Sighting): void {
    if (!('name' in site)) {
      this.ticks += walkTicks(this.position, site);
      [this.position, this.source, this.depth] = [site, undefined, 0];
      return;
    }
    const { name, buried, position } = site;
    const isBelow = this.depth > 0 && isRock(name);
    if (name === this.source || (isBelow && name === 'stone')) return;
    this.ticks += isBelow
      ? NEXT_VEIN_TICKS + Math.max(0, buried - this.depth) * BURIED_TICKS
      : reachTicks(this.position, site);
    if (!isBelow || buried > this.depth) this.position = position;
    this.depth = isRock(name) ? Math.max(1, this.depth, buried) : 0;
    this.source = name;
  }
}

/** How long the tasks would take one bot, from where it stands and with what it holds. */
export function ticksFor(rules: RuleBook, member: Member, tasks: readonly Task[]): number {
  const timeline = new Timeline(rules, member);
  for (const task of tasks) timeline.perform(task);
  return timeline.ticks;
}
