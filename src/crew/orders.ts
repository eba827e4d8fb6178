import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import type { Position } from '../domain/position.js';
import { come } from '../goals/company.js';
import { kindOf } from '../goals/kinds.js';
import { splitAddress } from '../goals/plain-words.js';
import {
  AS_IN_CHAT,
  noChest,
  readOrder,
  type GivenOrder,
  type Reading,
  type Scene,
} from '../goals/read-order.js';
import { UnreadError } from '../goals/words.js';
import { homeOf } from '../store/areas.js';
import type { Coordinator, GoalRequest, OpenGoal } from './coordinator.js';

/** Takes orders in words, from chat or from anywhere else, and makes goals of them. */
export class Orders {
  /** `timeout` is in game seconds, for each goal. */
  constructor(
    private readonly coordinator: Coordinator,
    private readonly timeout: number,
  ) {}

  /** `speaker` is the player who gave it in chat. Words that the parser cannot read go to the model, if there is one. */
  async read(text: string, speaker: string | null): Promise<Reading> {
    const { staff } = this.coordinator.deps;
    const scene = await this.scene(speaker);
    try {
      return readOrder(text, scene);
    } catch (error) {
      if (!(error instanceof UnreadError) || !staff.interpret) throw error;
      const answer = await staff.interpret(text, this.coordinator.untilStopped());
      if ('say' in answer) throw new InputError(answer.say);
      const { order, doubts } = readOrder(answer.order, scene);
      const { bots } = splitAddress(text.replace(AS_IN_CHAT, ''), scene.bots);
      // Only the player's own word lets the crew break what somebody built.
      delete order.objective?.['confirmed'];
      return {
        order: { ...order, text, ...(bots.length > 0 && { bots }) },
        doubts: [`I took that for "${answer.order}".`, ...doubts],
      };
    }
  }

  /** Queues the goal, in place of those that it outdates. */
  async place(order: GivenOrder & Partial<GoalRequest>, by: string | null): Promise<Goal> {
    const { coordinator } = this;
    const { kind, spec } = kindOf(order, coordinator.deps.kinds);
    const tier = kind.tier?.(spec);
    const free = kind === come && !order.bots ? this.free() : [];
    const earlier = this.open();
    const goal = await coordinator.submit(
      { timeout: this.timeout, ...order, ...(free.length > 0 && { bots: free }) },
      by,
    );
    if (tier === 'company' || kind === come) {
      for (const open of earlier) if (open.tier === 'company') await this.dismiss(open, order.bots, by);
    } else if (tier === 'standing') {
      for (const open of earlier) if (isSameChore(open.goal, goal)) await this.dismiss(open, undefined, by);
    }
    return goal;
  }

  /** Takes these bots, or all, off a goal. Any others carry on with it under a new number. */
  async dismiss(open: OpenGoal, bots: readonly string[] | undefined, by: string | null): Promise<void> {
    const { coordinator } = this;
    const { id, resumes: _resumes, ...request } = open.goal;
    const team = request.bots ?? coordinator.deps.roster.names;
    const rest = bots ? team.filter((bot) => !bots.includes(bot)) : [];
    if (rest.length === team.length || !this.open().includes(open)) return;
    void coordinator.cancel(id, by);
    if (rest.length > 0) await coordinator.submit({ ...request, bots: rest, paused: open.paused }, open.by);
  }

  /** The goals that are not already ending, in the order in which they have call on the bots. */
  open(): OpenGoal[] {
    return this.coordinator.goals().filter(({ run }) => !run.isEnding);
  }

  /** The bots that have no task for a direct goal. */
  free(): string[] {
    const direct = this.open().filter(
      ({ tier, run, goal }) => tier === 'direct' && run.objective && goal.objective?.kind !== come.kind,
    );
    const busy = direct.flatMap(({ run }) => run.situation().crew).filter(({ tasks }) => tasks.length > 0);
    const online = this.coordinator.deps.roster.online().map(({ name }) => name);
    return online.filter((bot) => !busy.some(({ name }) => name === bot));
  }

  async scene(speaker: string | null): Promise<Scene> {
    const { rules, roster, kinds, store, world } = this.coordinator.deps;
    const seen = speaker === null ? null : await roster.locate(speaker);
    const unseen = (): never => {
      throw new InputError(
        `We cannot see where you stand, ${speaker}. Come nearer, or give the place: at X Y Z.`,
      );
    };
    const ourPlace = (): Position => {
      const { x = 0, y = 0, z = 0 } = homeOf(store) ?? roster.online()[0]?.state.position ?? {};
      return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
    };
    return {
      rules,
      kinds,
      speaker,
      bots: roster.names,
      players: [...new Set([...roster.names, ...world.names(), ...(speaker === null ? [] : [speaker])])],
      here: () => (speaker === null ? ourPlace() : (seen ?? unseen()).position),
      chest: () => (speaker === null ? null : (seen ?? unseen()).chest) ?? noChest(),
    };
  }
}

/** The same work in the same place, whatever the counts. */
function isSameChore(a: Goal, b: Goal): boolean {
  const gist = ({ objective, items, families = [] }: Goal): unknown => [
    objective,
    new Set([...Object.keys(items), ...families.map(({ label }) => label)]),
  ];
  return isDeepStrictEqual(gist(a), gist(b));
}
