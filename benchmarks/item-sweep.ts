// Gives three bots, as one goal after another, each item that the planner calls obtainable from nothing.
// Nothing is ever given to them. A shift starts with empty inventories in a new world, and ends after a miss or when
// a source of the next goal is half used up. Within it what the bots hold carries over, except for the next goal's own
// item, and a crowded inventory loses all but tools, stations and what that goal can use. Killed animals are replaced.
// An item counts when the server's inventories hold it.
// Results are appended to FOLDER/results.jsonl, and a second call carries on; with `again`, it retries the misses.
// Usage: npm run build && node dist/benchmarks/item-sweep.js FOLDER [again]
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { planGoal } from '../src/planning/plan.js';
import { blockNamed } from '../src/practice/world/block-states.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { slotsFor } from '../src/practice/world/names.js';
import { PRACTICE_VERSION } from '../src/practice/world/world.js';
import type { PracticeServer } from '../src/practice/practice-server.js';
import { neededFor } from '../src/rules/needs.js';
import { rulesFor } from '../src/rules/rules-for.js';
import { sweepWorld } from './item-sweep-world.js';

interface Result {
  readonly item: string;
  readonly obtained: boolean;
  readonly gameSeconds: number;
  readonly reason: string | null;
  readonly journal: string;
}

const GOALS_A_SHIFT = 40;
/** In game seconds. One furnace takes 360 for the ingots of cut copper. */
const TIMEOUT = { first: 300, again: 900 };
const CROWDED_SLOTS = 20;
const EQUIPMENT = /_pickaxe$|^(shears|crafting_table|furnace|coal|stick)$/;

const [folder = 'item-sweep', again] = process.argv.slice(2);
const timeout = again ? TIMEOUT.again : TIMEOUT.first;
const file = path.join(folder, 'results.jsonl');
const rules = rulesFor(PRACTICE_VERSION);
const scenario = sweepWorld(
  rules,
  (block) => blockNamed(block)?.boundingBox === 'block' && !blockNamed(block)?.transparent,
);

function sourcesFor(item: string): string[] {
  return planGoal(rules, { [item]: 1 }).steps.flatMap(({ task }) => (task.from ? [task.from] : []));
}

/** How many of this block stand in its plots. */
function standing(practice: PracticeServer, block: string): number {
  let count = 0;
  for (const { from, to, block: laid } of scenario.fills ?? []) {
    if (laid.split('[')[0] !== block) continue;
    const [[west = 0, low = 0, north = 0], [east = 0, high = 0, south = 0]] = [from, to ?? from];
    for (let x = west; x <= east; x++)
      for (let y = low; y <= high; y++)
        for (let z = north; z <= south; z++) count += Number(practice.blockAt({ x, y, z }) === block);
  }
  return count;
}

/** Items that come from the same raw materials go together, so that leftovers are used. */
function obtainable(): string[] {
  const keyed = rules.items.flatMap((item) => {
    const { feasible, steps } = planGoal(rules, { [item]: 1 });
    const raw = steps.filter(({ task }) => task.from && task.skill !== 'smelt').map(({ task }) => task.item);
    return feasible ? [{ item, key: [...new Set(raw)].join() }] : [];
  });
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ item }) => item);
}

function results(): Result[] {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line) as Result);
}

/** Takes the items that it plays off the front of `open`. */
async function playShift(open: string[]): Promise<void> {
  const settings = { world: 'flat', bots: 3, speed: 50, timeout, memory: false, data: folder };
  const config = resolveConfig(settings);
  const world = buildWorld(scenario);
  const crew = await startCrew(config, { world: { ...world, animals: [] } });
  const { practice } = crew;
  if (!practice) throw new Error('The sweep needs the practice server.');
  const goals = open.slice(0, GOALS_A_SHIFT);
  const atFirst = new Map(goals.flatMap(sourcesFor).map((block) => [block, standing(practice, block)]));
  let animals: number[] = [];
  for (const item of goals) {
    if (sourcesFor(item).some((block) => standing(practice, block) < (atFirst.get(block) ?? 0) / 2)) break;
    const alive = new Set(practice.animals().map(({ id }) => id));
    animals = world.animals.map((spawn, index) => {
      const id = animals[index];
      return id !== undefined && alive.has(id) ? id : practice.spawnAnimal(spawn);
    });
    const useful = neededFor([item], rules);
    for (const name of config.names) {
      const stock = practice.inventoryOf(name);
      const spare = Object.keys(stock).filter((held) => !EQUIPMENT.test(held) && !useful.has(held));
      practice.confiscate(name, slotsFor(stock) > CROWDED_SLOTS ? [item, ...spare] : [item]);
    }
    await crew.clock?.wait(10);
    const { gameSeconds, reason, journal } = await crew.result(
      (await crew.submit({ items: { [item]: 1 } })).id,
    );
    const obtained = config.names.some((name) => item in practice.inventoryOf(name));
    const result: Result = { item, obtained, gameSeconds, reason, journal };
    appendFileSync(file, `${JSON.stringify(result)}\n`);
    open.shift();
    if (!obtained) break;
  }
  await crew.close();
}

mkdirSync(folder, { recursive: true });
appendFileSync(file, '');
const items = obtainable();
const settled = new Set(results().flatMap(({ item, obtained }) => (obtained || !again ? [item] : [])));
const open = items.filter((item) => !settled.has(item));
while (open.length > 0) await playShift(open);

const all = results();
const tries = items.map((item) => all.filter((result) => result.item === item));
const misses = tries.filter((own) => !own.some(({ obtained }) => obtained)).flatMap((own) => own.slice(-1));
const atOnce = tries.filter(([first]) => first?.obtained).length;
console.log(`Obtained ${items.length - misses.length} of ${items.length}, ${atOnce} at the first try.`);
for (const { item, reason } of misses) console.log(`${item}: ${reason}`);
