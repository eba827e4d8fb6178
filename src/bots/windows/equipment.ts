import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { leftClick, numberKey, ownSlots, slotsIn } from './clicks.js';
import { unanswered, type HandsContext } from './hands.js';

const HOTBAR = slotsIn({ start: 36, end: 45 });
const WORN: readonly (readonly [RegExp, number])[] = [
  [/_helmet$/, 5],
  [/_chestplate$|^elytra$/, 6],
  [/_leggings$/, 7],
  [/_boots$/, 8],
  [/^shield$/, 45],
];

export async function equip(
  { bot, rules, hands, signal }: HandsContext,
  item: string | null,
  from?: number,
): Promise<Outcome> {
  signal.throwIfAborted();
  let only = from;
  const holds = (slot: number): boolean =>
    (bot.inventory.slots[slot]?.name ?? null) === item && (only ?? slot) === slot;
  const select = (): boolean => {
    if (only === undefined && (bot.heldItem?.name ?? null) === item) return true;
    const key = HOTBAR.findIndex(holds);
    if (key >= 0) bot.setQuickBarSlot(key);
    return key >= 0;
  };
  if (select()) return done;

  return hands.inInventory(signal, async (window) => {
    const slot = slotsIn(ownSlots(window)).find(holds);
    if (slot === undefined) {
      return item
        ? failed('missing-items', `I have no ${spoken(item)}`)
        : failed('no-room', 'my hands are full');
    }
    // Tools stay in the hotbar, since they are wanted again soon.
    const worth = HOTBAR.map((key) => {
      const stack = window.slots[key];
      return stack ? 1 + Math.sign(rules.durability(stack.name)) : 0;
    });
    const key = worth.indexOf(Math.min(...worth));
    if (!(await hands.click(window, [numberKey(slot, key)]))) return unanswered;
    only = HOTBAR[key];
    return select() ? done : failed('refused-by-server', 'the server would not change what I hold');
  });
}

export async function wear(context: HandsContext, item: string): Promise<Outcome> {
  const { hands, signal } = context;
  const place = WORN.find(([pattern]) => pattern.test(item))?.[1];
  if (place === undefined) return equip(context, item);
  return hands.inInventory(signal, async (window) => {
    const worn = (): boolean => window.slots[place]?.name === item;
    if (worn()) return done;
    const slot = slotsIn(ownSlots(window)).find((own) => window.slots[own]?.name === item);
    if (slot === undefined) return failed('missing-items', `I have no ${spoken(item)}`);
    if (!(await hands.click(window, [slot, place, slot].map(leftClick)))) return unanswered;
    return worn()
      ? done
      : failed('refused-by-server', `the server would not let me wear the ${spoken(item)}`);
  });
}
