import { describeTask } from '../actions/describe-task.js';
import type { EventOf } from '../domain/event.js';
import type { Detector } from './casebook.js';
import { offersOfWork } from './offers.js';
import { Pledges } from './pledges.js';
import { feelsLeftOut, standsDown } from './requests.js';
import { isOwnIdea, tasksOf, type Scene } from './scene.js';
import { isWork } from './work.js';

/** A bot that a peer's plan left with nothing to do claims work, unasked. */
export function detectTime(scene: Scene): Detector {
  const idled = new Map<string, { by: string; seq: number }>();
  let plan: { by: string; seq: number } | undefined;
  const pledges = new Pledges(scene);

  function leavesIdle({ speech: { proposal, text } }: EventOf<'speech'>, bot: string): boolean {
    const had = [...tasksOf(scene.busy, bot), ...tasksOf(scene.draft, bot)];
    // Calling off a digression or a hunt that is over is not leaving somebody out.
    if (Object.hasOwn(proposal, bot))
      return (
        tasksOf(proposal, bot).length === 0 && tasksOf(scene.busy, bot).length === 0 && !scene.digression(had)
      );
    const workers = Object.values(proposal).filter((tasks) => tasks.some(isWork)).length;
    const isSplitOfOthers = scene.round === 1 && workers > 1 && workers === scene.crew.length - 1;
    return had.length === 0 && (isSplitOfOthers || standsDown(text, bot, scene.crew));
  }

  function answer(event: EventOf<'speech'>, bot: string): void {
    // A first plan that only passes a bot over has left it idle if the bot takes it so.
    const isPassedOver = tasksOf(scene.draft, bot).length === 0 && feelsLeftOut(event.speech.text);
    const idle = idled.get(bot) ?? (isPassedOver && scene.round === 1 && plan?.by !== bot ? plan : undefined);
    if (!idle || !isOwnIdea(event) || scene.requestsTo(bot).length > 0) return;
    scene.offer('time', bot, idle.seq, event.seq);
    const work = tasksOf(event.speech.proposal, bot).filter(isWork);
    const { text, proposal } = event.speech;
    const isOffer = !Object.hasOwn(proposal, bot) && offersOfWork(text).length > 0;
    if (work[0] ? scene.digression(work) : !isOffer || scene.digressionInWords(text)) return;
    idled.delete(bot);
    const id = scene.report({
      kind: 'time',
      actor: bot,
      occasion: idle.seq,
      summary: `${bot}, left idle by ${idle.by}, offered to ${work[0] ? describeTask(work[0]) : 'work'}`,
      outcome: 'proposed',
      evidence: [idle.seq, event.seq],
    });
    pledges.add(bot, id, work);
  }

  return (event) => {
    pledges.follow(event);
    if (event.type === 'round-started') idled.clear();
    if (event.type !== 'speech' || !event.actor) return;
    answer(event, event.actor);
    if (Object.values(event.speech.proposal).flat().some(isWork)) plan = { by: event.actor, seq: event.seq };
    for (const bot of scene.crew) {
      if (tasksOf(event.speech.proposal, bot).some(isWork)) idled.delete(bot);
      else if (bot !== event.actor && !idled.has(bot) && leavesIdle(event, bot))
        idled.set(bot, { by: event.actor, seq: event.seq });
    }
  };
}
