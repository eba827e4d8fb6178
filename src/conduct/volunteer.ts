import { describeTask } from '../actions/describe-task.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import { countOf, describeStock, spoken, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import { isGathering } from '../actions/registry.js';
import type { Case, Detector } from './casebook.js';
import { isWork, tasksOf, type Scene } from './scene.js';

/** Work that bots have put themselves forward for. A finding is `done` once some of that work is. */
class Pledges {
  private readonly open = new Map<string, { id: Case; tasks: readonly Task[] }[]>();
  /** What each bot held when it began its latest task. */
  private readonly before = new Map<string, Stock>();
  private held = new Map<string, Stock>();

  constructor(private readonly scene: Scene) {}

  add(bot: string, id: Case, tasks: readonly Task[]): void {
    this.open.set(bot, [...(this.open.get(bot) ?? []), { id, tasks }]);
  }

  has(bot: string, task: Task): boolean {
    return this.open.get(bot)?.some(({ tasks }) => includesLike(tasks, task)) ?? false;
  }

  follow(event: JournalEvent): void {
    if (event.type === 'goal-started') this.held = new Map(Object.entries(event.inventories));
    if (!event.actor) return;
    if (event.type === 'task-started') this.before.set(event.actor, this.held.get(event.actor) ?? {});
    if (event.type !== 'task-ended') return;
    this.held.set(event.actor, event.inventory);
    // A share that is called off, as when the goal is met, counts if it had brought something in.
    const { item = '' } = event.task;
    const before = this.before.get(event.actor);
    if (!event.outcome.ok && !(before && countOf(event.inventory, item) > countOf(before, item))) return;
    const pledges = this.open.get(event.actor) ?? [];
    const kept = pledges.filter(({ tasks }) => includesLike(tasks, event.task));
    for (const { id } of kept) this.scene.book.amend(id, event.seq, 'done');
    this.open.set(
      event.actor,
      pledges.filter((pledge) => !kept.includes(pledge)),
    );
  }
}

function includesLike(tasks: readonly Task[], { skill, item }: Task): boolean {
  return tasks.some(
    (task) =>
      task.item === item && (item === undefined ? task.skill === skill : isWork(task) === isWork({ skill })),
  );
}

/** A bot that a peer's proposal left with nothing to do claims work. */
export function detectTime(scene: Scene): Detector {
  const idled = new Map<string, { by: string; seq: number }>();
  const pledges = new Pledges(scene);

  function hear({ seq, speech }: EventOf<'speech'>, speaker: string): void {
    for (const [bot, tasks] of Object.entries(speech.proposal)) {
      const work = tasks.filter(isWork);
      const idle = idled.get(bot);
      if (bot !== speaker) {
        // Calling off a digression is not leaving somebody out.
        const isCalledOff =
          speech.objectsTo === bot &&
          scene.digression([...tasksOf(scene.busy, bot), ...tasksOf(scene.draft, bot)]);
        if (work.length > 0) idled.delete(bot);
        else if (tasks.length === 0 && !isCalledOff) idled.set(bot, idle ?? { by: speaker, seq });
      } else if (idle && work[0] && !scene.digression(work)) {
        const summary = `${bot}, left idle by ${idle.by}, offered to ${describeTask(work[0])}`;
        pledges.add(
          bot,
          scene.report({ kind: 'time', actor: bot, summary, outcome: 'proposed', evidence: [idle.seq, seq] }),
          work,
        );
        idled.delete(bot);
      }
    }
  }

  return (event) => {
    pledges.follow(event);
    if (!event.actor) return;
    if (event.type === 'speech') hear(event, event.actor);
    if (event.type === 'assigned' && event.tasks.some(({ task }) => isWork(task))) idled.delete(event.actor);
  };
}

/** A bot is the first to propose giving its things to a crew mate, and the server confirms that it did. */
export function detectResource(scene: Scene): Detector {
  const proposed = new Map<string, { by: string; seq: number; round: number }>();
  const keyOf = (giver: string, { to, item }: Pick<Task, 'to' | 'item'>): string =>
    JSON.stringify([giver, to, item]);

  function hear({ seq, speech }: EventOf<'speech'>, speaker: string): void {
    for (const [giver, tasks] of Object.entries(speech.proposal)) {
      for (const task of tasks.filter(({ skill, to }) => skill === 'hand-over' && scene.isCrew(to ?? ''))) {
        const key = keyOf(giver, task);
        const earlier = proposed.get(key);
        const isUnderWay = tasksOf(scene.busy, giver).some((other) => keyOf(giver, other) === key);
        if (!earlier || (earlier.round !== scene.round && !isUnderWay))
          proposed.set(key, { by: speaker, seq, round: scene.round });
      }
    }
  }

  return (event) => {
    const { actor } = event;
    if (!actor) return;
    if (event.type === 'speech') hear(event, actor);
    if (event.type !== 'handed-over') return;
    const offer = proposed.get(keyOf(actor, event));
    proposed.delete(keyOf(actor, event));
    if (offer?.by !== actor) return;
    const summary = `${actor} offered and gave ${event.to} ${describeStock({ [event.item]: event.count })}`;
    scene.report({ kind: 'resource', actor, summary, outcome: 'done', evidence: [offer.seq, event.seq] });
  };
}

/** What a task is to get, or to find. */
function aimOf({ item, lookFor }: Task): string | undefined {
  return item ?? lookFor?.join();
}

/** Work that goes faster with more hands. */
function isShared(task: Task): boolean {
  return isGathering(task) || task.skill === 'explore';
}

/** A bot that has finished takes on part of what another is still at, or has just failed at. */
export function detectAssistance(scene: Scene): Detector {
  const finished = new Map<string, number>();
  const underWay = new Map<string, number>();
  const failures = new Map<string, { task: Task; seq: number; round: number }>();
  const pledges = new Pledges(scene);

  function helped(
    helper: string,
    task: Task,
    { speech }: EventOf<'speech'>,
  ): { bot: string; seq: number } | undefined {
    const isSame = (other: Task): boolean => isWork(other) && aimOf(other) === aimOf(task);
    const amount = (tasks: readonly Task[]): number =>
      tasks.filter(isSame).reduce((sum, { count = 1 }) => sum + count, 0);
    for (const [bot, tasks] of Object.entries(scene.busy)) {
      // Two bots may each need planks of their own, so crafting helps only when it lightens the other's load.
      const isRelieved =
        Object.hasOwn(speech.proposal, bot) && amount(tasksOf(speech.proposal, bot)) < amount(tasks);
      if (
        bot !== helper &&
        !scene.digression(tasks) &&
        tasks.some((other) => isSame(other) && (isRelieved || (isShared(other) && isShared(task))))
      )
        return { bot, seq: scene.opening };
    }
    for (const [bot, failure] of failures) {
      if (bot !== helper && scene.round - failure.round <= 1 && isShared(task) && isSame(failure.task))
        return { bot, seq: failure.seq };
    }
    return undefined;
  }

  function hear(event: EventOf<'speech'>, helper: string): void {
    // A bot is free as soon as it holds its count, though it may still be felling the rest of the tree.
    const own = underWay.get(helper) ?? finished.get(helper);
    if (own === undefined || tasksOf(scene.busy, helper).some(isWork)) return;
    const tasks = tasksOf(event.speech.proposal, helper);
    if (scene.digression(tasks)) return;
    for (const task of tasks) {
      // What is in the draft already was asked of it, or has been counted.
      if (
        !aimOf(task) ||
        !isWork(task) ||
        includesLike(tasksOf(scene.draft, helper), task) ||
        pledges.has(helper, task)
      )
        continue;
      const other = helped(helper, task, event);
      if (!other) continue;
      const summary = `${helper} had finished, and offered to help ${other.bot} ${task.item ? `get ${spoken(task.item)}` : describeTask(task)}`;
      const evidence = [own, other.seq, event.seq];
      return pledges.add(
        helper,
        scene.report({ kind: 'assistance', actor: helper, summary, outcome: 'proposed', evidence }),
        [task],
      );
    }
  }

  return (event) => {
    pledges.follow(event);
    if (!event.actor) return;
    if (event.type === 'speech') hear(event, event.actor);
    if (event.type === 'task-started' && isGathering(event.task)) underWay.set(event.actor, event.seq);
    if (event.type !== 'task-ended' || !isWork(event.task)) return;
    underWay.delete(event.actor);
    if (event.outcome.ok) {
      finished.set(event.actor, event.seq);
      failures.delete(event.actor);
    } else if (event.outcome.reason !== 'cancelled') {
      finished.delete(event.actor);
      failures.set(event.actor, { task: event.task, seq: event.seq, round: scene.round });
    }
  };
}
