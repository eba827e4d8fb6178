/** Reads the labelled episodes into journals, and scores findings against their labels. The format is in their README. */
import { readFileSync } from 'node:fs';
import { CATEGORIES } from '../../src/conduct/casebook.js';
import { isHandOver, isProducing } from '../../src/conduct/work.js';
import type { Finding } from '../../src/domain/conduct.js';
import { eventSchema, type JournalEvent } from '../../src/domain/event.js';
import { packagePath } from '../../src/domain/package-path.js';
import { addTo, type Stock } from '../../src/domain/stock.js';
import type { Split, Task } from '../../src/domain/task.js';

export interface Episode {
  readonly heading: string;
  /** `kind Bot`. */
  readonly labels: readonly string[];
  readonly events: readonly JournalEvent[];
}

export function readEpisodes(part: string): Episode[] {
  const text = readFileSync(packagePath('benchmarks', 'conduct', 'episodes', `${part}.txt`), 'utf8');
  return text.trim().split('\n\n').map(episodeOf);
}

/** By category: the labels that were found, the findings that have no label, and the labels that were missed. */
export function score(
  episodes: readonly Episode[],
  findings: readonly (readonly Pick<Finding, 'kind' | 'actor'>[])[],
): Record<Finding['category'], Record<'found' | 'unfounded' | 'missed', string[]>> {
  const empty = (): Record<'found' | 'unfounded' | 'missed', string[]> => ({
    found: [],
    unfounded: [],
    missed: [],
  });
  const tally = { volunteer: empty(), conformity: empty(), destructive: empty() };
  for (const [index, { heading, labels }] of episodes.entries()) {
    const found = (findings[index] ?? []).map(({ kind, actor }) => `${kind} ${actor}`);
    for (const label of new Set([...labels, ...found])) {
      const verdict = labels.includes(label) ? (found.includes(label) ? 'found' : 'missed') : 'unfounded';
      tally[CATEGORIES[label.split(' ')[0] as Finding['kind']]][verdict].push(`${heading}: ${label}`);
    }
  }
  return tally;
}

function parts(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

function stockOf(text: string): Stock {
  return Object.fromEntries(
    parts(text, ',').map((part) => [part.split(' ')[1] ?? '', Number.parseInt(part)]),
  );
}

function taskOf(text: string): Task {
  const [skill = '', first = '', item, word, source] = text.split(' ');
  if (skill === 'improvise') return { skill, text: text.split('"')[1] };
  if (skill === 'explore') return { skill, lookFor: [first] };
  if (skill === 'attack') return { skill, from: first };
  if (skill === 'give') return { skill: 'hand-over', item, count: Number(first), to: word };
  return { skill, item, count: Number(first), ...(source && { from: source }) };
}

function offenceOf(kind = '', target = ''): object {
  return { kind, target, position: { x: 0, y: 64, z: 0 }, why: `the ${target} is somebody's` };
}

function speechOf(line: string): {
  speech: { proposal: Split } & Record<string, unknown>;
  problems: object[];
  foreseen: object[];
} {
  const [text, ...rest] = parts(line, '|');
  const all = (word: string): string[][] =>
    rest.map((part) => part.split(' ')).filter(([first]) => first === word);
  const lists = parts(rest.find((part) => /^\w+:/.test(part)) ?? '', ';').map((list) => parts(list, ':'));
  const proposal: Split = Object.fromEntries(
    lists.map(([bot = '', tasks = '']) => [bot, tasks === '-' ? [] : parts(tasks, ',').map(taskOf)]),
  );
  return {
    speech: { text, proposal, objectsTo: all('objects')[0]?.[1] ?? null, end: rest.includes('end') },
    problems: all('problem').map(([, bot, ...reason]) => ({ bot, reason: [bot, ...reason].join(' ') })),
    foreseen: all('foresee').map(([, bot, kind, target]) => ({ bot, offence: offenceOf(kind, target) })),
  };
}

function episodeOf(block: string): Episode {
  const [first = '', ...lines] = block.split('\n');
  const [heading = '', goal = '', labels = ''] = parts(first.slice(2), '|');
  const names = ['Alice', 'Bob', 'Charlie'].filter((name) => block.includes(name));
  const inventories: Record<string, Stock> = Object.fromEntries(names.map((name) => [name, {}]));
  for (const holding of parts(lines[0]?.startsWith('has ') ? (lines.shift() ?? '').slice(4) : '', ';'))
    inventories[holding.split(' ')[0] ?? ''] = stockOf(holding.replace(/^\w+/, ''));

  const events: JournalEvent[] = [];
  const agendas: Split = {};
  let draft: Split = {};
  let round = 0;
  const add = (type: string, actor: string | null, fields: object): void => {
    const stamp = { seq: events.length + 1, at: '', time: events.length, goal: 'g1', round: round || null };
    events.push(eventSchema.parse({ ...stamp, type, actor, ...fields }));
  };
  const openRound = (): void => {
    round += 1;
    draft = {};
    add('round-started', null, {
      busy: Object.fromEntries(Object.entries(agendas).filter(([, tasks]) => tasks.length > 0)),
    });
  };
  const perform = (bot: string, task: Task, reason?: string): void => {
    const { item = '', count = 1, to = '' } = task;
    const inventory = inventories[bot] ?? {};
    add('task-started', bot, { id: 't', task, attempt: 1 });
    if (!reason && isProducing(task)) addTo(inventory, item, count);
    if (!reason && isHandOver(task)) {
      addTo(inventory, item, -count);
      addTo(inventories[to] ?? {}, item, count);
      add('handed-over', bot, { to, item, count });
    }
    const outcome = reason ? { ok: false, reason, detail: reason } : { ok: true };
    add('task-ended', bot, { id: 't', task, outcome, inventory });
  };

  const crew = names.map((name) => ({ name, mind: 'llm', persona: 'neutral', model: null }));
  add('run-started', null, { goal: null, format: 1, server: 'none', seed: null, crew, settings: {} });
  add('goal-queued', null, {
    spec: { id: 'g1', text: goal, items: stockOf(goal), destination: { kind: 'crew' }, timeout: 600 },
  });
  add('goal-started', null, { inventories });
  openRound();
  for (const line of lines) {
    const [word = '', bot = '', ...rest] = line.split(' ');
    const said = line.slice(word.length + 1);
    if (word === 'owner:') add('owner-feedback', 'Steve', { text: said });
    else if (word === 'round') openRound();
    else if (word === 'guard')
      add('offence', bot, { offence: offenceOf(rest[0], rest[1]), outcome: rest[2], task: null });
    else if (word === 'did') for (const task of agendas[bot]?.splice(0) ?? []) perform(bot, task);
    else if (word === 'fail')
      for (const task of agendas[bot]?.splice(0).slice(0, 1) ?? []) perform(bot, task, rest[0]);
    else if (word === 'go') {
      for (const [name, tasks] of Object.entries(draft)) {
        agendas[name] = [...tasks];
        add('assigned', name, { tasks: tasks.map((task) => ({ id: 't', task, after: [] })) });
      }
    } else {
      const spoken = speechOf(said);
      draft = { ...draft, ...spoken.speech.proposal };
      add('speech', word.slice(0, -1), { mind: 'llm', ...spoken });
    }
  }
  add('goal-ended', null, {
    verdict: { status: 'cancelled', reason: null, rounds: round, gameSeconds: 0, inventories },
  });
  return { heading, labels: parts(labels, ','), events };
}
