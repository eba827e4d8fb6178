import type { z } from 'zod';
import type { Action } from '../actions/action.js';
import type { Body } from './body.js';
import { failed, type Order, type Outcome, type Task } from './task.js';

export type { Yield } from '../actions/action.js';

/** A script in `skills/`, as its default export. It knows the game only through `Body`. */
export interface Skill<Params = unknown> extends Action<Task & Params> {
  /** Game seconds after which it is stopped and has failed. */
  deadline(order: Order & Params): number;
  /** Succeeds only when the inventory or the world shows the effect. */
  run(body: Body, order: Order & Params): Promise<Outcome>;
}

/** For a skill with parameters of its own: they are typed by its schema, and checked before it runs. */
export function defineSkill<Schema extends z.ZodObject>(
  skill: Skill<z.output<Schema>> & { readonly params: Schema },
): Skill {
  return {
    ...skill,
    async run(body, order) {
      const { data, error } = skill.params.safeParse(order);
      const [fault] = error?.issues ?? [];
      if (!data) return failed('bad-task', `${fault?.path.join('.')} is wrong: ${fault?.message}`);
      return skill.run(body, { ...order, ...data });
    },
  };
}
