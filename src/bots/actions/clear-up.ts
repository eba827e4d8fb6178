import type { FieldContext } from '../field-context.js';
import { collect } from './collect.js';
import { tidy } from './dig.js';
import { place } from './place.js';

/** Finishes what a task that is called off would leave behind: bare plots and scaffolding. */
export async function clearUp(context: FieldContext): Promise<void> {
  const { memory, terrain } = context;
  const bare = memory.reaped.splice(0).filter(({ plot }) => terrain.kindOf(plot).name === 'air');
  if (bare.length > 0) await collect(context);
  for (const { seed, plot } of bare) await place(context, seed, plot);
  await tidy(context);
}
