import { visit, type Visitor } from '../bots/visitor.js';
import { ServiceError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import type { Crew, GoalResult } from './crew.js';

const ANSWER_TIMEOUT_MS = 60_000;

export interface DemoResult extends GoalResult {
  /** What the visitor's own client says that it holds. */
  readonly received: Stock;
}

/** A player joins the crew's practice server, asks for `text` in chat, and waits for the items. It then stays. */
export async function askAsVisitor(crew: Crew, name: string, text: string): Promise<DemoResult> {
  if (!crew.clock) throw new Error('The visitor needs the practice server.');
  const visitor = await visit(name, crew.server, crew.clock);
  const goal = await ask(crew, visitor, name, text);
  const result = await crew.result(goal.id);
  return { ...result, received: await visitor.expect(result.status === 'met' ? goal.items : {}) };
}

function ask(crew: Crew, visitor: Visitor, name: string, text: string): Promise<Goal> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new ServiceError(`The crew did not take up ${name}'s goal.`)),
      ANSWER_TIMEOUT_MS,
    );
    const unsubscribe = crew.journal.subscribe((event) => {
      if (event.type !== 'goal-queued') return;
      const { destination } = event.spec;
      if (destination.kind !== 'player' || destination.name !== name) return;
      clearTimeout(timer);
      unsubscribe();
      resolve(event.spec);
    });
    visitor.say(`!goal ${text}`);
  });
}
