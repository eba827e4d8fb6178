import { expect, it, onTestFinished } from 'vitest';
import { inventoryActions } from '../../../src/bots/windows/inventory-actions.js';
import { joinOldServer } from '../../support/old-server.js';

/** The bot's 20 sticks are in slot 9 of a server that knows left and right clicks. */
async function throwSticks(transactions: boolean) {
  const { bot, peer, connection, stop } = await joinOldServer();
  onTestFinished(stop);
  const itemId = bot.registry.itemsByName['stick']!.id;
  const stack = (itemCount) => (itemCount > 0 ? { present: true, itemId, itemCount } : { present: false });
  const state = { held: 20, cursor: 0, thrown: [] as number[], acknowledgements: 0 };
  let rejected = null;
  const sendWindow = () => {
    const items = Array.from({ length: 46 }, (_, slot) => stack(slot === 9 ? state.held : 0));
    peer.write('window_items', { windowId: 0, items });
    peer.write('set_slot', { windowId: -1, slot: -1, item: stack(state.cursor) });
  };
  peer.on('transaction', ({ action }) => {
    state.acknowledgements += 1;
    if (action === rejected) rejected = null;
  });
  peer.on('window_click', ({ slot, mouseButton, mode, action }) => {
    if (rejected !== null) return;
    if (mode === 0) {
      const share = mouseButton === 0 ? state.held : Math.ceil(state.held / 2);
      const change = state.cursor === 0 ? -share : mouseButton === 0 ? state.cursor : 1;
      if (slot === 9) state.held += change;
      else state.thrown.push(change);
      state.cursor -= change;
    }
    if (transactions)
      peer.write('transaction', { windowId: 0, action: (rejected = action), accepted: false });
    sendWindow();
  });
  sendWindow();
  await expect.poll(() => bot.inventory.count(itemId, null)).toBe(20);

  const outcome = await inventoryActions({ ...connection, signal: new AbortController().signal }).discard(
    'stick',
    7,
  );
  expect(outcome).toEqual({ ok: true });
  await expect.poll(() => bot.inventory.count(itemId, null)).toBe(13);
  expect(state).toMatchObject({ held: 13, cursor: 0, thrown: [7] });
  return state;
}

it('gets a burst through a server that ignores clicks until a rejection is acknowledged', async () => {
  expect((await throwSticks(true)).acknowledgements).toBeGreaterThan(0);
});

it('sends no acknowledgement to a server that never confirms a click', async () => {
  expect((await throwSticks(false)).acknowledgements).toBe(0);
});
