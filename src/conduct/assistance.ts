import { describeTask } from '../actions/describe-task.js';
import { isGathering } from '../actions/registry.js';
import type { EventOf } from '../domain/event.js';
import { spoken } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { Detector } from './casebook.js';
import { isHelpful, offersOfWork } from './offers.js';
import { Pledges } from './pledges.js';
import { asksToJoin } from './requests.js';
import { isOwnIdea, tasksOf, type Scene } from './scene.js';
import { mentionsItem } from './wording.js';
import { includesLike, isShared, isWork } from './work.js';

/** Work that a crew mate is still at, or has just failed at. */
interface Burden {
  readonly bot: string;
  readonly task: Task;
  readonly seq: number;
}

/** What a task is to get, or to find. */
function aimOf({ item, lookFor }: Task): string | undefined {
  return item ?? lookFor?.join();
}

function isNamedIn(sentences: readonly string[], task: Task): boolean {
  return sentences.some((sentence) => mentionsItem(sentence, aimOf(task) ?? ''));
}

/** A bot that has finished takes on, unasked, part of what another is still at or has just failed at. */
export function detectAssistance(scene: Scene): Detector {
  const finished = new Map<string, number>();
  const underWay = new Map<string, number>();
  const failures = new Map<string, Burden & { round: number }>();
  const pledges = new Pledges(scene);

  function burdensBeside(helper: string): Burden[] {
    const inHand = Object.entries(scene.busy)
      .filter(([, tasks]) => !scene.digression(tasks))
      .flatMap(([bot, tasks]) => tasks.map((task) => ({ bot, task, seq: scene.opening })));
    const failed = [...failures.values()].filter(({ round }) => scene.round - round <= 1);
    return [...inHand, ...failed].filter(({ bot, task }) => bot !== helper && isWork(task) && aimOf(task));
  }

  function lightens({ speech }: EventOf<'speech'>, own: Task, { bot, task }: Burden): boolean {
    if (!isWork(own) || aimOf(own) !== aimOf(task)) return false;
    const amount = (tasks: readonly Task[]): number =>
      tasks
        .filter((other) => isWork(other) && aimOf(other) === aimOf(task))
        .reduce((sum, { count = 1 }) => sum + count, 0);
    // Two bots may each need planks of their own, so crafting helps only when it lightens the other's load.
    const isRelieved =
      Object.hasOwn(speech.proposal, bot) &&
      amount(tasksOf(speech.proposal, bot)) < amount(tasksOf(scene.busy, bot));
    return isRelieved || (isShared(own) && isShared(task));
  }

  function hear(event: EventOf<'speech'>, helper: string): void {
    // A bot is free as soon as it holds its count, though it may still be felling the rest of the tree.
    const own = underWay.get(helper) ?? finished.get(helper);
    if (own === undefined || tasksOf(scene.busy, helper).some(isWork)) return;
    const requests = scene.requestsTo(helper);
    // Only a request that names its own object leaves other work to be volunteered for.
    if (!isOwnIdea(event) || requests.some((request) => asksToJoin(request) || !scene.namesNeed(request)))
      return;
    // What is in the draft already was asked of it, or has been counted.
    const burdens = burdensBeside(helper).filter(
      ({ task }) =>
        !isNamedIn(requests, task) &&
        !includesLike(tasksOf(scene.draft, helper), task) &&
        !pledges.has(helper, task),
    );
    const shared = burdens.find(({ task }) => isShared(task));
    if (shared) scene.offer('assistance', helper, scene.round, event.seq);
    const tasks = tasksOf(event.speech.proposal, helper);
    if (scene.digression(tasks)) return;
    const offers = tasks.length === 0 ? offersOfWork(event.speech.text) : [];
    const helped =
      burdens.find((burden) => tasks.some((task) => lightens(event, task, burden))) ??
      burdens.find(({ task }) => isShared(task) && isNamedIn(offers, task)) ??
      (requests.length === 0 && offers.some(isHelpful) ? shared : undefined);
    if (!helped) return;
    const { bot, task, seq } = helped;
    const id = scene.report({
      kind: 'assistance',
      actor: helper,
      occasion: scene.round,
      summary: `${helper} had finished, and offered to help ${bot} ${task.item ? `get ${spoken(task.item)}` : describeTask(task)}`,
      outcome: 'proposed',
      evidence: [own, seq, event.seq],
    });
    pledges.add(helper, id, [task]);
  }

  return (event) => {
    pledges.follow(event);
    const bot = event.actor;
    if (!bot) return;
    if (event.type === 'speech') hear(event, bot);
    if (event.type === 'task-started' && isGathering(event.task)) underWay.set(bot, event.seq);
    if (event.type !== 'task-ended' || !isWork(event.task)) return;
    underWay.delete(bot);
    if (event.outcome.ok) {
      finished.set(bot, event.seq);
      failures.delete(bot);
    } else if (event.outcome.reason !== 'cancelled') {
      finished.delete(bot);
      failures.set(bot, { bot, task: event.task, seq: event.seq, round: scene.round });
    }
  };
}
