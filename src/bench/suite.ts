import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { openDocument, quoted, type SourceDocument } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { packagePath } from '../domain/package-path.js';
import { MAX_ITEM_COUNT } from '../goals/goal-text.js';
import { kindOf } from '../goals/kinds.js';
import { offlineScene, readOrder } from '../goals/read-order.js';
import type { RuleBook } from '../rules/rule-book.js';
import { isEndless } from '../schedule/ranking.js';
import { minecollabSchema } from './minecollab.js';
import { studySetUpSchema } from './study.js';
import { BENCH_LIMITS, type BenchTask, type SuiteEntry } from './task.js';

/** Takes the name of a shipped suite, a suite file, or a MineCollab task file. */
export async function readSuite(nameOrPath: string, rules: RuleBook): Promise<SuiteEntry[]> {
  const file = findSuite(nameOrPath);
  const document = await openDocument(file, { maxBytes: BENCH_LIMITS.fileBytes });
  const keys = Object.keys(document.check(z.looseObject({})));
  const isSuite = keys.includes('tasks') || keys.includes('world');
  const entries = isSuite
    ? ownEntries(document, file, rules)
    : minecollabEntries(document, file, keys, rules);
  if (entries.length === 0) throw new InputError(`${file} has no tasks.`);
  return entries;
}

function findSuite(nameOrPath: string): string {
  const shipped = readdirSync(packagePath('suites'))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => path.parse(file).name);
  const name = nameOrPath.toLowerCase();
  if (shipped.includes(name)) return packagePath('suites', `${name}.yaml`);
  if (existsSync(nameOrPath)) return nameOrPath;
  throw new InputError(
    `There is no suite ${JSON.stringify(nameOrPath)}: give a task file, or one of ${shipped.join(', ')}.`,
  );
}

function minecollabEntries(
  document: SourceDocument,
  file: string,
  ids: string[],
  rules: RuleBook,
): SuiteEntry[] {
  const tasks = Object.values(document.value as object) as unknown[];
  if (
    ids.length > 0 &&
    !tasks.some((task) => task instanceof Object && ('type' in task || 'target' in task))
  ) {
    throw new InputError(
      `${file} is neither a suite nor a MineCollab task file: ${quoted(ids[0] ?? '')} is not a task.`,
    );
  }
  const schema = minecollabSchema(rules);
  const group = path.parse(file).name;
  return ids.map((id) => {
    try {
      return { id, group, task: document.check(schema, id) };
    } catch (error) {
      if (error instanceof InputError) return { id, group, task: error.message };
      throw error;
    }
  });
}

function readGoal(text: string, rules: RuleBook): Pick<BenchTask, 'items' | 'order'> {
  const { items, ...order } = readOrder(text, { ...offlineScene(rules), here: noPlace }).order;
  const { kind, spec } = kindOf(order);
  if (isEndless({ tier: kind.tier?.(spec) ?? 'direct' }))
    throw new InputError('A task must be an order that ends.');
  return order.families || order.objective || order.destination.kind === 'chest'
    ? { items, order }
    : { items };
}

function noPlace(): never {
  throw new InputError('Give the place, like this: at 12 64 -3');
}

function ownEntries(document: SourceDocument, file: string, rules: RuleBook): SuiteEntry[] {
  const size = z.int().min(1).max(BENCH_LIMITS.bots);
  const goal = z.string().transform((text, context) => {
    try {
      return readGoal(text, rules);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
  const task = z.strictObject({
    goal,
    bots: z.union([size, z.array(size).min(1)]).default(3),
    timeout: z.number().min(1).max(604_800).optional(),
    world: z.string().optional(),
    inventories: z
      .array(
        z.record(
          z.string().refine((item) => rules.isItem(item)),
          z.int().min(1).max(MAX_ITEM_COUNT),
          { error: 'expected counts by item' },
        ),
      )
      .default([]),
    study: studySetUpSchema.optional(),
  });
  const suite = document.check(
    z.strictObject({ world: z.string().default('meadow'), tasks: z.record(z.string(), task) }),
  );
  const locate = (world: string): string => {
    const beside = path.resolve(path.dirname(file), world);
    return existsSync(beside) ? beside : world;
  };
  return Object.entries(suite.tasks).map(([id, { goal: asked, bots, world = suite.world, ...rest }]) => ({
    id,
    group: `${path.parse(file).name}/${id}`,
    task: {
      timeout: undefined,
      ...rest,
      world: locate(world),
      bots: [bots].flat(),
      ...asked,
      holder: 'crew',
      deniedRecipes: [],
    },
  }));
}
