import path from 'node:path';
import { startCrew, type Crew, type GoalResult } from '../../src/app/crew.js';
import { Layout } from '../../src/blueprints/layout.js';
import { matches } from '../../src/blueprints/matching.js';
import { resolveConfig, type ConfigOverrides } from '../../src/config/config.js';
import { isAir } from '../../src/domain/block-state.js';
import { contains, type Box } from '../../src/domain/box.js';
import { describePosition } from '../../src/domain/position.js';
import type { Stock } from '../../src/domain/stock.js';
import type { PracticeServer } from '../../src/practice/practice-server.js';
import type { ScenarioInput } from '../../src/practice/world/scenario.js';
import { PRACTICE_VERSION, type World } from '../../src/practice/world/world.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { scratchData } from '../machine.js';

const CHEST_SLOTS = 27;

export function fixture(...parts: string[]): string {
  const folder = process.env['MINECREW_FIXTURES'];
  if (!folder) throw new Error('Set MINECREW_FIXTURES to the folder of test data.');
  return path.resolve(folder, ...parts);
}

/** A row of chests from 0, -8 eastwards that the crew may use. */
export function chestsOf(stock: Stock): Pick<ScenarioInput, 'containers' | 'allow'> {
  const rules = rulesFor(PRACTICE_VERSION);
  const containers: { at: number[]; items: Stock }[] = [];
  let slots = 0;
  for (const [item, total] of Object.entries(stock)) {
    for (let left = total; left > 0; left -= rules.stackSize(item)) {
      const place = Math.floor(slots++ / CHEST_SLOTS);
      const { items } = (containers[place] ??= { at: [2 * place, -8], items: {} });
      items[item] = (items[item] ?? 0) + Math.min(left, rules.stackSize(item));
    }
  }
  return { containers, allow: containers.map(({ at }) => ({ at, radius: 1.5 })) };
}

export interface Played {
  readonly result: GoalResult;
  readonly server: PracticeServer;
  /** The blueprint as the crew last planned it, in the wood that it chose. */
  readonly layout: Layout | undefined;
}

/** Gives the order to a new crew, and lets `judge` look at the server when it has ended. */
export async function play<T>(
  world: World,
  settings: ConfigOverrides,
  order: string,
  judge: (played: Played) => T,
  watch?: (crew: Crew) => void,
): Promise<T> {
  const defaults = {
    world: 'flat',
    speed: 100,
    queue: 'memory' as const,
    memory: false,
    data: scratchData(),
  };
  const crew = await startCrew(resolveConfig({ ...defaults, ...settings }), { world });
  try {
    let layout: Layout | undefined;
    crew.journal.subscribe((event) => {
      if (event.type === 'build-planned') layout = Layout.unpack(event.layout);
    });
    watch?.(crew);
    const result = await crew.result((await crew.submit(order)).id);
    if (!crew.practice) throw new Error('The crew is on no practice server.');
    return judge({ result, server: crew.practice, layout });
  } finally {
    await crew.close();
  }
}

/** What the server holds, against a blueprint. */
export function inspect(
  server: PracticeServer,
  layout: Layout,
): { total: number; faults: string[]; matched: number } {
  const found = { total: 0, matched: 0, faults: [] as string[] };
  for (const [cell, wanted] of layout.entries()) {
    const actual = { name: server.blockAt(cell), properties: server.propertiesAt(cell) };
    const isRight = matches(wanted, actual);
    found.total += Number(!isAir(wanted));
    found.matched += Number(isRight && !isAir(wanted));
    if (!isRight) found.faults.push(`${actual.name} for ${wanted.name} at ${describePosition(cell)}`);
  }
  return found;
}

/** Blocks that the bots put down round the building, or over it, and that still stand. Its footing is none, and nor is the filling of a shaft. */
export function scaffoldingLeft(server: PracticeServer, box: Box, range = 4): string[] {
  const around = {
    min: { x: box.min.x - range, y: box.min.y - 12, z: box.min.z - range },
    max: { x: box.max.x + range, y: box.max.y + range, z: box.max.z + range },
  };
  const isOwn = (cell: Box['min']): boolean => contains({ ...box, min: { ...box.min, y: -64 } }, cell);
  const dug = new Set(
    server.record.broken.flatMap(({ position, placedBy, block }) =>
      placedBy || /leaves|log/.test(block) ? [] : describePosition(position),
    ),
  );
  const left = server.record.placed.filter(
    ({ block, position }) =>
      /dirt|cobble/.test(block) &&
      contains(around, position) &&
      !isOwn(position) &&
      !(position.y < box.min.y && dug.has(describePosition(position))) &&
      server.blockAt(position) !== 'air',
  );
  return [...new Set(left.map(({ position }) => describePosition(position)))];
}
