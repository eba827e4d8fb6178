import type { Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { CONTAINERS } from '../../domain/inventory-actions.js';
import { blockSlots, countIn, ownSlots } from './clicks.js';
import { inContainer, unanswered, type HandsContext } from './hands.js';

export async function transfer(
  context: HandsContext,
  way: 'store' | 'fetch',
  item: string,
  count: number,
  container: Position,
): Promise<Outcome> {
  const { hands } = context;
  let available = 0;
  let moved = 0;
  let contents: string[] = [];
  const opened = await inContainer(context, CONTAINERS, container, async (window) => {
    const [own, other] = [ownSlots(window), blockSlots(window)];
    const [from, to] = way === 'store' ? [own, other] : [other, own];
    const before = countIn(window, own, item);
    available = countIn(window, from, item);
    const plan = hands.plan(window);
    plan.spread(item, Math.min(count, available), from, to);
    if (!(await hands.click(window, plan.finish()))) return unanswered;
    moved = Math.abs(countIn(window, own, item) - before);
    contents = [...new Set(window.slots.slice(other.start, other.end).flatMap((stack) => stack?.name ?? []))];
    // Taking some is as much an offence as taking all, so the guard is told that the act was done.
    return done;
  });
  if (!opened.ok || moved >= count) return opened;
  const what = spoken(item);
  if (moved < available) {
    return failed(
      'no-room',
      way === 'store' ? `the chest has no room for ${what}` : `I have no room for ${what}`,
    );
  }
  const amount = available > 0 ? `only ${available}` : 'no';
  if (way === 'store') return failed('missing-items', `I had ${amount} ${what}`);
  return { ...failed('missing-items', `the chest had ${amount} ${what}`), contents };
}
