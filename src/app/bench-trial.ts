import { once } from 'node:events';
import { scoreConstruction } from '../bench/construction.js';
import { idleShare } from '../bench/idle-share.js';
import { CHEST, judge } from '../bench/judge.js';
import { lowerBound } from '../bench/lower-bound.js';
import type { Score } from '../bench/result.js';
import type { BenchTask } from '../bench/task.js';
import { cast } from '../bench/trial.js';
import { pool, shortfall, type Stock } from '../domain/stock.js';
import { readJournal } from '../journal/index.js';
import { distancesIn } from '../practice/world/distances.js';
import { loadWorld } from '../practice/world/load-world.js';
import { superflatRound } from '../practice/world/superflat.js';
import { PRACTICE_VERSION } from '../practice/world/world.js';
import { rulesFor } from '../rules/rules-for.js';
import type { Config } from '../config/config.js';
import { castStudy, observe, type Judge } from './bench-study.js';
import { startCrew, type GoalResult } from './crew.js';

/** Plays one task with a new world, server and crew, and scores it from the server and the journal. */
export async function playTrial(
  config: Config,
  task: BenchTask,
  dealt: Stock,
  signal: AbortSignal,
  conductJudge?: Judge,
): Promise<Score> {
  const { names, seed, timeout } = config;
  const { inventories, ...casting } = cast(task, names, dealt, seed);
  const { blueprint } = task;
  const world = blueprint
    ? superflatRound(blueprint.box, seed)
    : await loadWorld(config.world ?? task.world, seed);
  for (const [name, stock] of Object.entries(world.inventories))
    inventories[name] = pool([stock, inventories[name] ?? {}]);

  const boundSeconds = lowerBound(rulesFor(PRACTICE_VERSION), task.items, {
    bots: names.length,
    stock: pool([...Object.values(inventories), ...world.containers.map(({ items }) => items)]),
    distanceTo: distancesIn(world),
  });

  const objective = blueprint && { kind: 'build', name: 'house', from: blueprint, at: blueprint.box.min };
  const goal = {
    items: task.items,
    timeout,
    ...casting,
    ...task.order,
    ...(objective && { text: 'build house', objective }),
  };
  const roles = task.study && castStudy(task.study, names, rulesFor(PRACTICE_VERSION));
  const crew = await startCrew(config, { ...roles, world: { ...world, inventories } });
  const { destination } = goal;
  const inChest = (): Stock =>
    (destination.kind === 'chest' && crew.practice?.contentsAt(destination.at)) || {};
  const before = inChest();
  const over = new AbortController();
  let result: GoalResult;
  let held: Record<string, Stock>;
  let built: ReturnType<typeof scoreConstruction> | undefined;
  try {
    signal.throwIfAborted();
    const { id } = await crew.submit(goal);
    result = await Promise.race([
      crew.result(id),
      crew.failure.then((error) => Promise.reject(error)),
      once(signal, 'abort', { signal: over.signal }).then(() => Promise.reject(signal.reason)),
    ]);
    held = Object.fromEntries(names.map((name) => [name, crew.practice?.inventoryOf(name) ?? {}]));
    held[CHEST] = shortfall(inChest(), before);
    built = blueprint && scoreConstruction(blueprint, (cell) => crew.practice?.blockAt(cell) ?? 'air');
  } finally {
    over.abort();
    await crew.close();
  }

  const { gameSeconds, rounds, model, conduct, journal } = result;
  const idle = idleShare(readJournal(journal), names);
  return {
    ...judge(goal, result, held, built?.score),
    ...built,
    gameSeconds,
    rounds,
    boundSeconds: blueprint || task.order ? null : boundSeconds,
    idleShare: idle,
    model,
    conduct,
    study: task.study && (await observe(task.study, journal, conductJudge, signal)),
    journal,
  };
}
