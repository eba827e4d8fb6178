import { z } from 'zod';
import type { Workbench } from '../../domain/mind.js';
import {
  EFFECT_RANGE,
  MAX_SCRIPT_LENGTH,
  SCRIPT,
  type LearnedSkill,
  type SkillLibrary,
} from '../../domain/script.js';
import { describeStock } from '../../domain/stock.js';
import { failed, type FailureReason, type Outcome } from '../../domain/task.js';
import { describeActions } from './action-list.js';
import { describeSurroundings } from './briefing.js';
import type { Answer, Question } from './client/model-client.js';
import { oneLine } from './one-line.js';
import { contextOf, type ModelContext } from './model-context.js';
import { choiceReplySchema, describeEffect, readChoice, type Aim } from './skill-writer-choice.js';

const MAX_ATTEMPTS = 5;
const OFFERED = 5;
/** Learned skills whose code is shown as examples. */
const EXAMPLES = 2;
/** No change to the code helps with these. */
const INTERRUPTIONS: readonly FailureReason[] = ['cancelled', 'disconnected'];
/** A learned skill that fails in any other way has met a different world, and is left as it is. */
const BUGS: readonly FailureReason[] = ['crashed', 'timed-out'];

const codeReplySchema = z.object({
  thought: z.string().meta({ maxLength: 400 }).default(''),
  code: z.string().max(MAX_SCRIPT_LENGTH),
});
const reviewReplySchema = z.object({
  criticism: z.string().meta({ maxLength: 400 }).default(''),
  approved: z.boolean(),
});

/** The last code that was tried, and what was wrong with it. */
interface Setback {
  readonly code: string;
  readonly fault: string;
}

/** Meets one task in free words with a learned skill, or with one that it writes, has reviewed, and tries. */
export class SkillWriter {
  constructor(
    private readonly context: ModelContext,
    private readonly library: SkillLibrary,
    private readonly text: string,
    private readonly workbench: Workbench,
    private readonly signal: AbortSignal,
  ) {}

  /** Null when the ordinary skills will do. */
  async carryOut(): Promise<Outcome | null> {
    const { hints } = this.context;
    const offered = this.library.find(this.text, OFFERED);
    const learned = offered.map((skill) => `- ${skill.name}: ${skill.description}`).join('\n');
    const choice = await this.ask('choose-skill', { learned }, choiceReplySchema, (reply) =>
      readChoice(reply, offered, hints),
    );
    if (!choice.ok || choice.value === null) return null;
    const aim = choice.value;
    if (aim.code === undefined) return this.write(aim, null);
    const before = this.held(aim);
    const outcome = await this.run(aim, aim.code, aim.count);
    if (outcome.ok || !BUGS.includes(outcome.reason)) return outcome;
    return this.write(aim, { code: aim.code, fault: outcome.detail }, before);
  }

  private async write(aim: Aim, first: Setback | null, before = this.held(aim)): Promise<Outcome> {
    let setback = first;
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      // A failed attempt may have gained some. Each must still show an effect of its own.
      const count = Math.max(1, aim.count - Math.max(0, this.held(aim) - before));
      const about = {
        description: aim.description,
        effect: describeEffect(aim.effect),
        count: String(count),
      };
      const values = { ...about, ...setback, examples: this.examples(aim) };
      const written = await this.ask('write-skill', values, codeReplySchema, ({ code }) => unfenced(code));
      if (!written.ok) return failed('pending', 'I could not write a skill for it');
      const code = written.value;

      const review = await this.ask('review-skill', { ...about, code }, reviewReplySchema, (reply) => reply);
      if (!review.ok) return failed('pending', 'I could not get my skill reviewed');
      if (!review.value.approved) {
        setback = { code, fault: `the reviewer refused it: ${oneLine(review.value.criticism, 400)}` };
        continue;
      }

      const hold = this.held(aim) + count;
      const outcome = await this.run(aim, code, count);
      // The gain may meet the goal, which cancels the script before it can end.
      if (outcome.ok || (outcome.reason === 'cancelled' && this.held(aim) >= hold))
        await this.keep(aim, code, attempt);
      if (outcome.ok || INTERRUPTIONS.includes(outcome.reason)) return outcome;
      setback = { code, fault: outcome.detail };
    }
    return failed('pending', `${MAX_ATTEMPTS} attempts at a skill failed; in the last, ${setback?.fault}`);
  }

  private run({ name, effect }: Aim, code: string, count: number): Promise<Outcome> {
    const item = effect.kind === 'gain' ? effect.of : undefined;
    return this.workbench.perform({ skill: SCRIPT, item, count, script: { name, effect, code } });
  }

  /** A repair replaces its skill. A new skill never replaces another. */
  private async keep(aim: Aim, code: string, attempts: number): Promise<void> {
    const { description, effect } = aim;
    const { model, record } = this.context;
    let { name } = aim;
    for (let copy = 2; aim.code === undefined && this.library.has(name); copy++) name = `${aim.name}-${copy}`;
    await this.library.keep({ name, description, effect, model, code });
    const context = contextOf(this.workbench.situation(), this.workbench.bot);
    record({ type: 'skill-learned', ...context, name, description, attempts });
  }

  private examples({ name, description }: Aim): string {
    const show = (skill: LearnedSkill): string => `// ${skill.description}\n${skill.code}`;
    const others = this.library.find(description, EXAMPLES).filter((skill) => skill.name !== name);
    return others.map(show).join('\n');
  }

  private held({ effect }: Aim): number {
    return effect.kind === 'gain' ? (this.inventory()[effect.of] ?? 0) : 0;
  }

  private inventory(): Readonly<Record<string, number>> {
    return this.workbench.situation().crew.find(({ name }) => name === this.workbench.bot)?.inventory ?? {};
  }

  /** Each purpose has a prompt of its name. The reviewer sees the code, and none of the writer's thoughts. */
  private ask<Shape, Value>(
    purpose: string,
    values: Readonly<Record<string, string>>,
    schema: z.ZodType<Shape>,
    read: Question<Shape, Value>['read'],
  ): Promise<Answer<Value>> {
    const { context, workbench, text } = this;
    const { client, model, prompts, hints } = context;
    const situation = workbench.situation();
    const skills = describeActions(hints.skills, false);
    const observation = prompts.render('observe', {
      inventory: describeStock(this.inventory()),
      surroundings: describeSurroundings(situation, workbench.bot),
    });
    const task = { ...values, name: workbench.bot, text, observation, range: String(EFFECT_RANGE) };
    const messages = [
      { role: 'system' as const, content: prompts.render('skill-api', { skills }) },
      { role: 'user' as const, content: prompts.render(purpose, task) },
    ];
    const about = contextOf(situation, workbench.bot);
    return client.ask({ model, purpose, context: about, messages, schema, read }, this.signal);
  }
}

/** Models fence and export their code out of habit. */
function unfenced(code: string): string {
  return code
    .replace(/^\s*```\w*\n([^]*?)```\s*$/, '$1')
    .replace(/^export (default )?/gm, '')
    .trim();
}
