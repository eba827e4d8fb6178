import { z } from 'zod';
import type { Body } from '../../domain/body.js';
import type { Skill } from '../../domain/skill.js';
import {
  done,
  failed,
  outcomeSchema,
  taskSchema,
  type Order,
  type Outcome,
  type Task,
} from '../../domain/task.js';
import { partsWithItems } from '../../actions/registry.js';
import { ACTIONS, BadCall, checked, LOOKS, RULES, type Method } from './calls.js';
import { Machine, ScriptFault } from './machine.js';

/** These work only when the coordinator has both bots in place. */
const FOR_TWO = ['hand-over', 'receive'];

const callSchema = z.object({ method: z.string(), args: z.array(z.unknown()) });
const lookSchema = callSchema.extend({ group: z.enum(['looks', 'rules']) });
/** The script shares its realm with the code that writes this, so none of it is trusted. */
const accountSchema = z.object({
  action: callSchema.optional(),
  ending: z.object({ failure: z.string().optional(), error: z.string().optional() }).optional(),
  printed: z.array(z.string()),
});

type Methods = Readonly<Record<string, Method>>;
type Reply = { readonly value: unknown } | { readonly error: string };

export interface ScriptRun {
  /** By the script's own account, or that of whatever stopped it. */
  readonly outcome: Outcome;
  /** Its last lines of `console.log`. */
  readonly printed: readonly string[];
}

/**
 * Runs `run(body, order)` of `code` in QuickJS, one action at a time. The first act that the guard refuses ends
 * it. Rejects only as the body does, when the job is cancelled or out of time.
 */
export async function runScript(
  code: string,
  body: Body,
  order: Partial<Order>,
  skills: readonly Skill[],
): Promise<ScriptRun> {
  const groups = { looks: checked(body, LOOKS), rules: checked(body.rules, RULES) };
  const helper = { perform: (task: Task): Promise<Outcome> => perform(body, task, skills) };
  const actions = { ...checked(body, ACTIONS), ...checked(helper, { perform: { task: taskSchema } }) };
  const machine = await Machine.create((request) => {
    const { group, method, args } = read(lookSchema, request);
    try {
      return JSON.stringify({ value: methodOf(groups[group], method)(args) });
    } catch (error) {
      return JSON.stringify(refusal(error));
    }
  });

  let printed: string[] = [];
  const ended = (outcome: Outcome): ScriptRun => ({ outcome, printed });
  try {
    machine.load(code);
    const names = { looks: Object.keys(LOOKS), rules: Object.keys(RULES), actions: Object.keys(actions) };
    let text = machine.advance('start', { name: body.name, order, ...names });
    for (;;) {
      const { action, ending, ...account } = read(accountSchema, text);
      printed = account.printed;
      if (ending?.error !== undefined) throw new ScriptFault(ending.error);
      if (ending) return ended(ending.failure === undefined ? done : failed('pending', ending.failure));
      if (!action) throw new ScriptFault('it waits for something that will never come');
      const reply = await act(body, actions, action);
      const outcome = 'value' in reply ? outcomeSchema.safeParse(reply.value).data : undefined;
      if (outcome?.ok === false && outcome.reason === 'refused-by-guard') return ended(outcome);
      text = machine.advance('resume', reply);
    }
  } catch (error) {
    if (!(error instanceof ScriptFault)) throw error;
    return ended(failed('crashed', `the script was stopped: ${error.message}`));
  }
}

/** Takes at least a tick, so that a loop of instant actions cannot hold up the process or outlast its deadline. */
async function act(
  body: Body,
  actions: Methods,
  { method, args }: z.infer<typeof callSchema>,
): Promise<Reply> {
  const began = body.seconds();
  let reply: Reply;
  try {
    reply = { value: await methodOf(actions, method)(args) };
  } catch (error) {
    reply = refusal(error);
  }
  await (body.seconds() === began ? body.wait(1) : undefined);
  return reply;
}

function perform(body: Body, task: Task, skills: readonly Skill[]): Promise<Outcome> {
  const usable = skills.filter(({ name }) => !FOR_TWO.includes(name));
  const skill = usable.find(({ name }) => name === task.skill);
  if (!skill) throw new BadCall(`perform knows only ${usable.map(({ name }) => name).join(', ')}`);
  const change = (task.count ?? 1) * (partsWithItems(task) ? -1 : 1);
  const hold = task.item === undefined ? undefined : Math.max(0, body.count(task.item) + change);
  return skill.run(body, { ...task, hold });
}

function methodOf(methods: Methods, name: string): Method {
  const method = Object.hasOwn(methods, name) ? methods[name] : undefined;
  if (!method) throw new BadCall('the body has no such method');
  return method;
}

function refusal(error: unknown): Reply {
  if (error instanceof BadCall) return { error: error.message };
  throw error;
}

function read<Shape>(schema: z.ZodType<Shape>, json: string): Shape {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw new ScriptFault('it tampered with its link to the body');
  }
}
