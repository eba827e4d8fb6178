import { describeTask } from '../../actions/describe-task.js';
import type { Goal } from '../../domain/goal.js';
import type { Line, Member, Situation, Talk } from '../../domain/mind.js';
import { describePosition, distance } from '../../domain/position.js';
import { describeStock } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import type { Message } from './client/transport.js';
import { isDeniedRecipes, type ModelContext } from './model-context.js';
import { IMPROVISE } from './task-reply.js';

const HISTORY_LINES = 6;
const TALK_LINES = 12;
const SETBACKS = 4;
const SIGHTINGS = 16;

/** The same for every call that deals in tasks, so that an endpoint's prompt cache holds it. */
export function rulesMessage({ prompts, hints }: ModelContext, ...more: string[]): Message {
  const skills = bullets([
    ...hints.skills.map(({ name, description }) => `${name}: ${description}`),
    `${IMPROVISE}: Does what \`text\` says in free words. Slow, so only for what no other skill does.`,
  ]);
  return { role: 'system', content: [prompts.render('rules', { skills }), ...more].join('\n\n') };
}

/** What `reader`, a bot or null for the staff, knows of the goal and from the crew's reports. */
export function describeSituation(
  context: ModelContext,
  situation: Situation,
  reader: string | null,
): string {
  const setbacks = situation.setbacks
    .slice(-SETBACKS)
    .map(({ bot, task, failure }) => `${bot} could not ${describeTask(task)}: ${failure.detail}`);
  return context.prompts.render('situation', {
    goal: describeGoal(situation.goal),
    recipes: isDeniedRecipes(situation, reader) ? '' : bullets(context.hints.recipes(situation)),
    round: String(situation.round),
    crew: bullets(situation.crew.map(describeMember)),
    setbacks: bullets(setbacks),
    feedback: situation.feedback,
    history: transcript(situation.history.slice(-HISTORY_LINES)),
  });
}

export function describeTalk({ prompts }: ModelContext, talk: Talk, reader: string | null): string {
  // A problem's reason names the missing ingredients, which would give the recipe away.
  const reasons = talk.problems.map(({ bot, reason }) =>
    isDeniedRecipes(talk.situation, reader) ? `something is missing from ${bot}'s part` : reason,
  );
  return prompts.render('talk', {
    lines: transcript(talk.lines.slice(-TALK_LINES)),
    draft: bullets(describeSplit(talk.draft)),
    problems: bullets([...new Set(reasons)]),
  });
}

/** One line a bot. */
export function describeSplit(split: Split): string[] {
  return Object.entries(split).map(([bot, tasks]) => `${bot}: ${describeTasks(tasks) || 'rest'}`);
}

/** The nearest things, and beyond them whatever the goal calls for. */
export function describeSurroundings({ hints }: ModelContext, situation: Situation, bot: string): string {
  const member = situation.crew.find(({ name }) => name === bot);
  if (!member) return 'nothing';
  const steps = isDeniedRecipes(situation, bot) ? [] : hints.stepsLeft(situation);
  const wanted = new Set(steps.flatMap(({ item, from }) => [item, from]));
  const things = member.sightings
    .map((sighting) => ({ ...sighting, away: Math.round(distance(sighting.position, member.position)) }))
    .sort((a, b) => a.buried - b.buried || a.away - b.away)
    .filter(({ name }, index) => index < SIGHTINGS || wanted.has(name))
    .map(({ kind, name, away, owned, position }) => {
      const whose = owned ? ` (somebody's, at ${describePosition(position)})` : '';
      return `${kind === 'item' ? 'dropped ' : ''}${name} ${away} m${whose}`;
    });
  return things.join(', ') || 'nothing of note';
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

function describeGoal({ items, destination }: Goal): string {
  const things = describeStock(items);
  switch (destination.kind) {
    case 'crew':
      return `the crew holds ${things}.`;
    case 'chest':
      return `${things}, stored in the chest at ${describePosition(destination.at)}.`;
    case 'one-bot':
      return `one of the crew holds ${things}.`;
    case 'player':
      return `${things}, handed over to the player ${destination.name}.`;
    case 'each-bot':
      return Object.entries(destination.holds)
        .map(([bot, stock]) => `${bot} holds ${describeStock(stock)}.`)
        .join(' ');
  }
}

function describeMember({ name, inventory, tasks }: Member): string {
  const doing = tasks.length > 0 ? `is busy: ${describeTasks(tasks)}` : 'is free';
  return `${name} holds ${describeStock(inventory)}, and ${doing}`;
}

function describeTasks(tasks: readonly Task[]): string {
  return tasks.map(describeTask).join('; ');
}

function transcript(lines: readonly Line[]): string {
  return lines.map(({ speaker, text, end }) => `${speaker}: ${text}${end ? ' [END]' : ''}`).join('\n');
}
