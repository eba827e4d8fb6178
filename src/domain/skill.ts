import type { Body } from './body.js';
import type { Order, Outcome } from './task.js';

/** A script in `skills/`, as its default export. It knows the game only through `Body`. */
export interface Skill {
  readonly name: string;
  /** One sentence for a model or a user, naming the task's fields that the skill reads. */
  readonly description: string;
  /** Game seconds after which it is stopped and has failed. */
  deadline(order: Order): number;
  /** Succeeds only when the inventory or the world shows the effect. */
  run(body: Body, order: Order): Promise<Outcome>;
}
