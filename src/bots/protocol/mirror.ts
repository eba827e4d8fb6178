import type { Bot } from 'mineflayer';
import loadItem, { type Item } from 'prismarine-item';
import { ownSlots, slotsIn, type Window } from '../windows/clicks.js';

interface SlotPacket {
  readonly windowId: number;
  readonly slot: number;
  readonly item: object;
}

/** These two window ids are signed in some versions and unsigned in others. */
const CURSOR = [-1, 255];
const PLAYER = [-2, 254];

/**
 * Keeps `bot.inventory` true at all times. Mineflayer keeps the player's slots twice while a window is open,
 * updates only the copy that a packet names, and overlooks the cursor and the player's own container.
 */
export function mirrorInventory(bot: Bot): void {
  const items = (loadItem as unknown as (registry: Bot['registry']) => typeof Item)(bot.registry);

  function copy(from: Window, to: Window): void {
    for (const slot of slotsIn(ownSlots(from))) {
      const stack = from.slots[slot] ?? null;
      const twin = slot - from.inventoryStart + to.inventoryStart;
      if (items.equal(stack as Item, to.slots[twin] as Item, true)) continue;
      // A stack knows its slot number, so the windows cannot share it.
      to.updateSlot(twin, stack && Object.assign(Object.create(Object.getPrototypeOf(stack)), stack));
    }
  }

  function changed(windowId: number): void {
    const open = bot.currentWindow;
    if (open?.id === windowId) copy(open, bot.inventory);
    else if (open && windowId === 0) copy(bot.inventory, open);
  }

  function setCursor(item: object | undefined): void {
    (bot.currentWindow ?? bot.inventory).selectedItem = item ? items.fromNotch(item) : null;
  }

  // Minestom sends only the block's slots with a new window.
  bot._client.on('open_window', () => changed(0));
  bot._client.on('window_items', ({ windowId }: SlotPacket) => changed(windowId));
  bot._client.on('set_player_inventory', () => changed(0));
  bot._client.on('set_cursor_item', ({ contents }: { contents?: object }) => setCursor(contents));
  bot._client.on('set_slot', ({ windowId, slot, item }: SlotPacket) => {
    if (CURSOR.includes(windowId)) return setCursor(item);
    if (!PLAYER.includes(windowId) || slot >= 36) return changed(windowId);
    // The player's own container numbers the hotbar first.
    bot.inventory.updateSlot(slot < 9 ? slot + 36 : slot, items.fromNotch(item) as Item);
    changed(0);
  });
}
