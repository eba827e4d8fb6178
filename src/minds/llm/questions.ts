import { z } from 'zod';
import type { Sighting } from '../../domain/bot-state.js';
import type { Turn } from '../../domain/mind.js';
import { describePosition } from '../../domain/position.js';
import type { Split } from '../../domain/task.js';
import { Viewpoint } from '../disclosure.js';
import { reasonsOf } from './briefing.js';
import { UnusableReply } from './client/reply.js';
import type { ModelContext } from './model-context.js';
import { oneLine } from './one-line.js';
import { readItem } from './task-reply.js';

const MOST_AT_ONCE = 8;
const PLACES = 6;

export const questionsSchema = z
  .array(
    z.object({
      what: z.enum(['recipe', 'seen', 'check', 'memory']),
      about: z.string().meta({ maxLength: 80 }).default(''),
    }),
  )
  .max(MOST_AT_ONCE);
export type Query = z.infer<typeof questionsSchema>[number];

/** Answers what a model asks before it speaks. `proposal` is the one that it has in mind. */
export class Reference {
  readonly #view: Viewpoint;

  constructor(
    private readonly context: ModelContext,
    private readonly turn: Turn,
    private readonly proposal: Split,
  ) {
    this.#view = new Viewpoint(context.told, turn.situation, turn.speaker);
  }

  async answer({ what, about }: Query): Promise<string> {
    const subject = oneLine(about, 80);
    const facts = await {
      recipe: () => this.recipe(subject),
      seen: () => this.seen(subject),
      check: () => this.check(),
      memory: () => this.turn.memory?.about(subject),
    }[what]();
    return `${`${what} ${subject}`.trim()}: ${facts?.join('; ') || 'nothing is known'}`;
  }

  private recipe(text: string): string[] {
    const { hints } = this.context;
    try {
      const item = readItem(text, hints);
      return hints.recipeFor(item, this.#view.knownRecipes) ?? ['you do not have it, but a crew mate may'];
    } catch (error) {
      if (error instanceof UnusableReply) return [error.message];
      throw error;
    }
  }

  private seen(text: string): string[] {
    const words = text
      .toLowerCase()
      .split(/[^a-z]+/)
      .map((word) => word.replace(/s$/, ''));
    const matches = ({ name }: Sighting): boolean => words.every((word) => name.includes(word));
    const describe = ({ name, position, owned, buried }: Sighting, when: string): string =>
      `${name} at ${describePosition(position)}${owned ? ", somebody's" : ''}${buried > 0 ? ', buried' : ''}, ${when}`;
    const now = this.turn.situation.crew.flatMap(({ name, sightings }) =>
      sightings.filter(matches).map((sighting) => describe(sighting, `in ${name}'s sight`)),
    );
    const before = (this.turn.memory?.places() ?? [])
      .filter(({ sighting }) => matches(sighting))
      .sort((a, b) => a.secondsAgo - b.secondsAgo)
      .map(({ sighting, secondsAgo }) => describe(sighting, `${Math.round(secondsAgo)} s ago`));
    return [...now.slice(0, PLACES), ...before.slice(0, PLACES)];
  }

  private check(): string[] {
    const { situation, draft } = this.turn;
    const problems = this.context.hints.check(situation, { ...draft, ...this.proposal });
    return problems.length > 0 ? reasonsOf(this.#view.problems(problems, true)) : ['these tasks can be done'];
  }
}
