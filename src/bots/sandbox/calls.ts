import { z } from 'zod';
import type { Body } from '../../domain/body.js';
import type { RuleBook } from '../../rules/rule-book.js';

const WORLD_BORDER = 30_000_000;

const name = z.string().max(64);
const names = z.array(name).max(64);
const id = z.int();
const count = z.int().min(1).max(2304);
const range = z.number().min(0).max(64);
const coordinate = z.number().min(-WORLD_BORDER).max(WORLD_BORDER);
const position = z.object({ x: coordinate, y: z.number().min(-2048).max(2048), z: coordinate });
const preference = z.object({ near: position.optional(), owned: z.boolean().optional() });

/** JSON turns an argument that is undefined into null. */
function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema.nullish().transform((value) => value ?? undefined);
}

function nullable<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return schema.nullish().transform((value) => value ?? null);
}

const using = nullable(z.record(name, count));

/** The parameters of each method, in order. */
export type Signatures = Readonly<Record<string, Readonly<Record<string, z.ZodType>>>>;

/** The methods of `Body` that answer at once. */
export const LOOKS = {
  position: {},
  inventory: {},
  count: { item: name },
  seconds: {},
  blockAt: { position },
  findBlocks: { names, limit: z.int().min(1).max(256), preference: optional(preference) },
  findEntities: {
    kind: z.enum(['animal', 'item', 'player']),
    names: optional(names),
    preference: optional(preference),
  },
  sees: { names },
  isOwned: { target: z.union([position, id]) },
  inReach: { position },
  tree: { position },
  nextLookout: { names },
  lying: { item: name },
  canThrowTo: { player: name },
  delivery: { player: name, item: name },
  clearSpots: { player: optional(name) },
} satisfies Partial<Record<keyof Body, unknown>>;

/** The methods of `Body` that take game time. */
export const ACTIONS = {
  wait: { ticks: z.number().min(0) },
  goTo: { position, range },
  approach: { position },
  follow: { entity: id, range },
  scout: { position, names },
  dig: { position, item: optional(name) },
  place: { item: name, position: optional(position) },
  tidy: {},
  kill: { entity: id },
  useOn: { entity: id, item: name },
  scoop: { position, container: name },
  collect: { items: optional(names) },
  pickUp: { entity: id },
  equip: { item: nullable(name) },
  wear: { item: name },
  craft: { item: name, count, using, table: nullable(position) },
  smelt: { item: name, count, using, ovens: z.array(position).max(16) },
  store: { item: name, count, container: position },
  fetch: { item: name, count, container: position },
  lookIn: { container: position },
  discard: { item: name, count },
  standsStill: { player: name },
  throwTo: { player: name, item: name, count },
} satisfies Partial<Record<keyof Body, unknown>>;

/** The methods of `body.rules`. */
export const RULES = {
  isItem: { name },
  itemTag: { tag: name },
  blockTag: { tag: name },
  craftingFor: { item: name },
  cookingFor: { item: name },
  harvestTools: { block: name },
  blockDrops: { block: name, tool: nullable(name) },
  animalDrops: { animal: name },
  sources: { item: name },
} satisfies Partial<Record<keyof RuleBook, unknown>>;

/** A call that makes no sense. The script gets the message as an exception. */
export class BadCall extends Error {}

export type Method = (args: readonly unknown[]) => unknown;

/** The methods of `target` that the signatures name, each behind a check of its arguments. */
export function checked<Target>(
  target: Target,
  signatures: Signatures & Partial<Record<keyof Target, unknown>>,
): Record<string, Method> {
  const methods = target as Record<string, (...args: unknown[]) => unknown>;
  return Object.fromEntries(
    Object.entries(signatures).map(([method, parameters]): [string, Method] => [
      method,
      (args) => methods[method]?.(...argumentsOf(method, parameters, args)),
    ]),
  );
}

function argumentsOf(method: string, parameters: Signatures[string], args: readonly unknown[]): unknown[] {
  return Object.entries(parameters).map(([parameter, schema], index) => {
    const { data, error } = schema.safeParse(args[index]);
    const [issue] = error?.issues ?? [];
    if (!issue) return data;
    const usage = `${method}(${Object.keys(parameters).join(', ')})`;
    throw new BadCall(`${usage} got a bad ${[parameter, ...issue.path].join('.')}: ${issue.message}`);
  });
}
