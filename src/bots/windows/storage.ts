import type { Position } from '../../domain/position.js';
import { Vec3 } from 'vec3';
import { plain } from '../terrain/cell.js';
import { addTo, spoken, type Stock } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { CONTAINERS } from '../../rules/block-lists.js';
import { blockSlots, countIn, ownSlots, type Window } from './clicks.js';
import { inContainer, unanswered, type HandsContext } from './hands.js';

/** From the left half of a double chest to the right one, by the way that it faces. */
const TO_THE_RIGHT: Readonly<Record<string, readonly [x: number, z: number]>> = {
  north: [1, 0],
  east: [0, 1],
  south: [-1, 0],
  west: [0, -1],
};

function reportContents(context: HandsContext, at: Position, window: Window): void {
  const cell = new Vec3(at.x, at.y, at.z).floored();
  const { type, facing } = context.bot.blockAt(cell)?.getProperties() ?? {};
  const [x, z] = TO_THE_RIGHT[String(facing)] ?? [0, 0];
  const side = Number(type === 'left') - Number(type === 'right');
  const twin = side === 0 ? undefined : plain(cell.offset(side * x, 0, side * z));
  const { start, end } = blockSlots(window);
  const contents: Stock = {};
  for (const stack of window.slots.slice(start, end)) if (stack) addTo(contents, stack.name, stack.count);
  context.report({ type: 'contents', position: plain(cell), twin, contents });
}

/** Opens a chest or a barrel for `work`, and reports what is in it afterwards. */
export function inChest(
  context: HandsContext,
  at: Position,
  work: (window: Window) => Promise<Outcome>,
): Promise<Outcome> {
  return inContainer(context, CONTAINERS, at, async (window) => {
    const outcome = await work(window);
    reportContents(context, at, window);
    return outcome;
  });
}

const MAX_TRIES = 4;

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
  const opened = await inChest(context, container, async (window) => {
    const [own, other] = [ownSlots(window), blockSlots(window)];
    const [from, to] = way === 'store' ? [own, other] : [other, own];
    const before = countIn(window, own, item);
    // Should the bot be lost now, a crew mate can tell from this what it has put in.
    if (way === 'store') reportContents(context, container, window);
    // Somebody else at the same chest may move a stack from under the clicks.
    for (let tries = 0; tries < MAX_TRIES && moved < count; tries++) {
      available = moved + countIn(window, from, item);
      const plan = hands.plan(window);
      plan.spread(item, Math.min(count, available) - moved, from, to);
      const clicks = plan.finish();
      if (clicks.length === 0) break;
      if (!(await hands.click(window, clicks))) return unanswered;
      moved = Math.abs(countIn(window, own, item) - before);
    }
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
