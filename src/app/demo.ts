import { visit } from '../bots/visitor.js';
import { ServiceError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import type { Crew, GoalResult } from './crew.js';

const ANSWER_TIMEOUT_MS = 60_000;
/** From the visitor to the corner of the building, so that the builders have room. */
const SITE_OFFSET = 3;

export interface DemoResult extends GoalResult {
  /** What the visitor's own client says that it holds. */
  readonly received: Stock;
}

/** A player who gives the crew orders in chat. Each resolves when its goal has ended. */
export interface Guest {
  askFor(items: string): Promise<DemoResult>;
  /** Beside where the guest stands. */
  askToBuild(blueprint: string): Promise<GoalResult>;
}

/** A player joins the crew's practice server, and stays. */
export async function inviteGuest(crew: Crew, name: string): Promise<Guest> {
  if (!crew.clock) throw new Error('The visitor needs the practice server.');
  const visitor = await visit(name, crew.server, crew.clock);

  async function order(line: string): Promise<GoalResult> {
    const queued = nextGoalOf(crew, name);
    visitor.say(line);
    return crew.result((await queued).id);
  }

  return {
    async askFor(items) {
      const result = await order(`!goal ${items}`);
      return { ...result, received: await visitor.expect(result.status === 'met' ? result.goal : {}) };
    },
    askToBuild(blueprint) {
      const { x, y, z } = visitor.position();
      return order(`!build ${blueprint} at ${x + SITE_OFFSET} ${y} ${z + SITE_OFFSET}`);
    },
  };
}

function nextGoalOf(crew: Crew, name: string): Promise<Goal> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ServiceError(`The crew did not take up ${name}'s goal.`)),
      ANSWER_TIMEOUT_MS,
    ).unref();
    const unsubscribe = crew.journal.subscribe((event) => {
      if (event.type !== 'goal-queued' || event.actor !== name) return;
      clearTimeout(timer);
      unsubscribe();
      resolve(event.spec);
    });
  });
}
