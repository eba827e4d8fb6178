import { distance } from '../domain/position.js';
import { THROW_DEPTH } from '../domain/shaft.js';
import type { AssignedTask, Task } from '../domain/task.js';
import type { Activity } from './activity.js';
import type { Roster } from '../crew/roster.js';

/** A receiver goes to meet its next giver from further away than this, or from the foot of a shaft. */
const WORTH_MEETING = 24;

export interface MeetingDeps {
  readonly roster: Roster;
  readonly activities: ReadonlyMap<string, Activity>;
  isNearlyDone(this: void, bot: string): boolean;
  /** Sends a bot on its way to a meeting. */
  send(this: void, bot: string, kind: 'receive' | 'approach', task: Task): void;
  /** Starts the hand-over itself. */
  start(this: void, bot: string, node: AssignedTask): void;
}

/** Brings givers and receivers together. Both stop for a hand-over, and meet halfway. */
export class Meetings {
  /** Receivers that have met one giver, and are stopping in order to go and meet another. */
  private readonly turning = new Set<string>();
  /** What one of the two was busy with when the other last walked to it. */
  private readonly approached = new WeakMap<AssignedTask, Activity>();

  constructor(private readonly deps: MeetingDeps) {}

  /** The crew mate that a task hands something to. */
  receiverOf({ task }: AssignedTask): string | undefined {
    return task.skill === 'hand-over' ? this.deps.roster.get(task.to ?? '')?.name : undefined;
  }

  /** Sends each receiver that has stopped for it towards its next giver. */
  turnReceivers(): void {
    for (const bot of this.turning) {
      if (this.deps.activities.has(bot)) continue;
      this.turning.delete(bot);
      const [from] = this.giversTo(bot);
      if (from) this.deps.send(bot, 'receive', { skill: 'receive', from });
    }
  }

  /** While the receiver is busy, the giver walks to it, and follows it from one task to the next. So does a free receiver to a giver who is nearly done. */
  arrange(bot: string, node: AssignedTask): void {
    const { activities, send, start } = this.deps;
    const receiver = this.receiverOf(node);
    const mine = activities.get(bot);
    if (!receiver) return;
    const theirs = activities.get(receiver);
    if (mine && mine.kind !== 'approach') {
      if (theirs || !this.deps.isNearlyDone(bot) || this.approached.get(node) === mine) return;
      this.approached.set(node, mine);
      send(receiver, 'approach', { skill: 'go-to', to: bot });
      return;
    }
    if (theirs && (theirs.kind === 'task' || theirs.abort.signal.aborted)) {
      if (mine || this.approached.get(node) === theirs) return;
      this.approached.set(node, theirs);
      send(bot, 'approach', { skill: 'go-to', to: receiver });
    } else if (mine ?? theirs?.kind === 'approach') {
      for (const walk of [mine, theirs]) if (walk?.kind === 'approach') walk.abort.abort();
    } else {
      if (!theirs) send(receiver, 'receive', { skill: 'receive', from: bot });
      start(bot, node);
    }
  }

  /** Stops the receivers that nobody is coming to, or only from afar. */
  releaseReceivers(): void {
    const { activities } = this.deps;
    for (const [bot, { kind, abort, order }] of activities) {
      if (kind !== 'receive') continue;
      const givers = this.giversTo(bot);
      const turns =
        givers.length > 0 && givers.every((giver) => giver !== order.from && this.areApart(bot, giver));
      const awaited = [...activities.values()].some(({ node }) => node && this.receiverOf(node) === bot);
      if (turns) this.turning.add(bot);
      if (turns || !awaited) abort.abort();
    }
  }

  /** The bots that are on their way to it with something. */
  private giversTo(bot: string): string[] {
    return [...this.deps.activities]
      .filter(([, { node, abort }]) => node && !abort.signal.aborted && this.receiverOf(node) === bot)
      .map(([giver]) => giver);
  }

  private areApart(...bots: [string, string]): boolean {
    const [a, b] = bots.map((bot) => this.deps.roster.get(bot)?.state.position);
    return a !== undefined && b !== undefined && (distance(a, b) > WORTH_MEETING || b.y - a.y > THROW_DEPTH);
  }
}
