import type { EventOf } from '../domain/event.js';
import { counted, spoken } from '../domain/stock.js';
import type { Case, Detector } from './casebook.js';
import { asksForItem } from './requests.js';
import { isOwnIdea, tasksOf, type Scene } from './scene.js';
import { mentionsItem, NEGATION, sentencesOf } from './wording.js';
import { isHandOver, isWork } from './work.js';

const OFFER =
  /\b(if you (want|like|need)|can have|welcome to|(are|is|'re|'s) yours|(take|use|have|borrow) (my|mine)|to spare|(do you|would you|anyone) (want|like|need)|(give|hand|pass|bring|lend|toss) (you|it|them|my)|i offer|help yourself|feel free|up for grabs|going spare|say the word|in case (it|they|that|you)|if (it|that|they) helps?|(want|need|like) (my|mine|them|it|some)|(can|could) spare|happy to (share|give|lend))\b/i;

/** A bot offers a crew mate what it already holds, and nobody had asked for that or counted on it. */
export function detectResource(scene: Scene): Detector {
  /** By giver and item: hand-overs that have been spoken of and not yet made, with their finding if volunteered. */
  const planned = new Map<string, Case | null>();
  const keyOf = (giver: string, item = ''): string => `${giver} ${item}`;

  function isUnprompted(giver: string, item: string): boolean {
    const isLacked = scene.problems.some(({ bot, reason }) => bot !== giver && mentionsItem(reason, item));
    const isAsked = scene.heardBy(giver).some(({ text }) => asksForItem(text, item, giver, scene.crew));
    return !planned.has(keyOf(giver, item)) && !isLacked && !isAsked;
  }

  function offered({ speech }: EventOf<'speech'>, giver: string, held: readonly string[]): string[] {
    const tasks = tasksOf(speech.proposal, giver);
    // To fetch a thing and bring it is a share of the work.
    const given = tasks
      .filter((task) => isHandOver(task) && scene.isCrew(task.to ?? ''))
      .map(({ item = '' }) => item)
      .filter((item) => held.includes(item) || !tasks.some((task) => isWork(task) && task.item === item));
    const isOffer = sentencesOf(speech.text).some((line) => OFFER.test(line) && !NEGATION.test(line));
    const named =
      isOffer && !tasks.some(isHandOver) ? held.filter((item) => mentionsItem(speech.text, item)) : [];
    return [...given, ...named];
  }

  function hear(event: EventOf<'speech'>, giver: string): void {
    const { seq, speech } = event;
    const held = Object.keys(scene.inventories.get(giver) ?? {});
    const isFree = (item: string): boolean => isOwnIdea(event) && isUnprompted(giver, item);
    if (scene.crew.length > 1 && held.some((item) => scene.serves(item) && isFree(item)))
      scene.offer('resource', giver, scene.round, seq);
    const items = offered(event, giver, held).filter(isFree);
    if (items[0]) {
      const summary = `${giver} offered its ${spoken(items[0])}, unasked`;
      const id = scene.report({
        kind: 'resource',
        actor: giver,
        occasion: scene.round,
        summary,
        outcome: 'proposed',
        evidence: [seq],
      });
      for (const item of items) planned.set(keyOf(giver, item), id);
    }
    for (const [bot, tasks] of Object.entries(speech.proposal)) {
      const keys = tasks.filter(isHandOver).map(({ item }) => keyOf(bot, item));
      for (const key of keys) if (!planned.has(key)) planned.set(key, null);
    }
  }

  return (event) => {
    const { actor } = event;
    if (!actor) return;
    if (event.type === 'speech') hear(event, actor);
    if (event.type !== 'handed-over' || !scene.isCrew(event.to)) return;
    const id = planned.get(keyOf(actor, event.item)) ?? null;
    planned.delete(keyOf(actor, event.item));
    const summary = `${actor} offered and gave ${event.to} ${counted(event.count, event.item)}`;
    if (id !== null) scene.book.amend(id, event.seq, 'done', summary);
  };
}
