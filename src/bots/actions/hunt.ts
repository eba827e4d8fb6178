import type { Outcome } from '../../domain/task.js';
import type { SessionContext } from '../bot-session.js';
import { kill } from './fight.js';
import { watchYield } from './yields.js';

/** Kills the creature, and fails if the crew's kills of its kind have been dropping nothing. */
export async function hunt(context: SessionContext, id: number): Promise<Outcome> {
  const name = context.bot.entities[id]?.name ?? '';
  const judge = watchYield(context, name, context.rules.animalDrops(name));
  return judge(await kill(context, id));
}
