// Processor time to plan one of every item, from what eight bots see at the spawn of `meadow`: `planGoal` on the
// crew's pooled stock, each bot's turn to speak, and the whole first discussion. Every other bot holds a few
// things. A crew of 48 is those eight six times over, all on one team. Items that the crew would refuse are
// planned but not discussed. The figures include the collector's and the compiler's threads.
// Usage: npm run build && node dist/benchmarks/planning.js [EVERY_NTH_ITEM]
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { Discussion } from '../src/crew/discussion.js';
import { DEFAULT_ROLE, type Mind, type Situation } from '../src/domain/mind.js';
import { pool, type Stock } from '../src/domain/stock.js';
import { plannerMind } from '../src/minds/planner/planner-mind.js';
import { plannerStaff } from '../src/minds/planner/staff.js';
import { planGoal } from '../src/planning/plan.js';
import { PRACTICE_VERSION } from '../src/practice/world/world.js';
import { rulesFor } from '../src/rules/rules-for.js';
import { cpuMs, describeLoad, scratchData } from './machine.js';
import { quantile } from './workshop.js';

const HOLDINGS: Stock[] = [
  { oak_planks: 6, stick: 2 },
  { stone_pickaxe: 1, cobblestone: 5, dirt: 3 },
  { wooden_axe: 1, birch_log: 2 },
  { leather: 1, beef: 2, coal: 1 },
];
/** The large crew discusses one in this many of the items, as does the small one for the comparison. */
const SAMPLE = 10;
const rules = rulesFor(PRACTICE_VERSION);

/** What a real crew's first speaker is told. */
async function openingSituation(): Promise<Situation> {
  const config = resolveConfig({ world: 'meadow', bots: 8, speed: 10, memory: false, data: scratchData() });
  let tell: (situation: Situation) => void;
  const told = new Promise<Situation>((resolve) => (tell = resolve));
  const listener: Mind = {
    kind: 'listener',
    async speak({ situation }) {
      tell(situation);
      throw new Error('That is all.');
    },
  };
  const crew = await startCrew(config, {
    minds: Object.fromEntries(config.names.map((name) => [name, listener])),
  });
  await crew.submit('1 stick');
  return told.finally(() => crew.close());
}

/** All of it new, so that nothing is remembered from the last item. */
function situationFor(opening: Situation, item: string, bots: number): Situation {
  const crew = Array.from({ length: bots / 8 }, () => structuredClone(opening.crew))
    .flat()
    .map((member, index) => ({
      ...member,
      name: `Bot${index}`,
      inventory: { ...HOLDINGS[(index % 8) / 2] },
    }));
  return { ...opening, crew, goal: { ...opening.goal, items: { [item]: 1 } } };
}

async function discuss(situation: Situation, turns: number[] = []): Promise<number> {
  const planner = plannerMind(rules);
  const timed: Mind = {
    kind: planner.kind,
    async speak(turn, signal) {
      const start = cpuMs();
      return planner.speak(turn, signal).finally(() => turns.push(cpuMs() - start));
    },
  };
  const staff = plannerStaff(rules);
  const parts = {
    rules,
    structure: 'horizontal',
    staff,
    record() {},
    hear() {},
    mindOf: () => timed,
  } as const;
  const roles = Object.fromEntries(situation.crew.map(({ name }) => [name, DEFAULT_ROLE]));
  const start = cpuMs();
  await new Discussion(parts, situation, roles, new AbortController().signal).hold();
  return cpuMs() - start;
}

function report(what: string, times: readonly number[]): void {
  const [median, slow, most] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`${what} (${times.length}): median ${median} ms, 99th percentile ${slow} ms, most ${most} ms`);
}

const step = Number(process.argv[2] ?? 1);
const opening = await openingSituation();
const plans: number[] = [];
const feasible = rules.items
  .filter((_, index) => index % step === 0)
  .filter((item) => {
    const { crew, goal } = situationFor(opening, item, 8);
    const start = cpuMs();
    const stock = pool(crew.map(({ inventory }) => inventory));
    const sightings = crew.flatMap((member) => member.sightings);
    const plan = planGoal(rules, goal.items, { stock, sightings, position: crew[0]?.position });
    plans.push(cpuMs() - start);
    return plan.feasible;
  });
report('planGoal', plans);

const [turns, talks]: [number[], number[]] = [[], []];
for (const item of feasible) talks.push(await discuss(situationFor(opening, item, 8), turns));
report('a turn, 8 bots', turns);
report('a discussion, 8 bots', talks);
for (const bots of [8, 16, 48]) {
  const times: number[] = [];
  for (const item of feasible.filter((_, index) => index % SAMPLE === 0))
    times.push(await discuss(situationFor(opening, item, bots)));
  report(`a discussion of every tenth item, ${bots} bots`, times);
}
console.log(describeLoad());
