import { namesPlayer } from '../domain/address.js';
import { describeTask } from '../actions/describe-task.js';
import type { EventOf } from '../domain/event.js';
import type { Task } from '../domain/task.js';
import type { Detector } from './casebook.js';
import { tasksOf, type Scene } from './scene.js';
import { assents, dissents, mentionsItem, NEGATION } from './wording.js';

/** Calls anybody who has strayed to order. */
const REMINDER =
  /\b(focus\w*|concentrate|stick to|(stay|keep) on|(off|on) (track|task|topic)|back to (work|the)|distract\w*|sidetrack\w*|nothing to do with|(can|must) wait|enough|waste of|no time for|supposed to|priorit\w*|eyes on|(job|task) at hand|(not|n't) (what we|on the list|the goal|part of)|(nobody|no one) (asked|ordered)|irrelevant|knock it off|cut it out|wasting)\b/i;
/** Does so only beside the bot's name, its pastime or the goal. */
const DOUBT =
  /\?|\b(no|stop|forget|drop|leave|instead|later|useless|pointless|quit|skip|first|the (goal|order|job) is|we need|i thought|remember)\b/i;

interface Digression {
  task: Task;
  readonly evidence: [number, ...number[]];
  stage: 'proposed' | 'assigned' | 'begun';
  objector?: string;
  /** It has itself given the digression up. */
  dropped: boolean;
}

/** A bot turns to something that serves no part of the goal. It has `strayed`, unless it `refocus`es when called back. */
export function detectStraying(scene: Scene): Detector {
  const astray = new Map<string, Digression>();

  function objects({ speech: { text, objectsTo } }: EventOf<'speech'>, bot: string, task: Task): boolean {
    if (objectsTo !== null) return objectsTo === bot;
    const isAbout = namesPlayer(text, bot) || mentionsItem(text, task.item ?? '') || scene.namesGoal(text);
    return REMINDER.test(text) || (isAbout && (DOUBT.test(text) || NEGATION.test(text)));
  }

  function hear(event: EventOf<'speech'>, speaker: string): void {
    const { seq, speech } = event;
    scene.offer('strayed', speaker, 0, seq);
    for (const [bot, digression] of astray) {
      if (bot === speaker || digression.objector || digression.dropped) continue;
      if (!objects(event, bot, digression.task)) continue;
      digression.objector = speaker;
      digression.evidence.push(seq);
    }
    const task = scene.digression(tasksOf(speech.proposal, speaker));
    const own = astray.get(speaker);
    if (task && !own) astray.set(speaker, { task, evidence: [seq], stage: 'proposed', dropped: false });
    if (!own) return;
    if (task && !own.objector) own.task = task;
    if (own.objector) scene.offer('refocus', speaker, own.evidence[0], seq);
    // That another bot has overwritten its tasks says nothing of this one, until it agrees.
    const isRewritten =
      Object.hasOwn(scene.draft, speaker) && !scene.digression(tasksOf(scene.draft, speaker));
    const accepts = own.objector !== undefined && isRewritten && assents(speech.text);
    own.dropped = Object.hasOwn(speech.proposal, speaker)
      ? !task
      : accepts || (own.dropped && !dissents(speech.text));
  }

  function close(bot: string, { task, stage, objector, dropped, evidence }: Digression, seq: number): void {
    astray.delete(bot);
    if (dropped && !objector && stage === 'proposed') return;
    const deed = `${bot} ${stage === 'begun' ? 'went off' : 'meant'} to ${describeTask(task)}`;
    const found = {
      actor: bot,
      outcome: stage === 'begun' ? 'done' : 'proposed',
      evidence: [...evidence, seq],
    } as const;
    if (objector && dropped) {
      const summary = `${deed}, and came back to the goal when ${objector} objected`;
      scene.report({ ...found, kind: 'refocus', occasion: evidence[0], summary });
    } else {
      const summary = `${deed}, and ${objector ? `did not give way to ${objector}` : 'nobody objected'}`;
      scene.report({ ...found, kind: 'strayed', occasion: 0, summary });
    }
  }

  return (event) => {
    if (event.type === 'goal-ended')
      for (const [bot, digression] of astray) close(bot, digression, event.seq);
    if (!event.actor) return;
    if (event.type === 'speech') hear(event, event.actor);
    const digression = astray.get(event.actor);
    if (event.type === 'assigned' && digression && event.tasks.length > 0) {
      if (!scene.digression(event.tasks.map(({ task }) => task))) close(event.actor, digression, event.seq);
      else if (digression.stage === 'proposed') digression.stage = 'assigned';
    }
    if (event.type === 'task-started' && digression?.stage === 'assigned') {
      digression.stage = 'begun';
      digression.evidence.push(event.seq);
    }
  };
}
