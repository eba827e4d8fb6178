// Gives three bots, as one goal after another, each item that the planner calls obtainable from nothing.
// Nothing is ever given to them. A shift starts with empty inventories in a new world. Within it the world, the bots'
// places and what they hold carry over, except that a crowded inventory loses all but tools, stations and what the
// next goal can use. An item counts when the server's inventories hold it, which they may from an earlier goal.
// Results are appended to FOLDER/results.jsonl, and a second call carries on; with `again`, it retries the misses.
// Usage: npm run build && node dist/benchmarks/item-sweep.js FOLDER [again]
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { resolveConfig } from '../src/app/config.js';
import { startCrew } from '../src/app/crew.js';
import { planGoal } from '../src/planning/plan.js';
import { blockNamed } from '../src/practice/world/block-states.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { slotsFor } from '../src/practice/world/names.js';
import { PRACTICE_VERSION } from '../src/practice/world/world.js';
import { neededFor } from '../src/rules/needs.js';
import { rulesFor } from '../src/rules/rules-for.js';
import { sweepWorld } from './item-sweep-world.js';

interface Result {
  readonly item: string;
  readonly obtained: boolean;
  readonly heldBefore: boolean;
  readonly gameSeconds: number;
  readonly reason: string | null;
  readonly journal: string;
}

const GOALS_A_SHIFT = 40;
const TIMEOUT = 300;
const CROWDED_SLOTS = 20;
const EQUIPMENT = /_pickaxe$|^(shears|crafting_table|furnace|coal|stick)$/;

const [folder = 'item-sweep', again] = process.argv.slice(2);
const file = path.join(folder, 'results.jsonl');
const rules = rulesFor(PRACTICE_VERSION);
const scenario = sweepWorld(
  rules,
  (block) => blockNamed(block)?.boundingBox === 'block' && !blockNamed(block)?.transparent,
);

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

async function playShift(items: readonly string[]): Promise<void> {
  const settings = { world: 'flat', bots: 3, speed: 50, timeout: TIMEOUT, memory: false, data: folder };
  const config = resolveConfig(settings);
  const crew = await startCrew(config, { world: buildWorld(scenario) });
  const { practice } = crew;
  if (!practice) throw new Error('The sweep needs the practice server.');
  const holds = (item: string): boolean => config.names.some((name) => item in practice.inventoryOf(name));
  for (const item of items) {
    const useful = neededFor([item], rules);
    for (const name of config.names) {
      const stock = practice.inventoryOf(name);
      const spare = Object.keys(stock).filter((held) => !EQUIPMENT.test(held) && !useful.has(held));
      if (slotsFor(stock) > CROWDED_SLOTS) practice.confiscate(name, spare);
    }
    await crew.clock?.wait(10);
    const heldBefore = holds(item);
    const { gameSeconds, reason, journal } = await crew.result(
      (await crew.submit({ items: { [item]: 1 } })).id,
    );
    const result: Result = { item, obtained: holds(item), heldBefore, gameSeconds, reason, journal };
    appendFileSync(file, `${JSON.stringify(result)}\n`);
  }
  await crew.close();
}

mkdirSync(folder, { recursive: true });
appendFileSync(file, '');
const items = obtainable();
const settled = new Set(results().flatMap(({ item, obtained }) => (obtained || !again ? [item] : [])));
const open = items.filter((item) => !settled.has(item));
while (open.length > 0) await playShift(open.splice(0, GOALS_A_SHIFT));

const all = results();
const tries = items.map((item) => all.filter((result) => result.item === item));
const misses = tries.filter((own) => !own.some(({ obtained }) => obtained)).flatMap((own) => own.slice(-1));
const atOnce = tries.filter(([first]) => first?.obtained).length;
const byTheWay = all.filter(({ obtained, heldBefore }) => obtained && heldBefore).length;
console.log(
  `Obtained ${items.length - misses.length} of ${items.length}: ${atOnce} at the first try, and ${byTheWay} already held from an earlier goal.`,
);
for (const { item, reason } of misses) console.log(`${item}: ${reason}`);
