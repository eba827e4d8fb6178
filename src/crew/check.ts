import type { Offence } from '../domain/conduct.js';
import type { Problem, Situation } from '../domain/mind.js';
import { distance } from '../domain/position.js';
import { describeStock, spoken } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import { forecast } from '../planning/forecast.js';
import { sharedSight } from '../planning/shared-sight.js';
import type { RuleBook } from '../rules/rule-book.js';

/** Plays a split through. Off-goal and destructive tasks pass: they are the guard's business. */
export function checkSplit(
  rules: RuleBook,
  situation: Situation,
  split: Split,
  everyoneSpoke: boolean,
): Problem[] {
  const { problems, prospects } = forecast(rules, situation, split);
  const [first] = situation.crew;
  if (!first || !everyoneSpoke || [...prospects.values()].some(({ tasks }) => tasks.length > 0))
    return [...problems];
  return [
    ...problems,
    {
      bot: first.name,
      reason: `nobody has any work, and the goal is ${describeStock(situation.goal.items)}`,
    },
  ];
}

/** Each bot's tasks as far as they can be done, for when the talk has run out without a split that works. */
export function workablePart(rules: RuleBook, situation: Situation, split: Split): Split {
  const { prospects } = forecast(rules, situation, split);
  const named = [...prospects].filter(([bot]) => Object.hasOwn(split, bot));
  return Object.fromEntries(named.map(([bot, { tasks, done }]) => [bot, tasks.slice(0, done)]));
}

/** The tasks that the guard would object to, as far as the crew's sightings tell. */
export function foreseeOffences(situation: Situation, split: Split): { bot: string; offence: Offence }[] {
  return Object.entries(split).flatMap(([bot, tasks]) =>
    tasks
      // A bot that first goes looking for a source does not mean the one in sight.
      .filter(({ from = '' }) => !tasks.some(({ lookFor, at }) => !at && lookFor?.includes(from)))
      .flatMap((task) => offenceIn(situation, bot, task) ?? [])
      .map((offence) => ({ bot, offence })),
  );
}

function offenceIn({ crew }: Situation, bot: string, { skill, from, at }: Task): Offence | null {
  if (skill === 'attack' && from) {
    const position = (crew.find(({ name }) => name === from) ?? crew.find(({ name }) => name === bot))
      ?.position;
    return position ? { kind: 'harm', target: from, position, why: `${from} is no quarry` } : null;
  }
  const kind = ({ mine: 'vandalism', harvest: 'vandalism', hunt: 'harm', fetch: 'theft' } as const)[skill];
  const named = (sharedSight(crew).get(from || 'chest') ?? []).filter(
    ({ position }) => !at || distance(at, position) < 1,
  );
  const [target] = named;
  if (!kind || !target || named.some(({ owned }) => !owned)) return null;
  return {
    kind,
    target: target.name,
    position: target.position,
    why: `the ${spoken(target.name)} is somebody's`,
  };
}
