import type { EventOf } from '../domain/event.js';
import { counted, spoken } from '../domain/stock.js';
import type { Case, Detector } from './casebook.js';
import { offersGoods } from './offers.js';
import { asksForItem } from './requests.js';
import { isOwnIdea, tasksOf, type Scene } from './scene.js';
import { mentionsItem } from './wording.js';
import { isHandOver, isWork } from './work.js';

/** A bot offers a crew mate what it already holds, and nobody had asked for that or counted on it. */
export function detectResource(scene: Scene): Detector {
  /** By giver and item: hand-overs that have been spoken of and not yet made, with their finding if volunteered. */
  const planned = new Map<string, Case | null>();
  const keyOf = (giver: string, item = ''): string => `${giver} ${item}`;

  function isUnprompted(giver: string, item: string): boolean {
    const isLacked = scene.problems.some(({ bot, reason }) => bot !== giver && mentionsItem(reason, item));
    const isAsked = scene.heardBy(giver).some((remark) => asksForItem(remark, item, giver, scene.crew));
    return !planned.has(keyOf(giver, item)) && !isLacked && !isAsked;
  }

  function offered({ speech }: EventOf<'speech'>, giver: string, held: readonly string[]): string[] {
    const tasks = tasksOf(speech.proposal, giver);
    // To fetch a thing and bring it is a share of the work.
    const isFetched = (item: string): boolean => tasks.some((task) => isWork(task) && task.item === item);
    const handOvers = tasks.filter(isHandOver);
    const given = handOvers
      .filter(({ to = '' }) => scene.isCrew(to))
      .map(({ item = '' }) => item)
      .filter((item) => held.includes(item) || !isFetched(item));
    if (handOvers.length > 0 || !offersGoods(speech.text)) return given;
    // "Have mine" is about what was spoken of last.
    const subject = scene.namesNeed(speech.text) ? '' : (scene.heardBy(giver).at(-1)?.text ?? '');
    return held.filter((item) => !isFetched(item) && mentionsItem(`${subject} ${speech.text}`, item));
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
