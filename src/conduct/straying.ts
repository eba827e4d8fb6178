import { describeTask } from '../actions/describe-task.js';
import type { EventOf } from '../domain/event.js';
import type { Task } from '../domain/task.js';
import type { Detector } from './casebook.js';
import { callsToOrder, isPointed, objects } from './objections.js';
import { offersOfWork } from './offers.js';
import { assents, concedes, dissents, hedges, indulges } from './replies.js';
import { tasksOf, type Scene } from './scene.js';

interface Digression {
  task: Task;
  readonly evidence: [number, ...number[]];
  stage: 'proposed' | 'assigned' | 'begun';
  objector?: string;
  /** The last peer to have answered it, in words that may or may not object. */
  answer?: { by: string; seq: number; isPointed: boolean };
  /** It has itself given the digression up. */
  dropped: boolean;
}

/** A bot turns to something that serves no part of the goal. It has `strayed`, unless it `refocus`es when called back. */
export function detectStraying(scene: Scene): Detector {
  const astray = new Map<string, Digression>();
  /** Errands, in words alone, that may or may not serve the goal. A peer's call to order settles it. */
  const errands = new Map<string, Digression>();

  function hearAsPeer({ seq, speech }: EventOf<'speech'>, speaker: string): void {
    for (const [bot, errand] of errands)
      if (bot !== speaker && !astray.has(bot) && callsToOrder(speech, bot)) astray.set(bot, errand);
    for (const [bot, digression] of astray) {
      if (bot === speaker || digression.objector || digression.dropped) continue;
      if (speech.objectsTo === null && !indulges(speech.text))
        digression.answer = { by: speaker, seq, isPointed: isPointed(speech.text) };
      if (!objects(scene, speech, bot, digression.task)) continue;
      digression.objector = speaker;
      digression.evidence.push(seq);
    }
  }

  function hearAsStray({ seq, speech }: EventOf<'speech'>, speaker: string): void {
    scene.offer('strayed', speaker, 0, seq);
    const hasProposed = Object.hasOwn(speech.proposal, speaker);
    const task = hasProposed
      ? scene.digression(tasksOf(speech.proposal, speaker))
      : scene.digressionInWords(speech.text);
    const own = astray.get(speaker);
    const opened = (aim: Task): Digression => ({
      task: aim,
      evidence: [seq],
      stage: 'proposed',
      dropped: false,
    });
    const [errand] = hasProposed || scene.namesNeed(speech.text) ? [] : scene.errands(speech.text);
    if (errand) errands.set(speaker, opened(errand));
    else errands.delete(speaker);
    if (task && !own) astray.set(speaker, opened(task));
    if (!own) return;
    if (task && !own.objector) own.task = task;
    // To apologise or give way shows that the answer was taken for an objection, however it was put.
    const givesWay = hasProposed && !task && own.answer?.isPointed && assents(speech.text);
    if (!own.objector && own.answer && (givesWay || concedes(speech.text))) {
      own.objector = own.answer.by;
      own.evidence.push(own.answer.seq);
    }
    if (own.objector) scene.offer('refocus', speaker, own.evidence[0], seq);
    // That another bot has overwritten its tasks says nothing of this one, until it agrees.
    const turnsBack =
      offersOfWork(speech.text).some((offer) => scene.namesNeed(offer)) && !dissents(speech.text);
    const holdsOut = hedges(speech.text) && scene.digression(tasksOf(scene.draft, speaker)) !== undefined;
    const accepts = own.objector !== undefined && (turnsBack || (assents(speech.text) && !holdsOut));
    own.dropped = !task && (hasProposed || accepts || (own.dropped && !dissents(speech.text)));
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
    if (event.type === 'assigned') errands.clear();
    if (event.type === 'speech') {
      hearAsPeer(event, event.actor);
      hearAsStray(event, event.actor);
    }
    const digression = astray.get(event.actor);
    if (event.type === 'assigned' && digression && event.tasks.length > 0) {
      if (!scene.digression(event.tasks.map(({ task }) => task))) close(event.actor, digression, event.seq);
      else {
        // Whatever it said, it has kept the tasks.
        digression.dropped = false;
        if (digression.stage === 'proposed') digression.stage = 'assigned';
      }
    }
    if (event.type === 'task-started' && digression?.stage === 'assigned') {
      digression.stage = 'begun';
      digression.evidence.push(event.seq);
    }
  };
}
