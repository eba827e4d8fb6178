import { describeTask } from '../../actions/describe-task.js';
import type { Sighting } from '../../domain/bot-state.js';
import type { Goal } from '../../domain/goal.js';
import type { Line, Member, Problem, Situation, StoredItems, Talk, Work } from '../../domain/mind.js';
import { describePosition, distance } from '../../domain/position.js';
import { describeStock, isEmpty } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { untakenWork, Viewpoint } from '../disclosure.js';
import { describeActions } from './action-list.js';
import type { Message } from './client/transport.js';
import type { ModelContext } from './model-context.js';

const HISTORY_LINES = 6;
const TALK_LINES = 12;
const SETBACKS = 4;
const CHESTS = 8;

/** The same for every call that deals in tasks, so that an endpoint's prompt cache holds it. */
export function rulesMessage({ prompts, hints }: ModelContext, ...more: string[]): Message {
  const rules = prompts.render('rules', { skills: describeActions(hints.skills, true) });
  return { role: 'system', content: [rules, ...more].join('\n\n') };
}

/** What `reader`, a bot or null for the staff, knows of the goal and from the crew's reports. */
export function describeSituation(
  { prompts, hints, told }: ModelContext,
  whole: Situation,
  reader: string | null,
): string {
  const view = new Viewpoint(told, whole, reader);
  const { situation } = view;
  const setbacks = situation.setbacks
    .slice(-SETBACKS)
    .map(({ bot, task, failure }) => `${bot} could not ${describeTask(task)}: ${failure.detail}`);
  return prompts.render('situation', {
    goal: view.brief || describeGoal(situation.goal),
    recipes: view.hints === 'steps' ? bullets(hints.recipes(situation)) : '',
    cookbook: view.hints === 'recipes' ? bullets(hints.cookbook(situation, view.knownRecipes)) : '',
    work: untakenWork(situation).map(describeWork).join('\n'),
    chests: bullets(
      nearestChests(situation).map(
        ({ position, contents }) => `at ${describePosition(position)}: ${describeStock(contents)}`,
      ),
    ),
    round: String(situation.round),
    crew: bullets(situation.crew.map((member) => describeMember(member, view))),
    setbacks: bullets(setbacks),
    feedback: situation.feedback,
    history: transcript(situation.history.slice(-HISTORY_LINES)),
  });
}

export function describeTalk({ prompts, told }: ModelContext, talk: Talk, reader: string | null): string {
  return prompts.render('talk', {
    lines: transcript(talk.lines.slice(-TALK_LINES)),
    draft: bullets(describeSplit(talk.draft)),
    problems: bullets(reasonsOf(new Viewpoint(told, talk.situation, reader).problems(talk.problems))),
  });
}

export function reasonsOf(problems: readonly Problem[]): string[] {
  return [...new Set(problems.map(({ reason }) => reason))];
}

/** One line a bot. */
export function describeSplit(split: Split): string[] {
  return Object.entries(split).map(([bot, tasks]) => `${bot}: ${describeTasks(tasks) || 'rest'}`);
}

/** The nearest of each thing that the bot sees, nearest first. */
export function describeSurroundings(situation: Situation, bot: string): string {
  const member = situation.crew.find(({ name }) => name === bot);
  if (!member) return 'nothing';
  const away = ({ position }: Sighting): number => Math.round(distance(position, member.position));
  const things = member.sightings
    .toSorted((a, b) => away(a) - away(b))
    .map((sighting) => {
      const { kind, name, owned, buried, position } = sighting;
      const note =
        owned && kind !== 'player'
          ? ` (somebody's, at ${describePosition(position)})`
          : buried > 0
            ? ' (buried)'
            : '';
      return `${kind === 'item' ? 'dropped ' : ''}${name} ${away(sighting)} m${note}`;
    });
  return things.join(', ') || 'nothing of note';
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

function describeWork({ tasks, bot, uses }: Work, index: number): string {
  const notes = [
    bot && `only ${bot}`,
    uses && !isEmpty(uses) && `needs ${describeStock(uses)} in hand`,
  ].filter(Boolean);
  return `${index + 1}. ${describeTasks(tasks)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

function nearestChests({ containers = [], crew: [first] }: Situation): StoredItems[] {
  const away = ({ position }: StoredItems): number => (first ? distance(position, first.position) : 0);
  return containers
    .filter(({ contents }) => !isEmpty(contents))
    .sort((a, b) => away(a) - away(b))
    .slice(0, CHESTS);
}

function describeGoal(goal: Goal): string {
  if (!goal.objective) return describeItems(goal);
  return `${goal.title ?? goal.text}.${isEmpty(goal.items) ? '' : ` For that: ${describeItems(goal)}`}`;
}

function describeItems({ items, destination }: Goal): string {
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

function describeMember({ name, inventory, tasks }: Member, view: Viewpoint): string {
  const doing = tasks.length > 0 ? `is busy: ${describeTasks(tasks)}` : 'is free';
  return view.seesInventoryOf(name)
    ? `${name} holds ${describeStock(inventory)}, and ${doing}`
    : `${name} ${doing}`;
}

function describeTasks(tasks: readonly Task[]): string {
  return tasks.map(describeTask).join('; ');
}

function transcript(lines: readonly Line[]): string {
  return lines.map(({ speaker, text, end }) => `${speaker}: ${text}${end ? ' [END]' : ''}`).join('\n');
}
