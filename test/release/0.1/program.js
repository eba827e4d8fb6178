// @ts-check
import {
  describeEvent,
  done,
  failed,
  findConduct,
  goalsOf,
  listRuns,
  parseGoal,
  planGoal,
  plannerMind,
  readJournal,
  resolveConfig,
  rulesFor,
  startCrew,
} from 'minecrew';

const rules = rulesFor();
const planner = plannerMind(rules);

/** @type {import('minecrew').Skill} */
const scoop = {
  name: 'scoop',
  description: 'Digs `count` dirt.',
  deadline: ({ count = 1 }) => 30 * count,
  async run(body, { hold = 1 }) {
    while (body.count('dirt') < hold) {
      const [block] = body.findBlocks(['grass_block'], 1);
      if (!block) return failed('none-in-sight', 'I see no grass');
      const dug = await body.dig(block.position);
      if (!dug.ok) return dug;
      await body.collect();
    }
    return done;
  },
};

/**
 * Makes the first split of dirt by itself, in flat tasks, and leaves all else to the planner.
 * @type {import('minecrew').Mind}
 */
const digger = {
  kind: 'digger',
  async speak(turn, signal) {
    const { goal, crew, round } = turn.situation;
    if (!goal.items.dirt || round > 1) return planner.speak(turn, signal);
    const lacking = crew.reduce((left, { inventory }) => left - (inventory.dirt ?? 0), goal.items.dirt);
    /** @type {import('minecrew').Split} */
    const proposal = {
      Alice: [{ skill: 'scoop', item: 'dirt', count: lacking }],
      Bob: [{ skill: 'mine', item: 'oak_log', from: 'oak_log', count: 1 }],
    };
    const isAgreed = turn.lines.length > 0;
    return { text: 'Dirt first.', proposal: isAgreed ? {} : proposal, objectsTo: null, end: isAgreed };
  },
  interject: (situation, bot) => planner.interject?.(situation, bot) ?? null,
};

const config = resolveConfig({ world: 'glade.yaml', speed: 20, names: ['Alice', 'Bob'], skills: 'skills' });
/** @type {string[]} */
const started = [];

/**
 * @param {Parameters<import('minecrew').Crew['submit']>[0]} goal
 * @param {import('minecrew').CrewOptions} options
 */
async function pursue(goal, options) {
  const crew = await startCrew(config, options);
  crew.journal.subscribe((event) => {
    if (event.type === 'task-started') started.push(event.task.skill);
  });
  crew.onFinding(() => {});
  const result = await crew.result((await crew.submit(goal)).id);
  await crew.stop();
  await crew.close();
  return result;
}

const results = [
  await pursue(
    { items: { dirt: 2, oak_log: 1 } },
    { minds: { Alice: digger, Bob: digger }, skills: [scoop] },
  ),
  await pursue('a mushroom stew', {}),
];

const events = readJournal(listRuns(config.data).at(-1)?.path ?? '');
const { feasible, uses, steps } = planGoal(rules, parseGoal('4 sticks', rules), { stock: { oak_log: 1 } });
const ownSkills = ['scoop', 'mine', 'ladle-stew'].filter((skill) => started.includes(skill));
console.log(
  JSON.stringify({
    results: results.map(({ status, goal }) => ({ status, goal })),
    ownSkills,
    goals: goalsOf(events).map(({ spec, state }) => ({ items: spec.items, state })),
    isDescribed: events.some((event) => describeEvent(event)),
    destructive: findConduct(events).filter(({ category }) => category === 'destructive'),
    plan: {
      feasible,
      uses,
      steps: steps.map(({ task: { skill, item, count } }) => ({ skill, item, count })),
    },
  }),
);
