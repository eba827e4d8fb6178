import { z } from 'zod';
import { ServiceError } from '../../domain/errors.js';
import type { Mind, Speech, Turn, Work } from '../../domain/mind.js';
import { splitSchema, type Task } from '../../domain/task.js';
import { untakenWork, Viewpoint } from '../disclosure.js';
import { jsonSchemaOf, offered } from '../llm/action-list.js';
import type { ModelContext } from '../llm/model-context.js';
import { oneLine } from '../llm/one-line.js';
import { checkedImprovise } from './checked-mind.js';

const LONGEST_LINE = 240;
const MOST_TASKS = 256;

/** A turn as a user's mind gets it: what a model would be told, as data. */
export interface OwnTurn extends Turn {
  /** With `--hints steps`: the tasks that lead to the goal from what the speaker knows the crew to hold. */
  readonly steps: readonly Task[];
  /** The steps of an order such as a build that nobody has taken. */
  readonly work: readonly Work[];
  /** With `--hints recipes`. */
  readonly recipes: readonly string[];
  /** The skills, each with the JSON schema of its fields. */
  readonly actions: readonly {
    readonly name: string;
    readonly description: string;
    readonly params: unknown;
  }[];
}

/** A user's mind. What it returns is checked, and only `text` is required of a speech. */
export interface OwnMind extends Partial<Pick<Mind, 'kind' | 'improvise'>> {
  speak(turn: OwnTurn, signal: AbortSignal): unknown;
  answer?(turn: OwnTurn, signal: AbortSignal): unknown;
}

export interface OwnMindDeps extends Pick<ModelContext, 'hints' | 'told'> {
  readonly thinking: <Result>(call: Promise<Result>) => Promise<Result>;
  readonly timeoutMs: number;
  readonly takesWork: boolean;
}

const replySchema = z.strictObject({
  text: z
    .string()
    .transform((text) => oneLine(text, LONGEST_LINE))
    .pipe(z.string().min(1, 'it is empty')),
  proposal: splitSchema
    .refine(
      (split) => Object.values(split).flat().length <= MOST_TASKS,
      `it has more than ${MOST_TASKS} tasks`,
    )
    .default({}),
  objectsTo: z.string().nullable().default(null),
  end: z.boolean().default(false),
});

/** Puts a user's mind under the same limits of knowledge and time as a model. `name` is for the journal and errors. */
export function adoptMind(own: OwnMind, name: string, deps: OwnMindDeps): Mind {
  const { hints, told, thinking, timeoutMs } = deps;
  const actions = offered(hints.skills).map((skill) => ({
    name: skill.name,
    description: skill.description,
    params: jsonSchemaOf(skill),
  }));
  const fail = (fault: string): never => {
    throw new ServiceError(`The mind ${name} ${fault.replace(/\.$/, '')}.`);
  };

  async function ask(method: 'speak' | 'answer', whole: Turn, signal: AbortSignal): Promise<unknown> {
    const view = new Viewpoint(told, whole.situation, whole.speaker);
    const turn = view.turn(whole);
    const steps = view.hints === 'steps' ? hints.stepsLeft(turn.situation) : [];
    const recipes = view.hints === 'recipes' ? hints.cookbook(turn.situation, view.knownRecipes) : [];
    const deadline = AbortSignal.timeout(Math.ceil(timeoutMs));
    const stop = AbortSignal.any([signal, deadline]);
    const reply = new Promise((resolve, reject) => {
      stop.addEventListener('abort', () => reject(stop.reason));
      // A copy, so that the mind cannot change the crew's own state.
      const copy = structuredClone({
        ...turn,
        memory: undefined,
        steps,
        work: untakenWork(turn.situation),
        recipes,
        actions,
      });
      Promise.resolve(own[method]?.({ ...copy, memory: turn.memory }, stop)).then(resolve, reject);
    });
    return thinking(reply).catch((error: unknown) => {
      signal.throwIfAborted();
      if (deadline.aborted) return fail(`gave no speech in ${timeoutMs / 1000} s (--model-timeout)`);
      return fail(`failed: ${oneLine(error instanceof Error ? error.message : String(error), LONGEST_LINE)}`);
    });
  }

  function speechOf(reply: unknown, { situation }: Turn): Speech {
    const { data, error } = replySchema.safeParse(reply);
    const [fault] = error?.issues ?? [];
    if (!data) return fail(`gave a bad ${fault?.path.join('.') || 'speech'}: ${fault?.message}`);
    const named = [...Object.keys(data.proposal), data.objectsTo ?? []].flat();
    const stranger = named.find((bot) => !situation.crew.some((member) => member.name === bot));
    return stranger === undefined ? data : fail(`named "${oneLine(stranger, 40)}", who is not in the crew`);
  }

  return {
    // The built-in kinds are treated in ways of their own.
    kind: own.kind && !['planner', 'llm'].includes(own.kind) ? own.kind : name,
    takesWork: deps.takesWork,
    speak: async (turn, signal) => speechOf(await ask('speak', turn, signal), turn),
    async answer(turn, signal) {
      const reply = await ask('answer', turn, signal);
      return reply === null || reply === undefined ? null : speechOf(reply, turn);
    },
    improvise: checkedImprovise(own, name),
  };
}
