import type { Assessment, TeamView } from '../objective.js';

const FRESH_TICKS = 20;

/** A site changes with every block, and to assess it takes milliseconds. Between the ends of tasks, once a second will do. */
export function sparingly(assess: (team: TeamView) => Assessment): (team: TeamView) => Assessment {
  let last: { situation: string; at: number; assessment: Assessment } | undefined;
  return (team) => {
    const states = team.crew.map(({ name, tasks, inventory }) => [
      name,
      tasks.length > 0 ? tasks.at(-1)?.skill : inventory,
    ]);
    const situation = JSON.stringify([states, team.setbacks.length]);
    const isIdle = team.crew.every(({ tasks }) => tasks.length === 0);
    if (isIdle || last?.situation !== situation || team.now - last.at >= FRESH_TICKS)
      last = { situation, at: team.now, assessment: assess(team) };
    return last.assessment;
  };
}
