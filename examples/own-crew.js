// A crew with a mind and a skill of your own. Run it with `node examples/own-crew.js`.
import { describeEvent, done, plannerMind, resolveConfig, rulesFor, startCrew } from 'minecrew';

const planner = plannerMind(rulesFor());

/** @type {import('minecrew').Skill} */
const breathe = {
  name: 'breathe',
  description: 'Stands still for a second.',
  deadline: () => 5,
  async run(body) {
    await body.wait(20);
    return done;
  },
};

/**
 * Thinks like the planner, but takes a breath before the work that it claims.
 * @type {import('minecrew').Mind}
 */
const calm = {
  kind: 'calm',
  async speak(turn, signal) {
    const speech = await planner.speak(turn, signal);
    const tasks = speech.proposal[turn.speaker];
    if (!tasks?.length) return speech;
    const proposal = { ...speech.proposal, [turn.speaker]: [{ skill: 'breathe' }, ...tasks] };
    return { ...speech, text: `No hurry. ${speech.text}`, proposal };
  },
};

const config = resolveConfig({ world: 'meadow', speed: 20, names: ['Alice'] });
const crew = await startCrew(config, { minds: { Alice: calm }, skills: [breathe] });
try {
  crew.journal.subscribe((event) => {
    const line = describeEvent(event);
    if (line) console.log(line);
  });
  const goal = await crew.submit('4 sticks');
  const { status, inventories } = await crew.result(goal.id);
  console.log(status, inventories);
} finally {
  await crew.close();
}
