import { z } from 'zod';
import { InputError } from '../../domain/errors.js';
import { DEFAULT_ROLE, type Recruit, type Situation, type Staff, type Talk } from '../../domain/mind.js';
import { describePosition } from '../../domain/position.js';
import { addTo, describeStock, isEmpty, listed, type Stock } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import { Viewpoint } from '../disclosure.js';
import { bullets, describeSituation, describeSurroundings, describeTalk, rulesMessage } from './briefing.js';
import type { Question } from './client/model-client.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import { contextOf, type ModelContext } from './model-context.js';
import { choiceSchema, countSchema, nameSchema, oneOf, readItem, TaskReader } from './task-reply.js';

const NOBODY = 'nobody';

interface Duty<Shape, Value> extends Pick<Question<Shape, Value>, 'purpose' | 'schema' | 'read'> {
  readonly situation: Situation;
  /** For the prompt that is named after the purpose, besides the situation. */
  readonly values: Readonly<Record<string, string>>;
  readonly needsSkills?: boolean;
  /** When the model gives nothing usable: the mentor's choice, or without one a choice that takes no judgement. */
  fallback(staff: Staff): Promise<Value>;
  readonly neutral: Value;
}

/** A language model as recruiter, chair, summarizer and evaluator. */
export class ModelStaff implements Staff {
  readonly #context: ModelContext;

  constructor(context: ModelContext) {
    this.#context = context;
  }

  recruit(situation: Situation, candidates: readonly string[], signal: AbortSignal): Promise<Recruit[]> {
    const player = z.object({
      bot: choiceSchema(candidates),
      role: z.string().meta({ maxLength: 60 }).default(DEFAULT_ROLE),
      grade: z.number().min(0).max(10),
      chosen: z.boolean(),
    });
    return this.#perform(
      {
        purpose: 'recruit',
        situation,
        values: { candidates: bullets(candidates.map((bot) => this.#describeCandidate(situation, bot))) },
        schema: z.object({ players: z.array(player).meta({ maxItems: candidates.length }) }),
        read({ players }): Recruit[] {
          const recruits = new Map<string, Recruit>();
          for (const { role, grade, ...entry } of players.filter(({ chosen }) => chosen)) {
            const bot = oneOf(entry.bot, candidates, 'free player');
            recruits.set(bot, { bot, role: oneLine(role, 60) || DEFAULT_ROLE, grade });
          }
          if (recruits.size === 0) throw new UnusableReply('at least one player must be chosen');
          return [...recruits.values()];
        },
        fallback: (staff) => staff.recruit(situation, candidates, signal),
        neutral: candidates.map((bot) => ({ bot, role: DEFAULT_ROLE })),
      },
      signal,
    );
  }

  async chair(talk: Talk, signal: AbortSignal): Promise<string | null> {
    const names = Object.keys(talk.roles);
    const inTurn = names[talk.lines.length % names.length] ?? null;
    // Nothing has been said to choose by, or there is nobody to choose between.
    if (talk.lines.length === 0) return inTurn;
    if (names.length === 1) return talk.problems.length > 0 ? inTurn : null;
    const choices = [...names, NOBODY];
    return this.#perform(
      {
        purpose: 'chair',
        situation: talk.situation,
        values: { talk: describeTalk(this.#context, talk, null), names: listed(names) },
        schema: z.object({ next: choiceSchema(choices).default(NOBODY) }),
        read({ next }): string | null {
          const choice = oneOf(next, choices, 'speaker');
          return names.includes(choice) ? choice : null;
        },
        fallback: (staff) => staff.chair(talk, signal),
        neutral: inTurn,
      },
      signal,
    );
  }

  async summarize(talk: Talk, signal: AbortSignal): Promise<Split> {
    if (talk.lines.length === 0 || isSettled(talk)) return talk.draft;
    // The mentor's lines say nothing that their proposals do not.
    const { mentor } = this.#context;
    if (mentor && talk.lines.every(({ advised }) => advised)) return mentor.staff.summarize(talk, signal);
    const reader = new TaskReader(this.#context.hints, talk.situation);
    return this.#perform(
      {
        purpose: 'summarize',
        situation: talk.situation,
        values: { talk: describeTalk(this.#context, talk, null), names: listed(Object.keys(talk.roles)) },
        needsSkills: true,
        schema: z.strictObject({ tasks: reader.splitSchema(null) }),
        read: ({ tasks }): Split => ({ ...talk.draft, ...reader.split(tasks) }),
        fallback: (staff) => staff.summarize(talk, signal),
        neutral: talk.draft,
      },
      signal,
    );
  }

  /** The findings stay in front, so that a model's words cannot hide what the inventories show. */
  advise(situation: Situation, findings: string, signal: AbortSignal): Promise<string> {
    return this.#perform(
      {
        purpose: 'advise',
        situation,
        values: { findings: new Viewpoint(this.#context.told, situation, null).findings(findings) },
        schema: z.object({ advice: z.string().meta({ maxLength: 240 }) }),
        read: ({ advice }): string => `${findings} ${oneLine(advice, 240)}`.trim(),
        fallback: (staff) => staff.advise(situation, findings, signal),
        neutral: findings,
      },
      signal,
    );
  }

  async interpret(text: string, signal: AbortSignal): Promise<{ order: string } | { say: string }> {
    const { client, model, prompts, hints } = this.#context;
    const answer = await client.ask(
      {
        model,
        purpose: 'interpret',
        context: { goal: null, round: null, actor: null },
        messages: [{ role: 'user', content: prompts.render('interpret', { text }) }],
        schema: z.object({
          items: z
            .array(z.object({ item: nameSchema, count: countSchema.default(1) }))
            .max(12)
            .nullish(),
          order: z.string().nullish(),
          say: z.string().nullish(),
        }),
        read({ items, order, say }) {
          const stock: Stock = {};
          for (const { item, count } of items ?? []) addTo(stock, readItem(item, hints), count);
          return { order: isEmpty(stock) ? order : describeStock(stock), say };
        },
      },
      signal,
    );
    if (answer.ok && answer.value.order) return { order: oneLine(answer.value.order, 400) };
    if (answer.ok && answer.value.say) return { say: oneLine(answer.value.say, 200) };
    throw new InputError(`The model could not turn "${oneLine(text, 80)}" into items, so please name them.`);
  }

  async #perform<Shape, Value>(duty: Duty<Shape, Value>, signal: AbortSignal): Promise<Value> {
    const context = this.#context;
    const { client, model, prompts, mentor, record } = context;
    const { purpose } = duty;
    const about = contextOf(duty.situation, null);
    const situation = describeSituation(context, duty.situation, null);
    const content = prompts.render(purpose, { ...duty.values, situation });
    const messages = [
      ...(duty.needsSkills ? [rulesMessage(context)] : []),
      { role: 'user' as const, content },
    ];
    const answer = await client.ask({ ...duty, model, context: about, messages }, signal);
    if (answer.ok) return answer.value;
    if (!mentor) return duty.neutral;
    record({ type: 'fallback', ...about, purpose, reason: answer.reason });
    return duty.fallback(mentor.staff);
  }

  #describeCandidate(situation: Situation, bot: string): string {
    const member = situation.crew.find(({ name }) => name === bot);
    const failures = situation.setbacks.filter((setback) => setback.bot === bot).length;
    const place = member ? `is at ${describePosition(member.position)}, ` : '';
    return `${bot} ${place}has failed ${failures} tasks, and sees: ${describeSurroundings(situation, bot)}`;
  }
}

/** The draft works and is agreed, so there is nothing more to draw from the talk. */
function isSettled({ situation, lines, draft, problems }: Talk): boolean {
  const agreed = lines.at(-1)?.end === true || new Set(lines.map(({ speaker }) => speaker)).size === 1;
  const hasWork = situation.crew.some(({ name, tasks }) => (draft[name] ?? tasks).length > 0);
  return agreed && hasWork && problems.length === 0;
}
