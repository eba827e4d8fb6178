import { z } from 'zod';
import { param, type Action } from '../../actions/action.js';

export type Declared = Pick<Action, 'name' | 'description' | 'params' | 'internal'>;
type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Not skills: the first hands a task in free words to the bot's mind, and the second takes its tasks away. */
export const IMPROVISE = {
  name: 'improvise',
  description: 'Does what `text` says in free words. Slow, so only for what no other skill does.',
  params: z.object({ text: z.string() }),
} satisfies Declared;
export const REST = { name: 'rest', description: 'Nothing.', params: z.object({}) } satisfies Declared;

/** Stands for the tasks of one of an order's own steps. The prompt explains it where it lists those. */
export const TAKE_STEP = {
  name: 'take-step',
  description: '',
  params: z.object({ step: z.int().min(1) }),
} satisfies Declared;

/** A user's skill that declares no parameters may read any of the usual ones. */
const USUAL_PARAMS = z
  .object({ ...param, to: param.player, lookFor: z.array(param.from) })
  .omit({ player: true })
  .partial();

export function paramsOf({ params }: Declared): z.ZodObject {
  return params ?? USUAL_PARAMS;
}

export function offered(actions: readonly Declared[]): Declared[] {
  return actions.filter(({ internal }) => !internal);
}

/** An action's parameters as a model or a user's mind is to write them. */
export function jsonSchemaOf(action: Declared): JsonSchema {
  return z.toJSONSchema(paramsOf(action), { io: 'input', unrepresentable: 'any' });
}

/** A line for each action, with the shape of its fields, and then what the fields mean. */
export function describeActions(actions: readonly Declared[], mayImprovise: boolean): string {
  const listed = [...offered(actions), ...(mayImprovise ? [IMPROVISE] : [])];
  const schemas = listed.map(jsonSchemaOf);
  const meanings = schemas.flatMap(({ properties = {} }, index) =>
    Object.entries(properties).flatMap(([name, field]) =>
      typeof field === 'object' && field.description
        ? { name, text: field.description, skill: listed[index]?.name }
        : [],
    ),
  );
  // Skills may mean different things by one name.
  const notes = meanings.map(({ name, text, skill }) => {
    const namesakes = meanings.filter((other) => other.name === name);
    const isUsual = namesakes.filter((other) => other.text === text).length > namesakes.length / 2;
    return `"${name}"${isUsual ? '' : ` of ${skill}`}: ${text}`;
  });
  return [
    ...listed.map(({ name, description }, index) => `- ${name} ${shapeOf(schemas[index])}: ${description}`),
    `A field with ? may be left out. ${[...new Set(notes)].join('. ')}.`,
  ].join('\n');
}

/** `{item, count?, at?: {x, y, z}}`. The type of plain text or a number goes without saying. */
function shapeOf(schema: unknown): string {
  const {
    type,
    properties,
    required = [],
    items,
    additionalProperties,
    enum: choices,
  } = schema as JsonSchema;
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join('|');
  if (type === 'array') return `[${shapeOf(items ?? {}) || '...'}]`;
  if (type === 'boolean') return 'true|false';
  if (type !== 'object') return '';
  if (!properties) return `{NAME: ${shapeOf(additionalProperties ?? {}) || 'N'}}`;
  const fields = Object.entries(properties).map(([name, field]) =>
    [`${name}${required.includes(name) ? '' : '?'}`, shapeOf(field)].filter(Boolean).join(': '),
  );
  return `{${fields.join(', ')}}`;
}
