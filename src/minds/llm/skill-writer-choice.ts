import { z } from 'zod';
import { effectSchema, EFFECT_RANGE, type Effect, type LearnedSkill } from '../../domain/script.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import type { RecipeHints } from './model-context.js';
import { countSchema, nameSchema, oneOf, readItem, thingName } from './task-reply.js';

/** What a skill is to do. It is settled before any code is written, so that no repair can lower the bar. */
export interface Aim {
  readonly name: string;
  readonly description: string;
  readonly effect: Effect;
  readonly count: number;
  /** Of a skill that is learned already. */
  readonly code?: string;
}

export const choiceReplySchema = z.object({
  use: z.enum(['ordinary', 'learned', 'new']),
  name: z.string().meta({ maxLength: 40 }).optional(),
  description: z.string().meta({ maxLength: 200 }).optional(),
  effect: effectSchema.shape.kind.optional(),
  of: nameSchema.optional(),
  count: countSchema.default(1),
});

/** Null when the ordinary skills will do. */
export function readChoice(
  { use, name = '', description, effect: kind, of, count }: z.infer<typeof choiceReplySchema>,
  offered: readonly LearnedSkill[],
  hints: RecipeHints,
): Aim | null {
  if (use === 'ordinary') return null;
  if (use === 'learned') {
    if (offered.length === 0) throw new UnusableReply('no learned skill is on offer');
    const names = offered.map((skill) => skill.name);
    return { ...offered[names.indexOf(oneOf(name, names, 'learned skill'))]!, count };
  }
  const slug = name
    .replaceAll(/(?<=[a-z])(?=[A-Z])/g, '-')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40);
  if (!slug || !description || !kind || !of) {
    throw new UnusableReply('a new skill needs "name", "description", "effect" and "of"');
  }
  const effect = { kind, of: kind === 'gain' ? readItem(of, hints) : thingName(of) };
  return { name: slug, description: oneLine(description, 200), effect, count };
}

export function describeEffect({ kind, of }: Effect): string {
  if (kind === 'gain') return `the bot holds order.count more ${of}, which makes order.hold`;
  const change = kind === 'build' ? 'more' : 'fewer';
  return `there are order.count ${change} ${of} blocks within ${EFFECT_RANGE} blocks of where the bot began`;
}
