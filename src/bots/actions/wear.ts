import type { Bot } from 'mineflayer';
import { done, type Outcome } from '../../domain/task.js';
import type { SessionContext } from '../bot-session.js';
import { unanswered } from '../windows/hands.js';
import { attachHands } from '../windows/inventory-actions.js';

const OFF_HAND = 45;
/** From the helmet down, and then the other hand. */
const WORN_SLOTS = [5, 6, 7, 8, OFF_HAND];

export function wornItems(bot: Bot): string[] {
  return WORN_SLOTS.flatMap((slot) => bot.inventory.slots[slot]?.name ?? []);
}

export function hasShield(bot: Bot): boolean {
  return bot.inventory.slots[OFF_HAND]?.name === 'shield';
}

/** Puts it in the backpack, if there is room. */
export function takeOff(context: SessionContext, item: string): Promise<Outcome> {
  const { hands } = attachHands(context);
  return hands.inInventory(context.signal, async (window) => {
    const slots = WORN_SLOTS.filter((slot) => window.slots[slot]?.name === item);
    return (await hands.takeBack(window, slots)) ? done : unanswered;
  });
}
