import { setMaxListeners } from 'node:events';
import type { Connection } from '../context.js';
import { until } from '../until.js';
import { OUTSIDE, type Click, type Window } from '../windows/clicks.js';

const ANSWER_TICKS = 100;
/** A server that does not mark the end of its answers has finished after this much silence. */
const QUIET_TICKS = 4;
/** The end of a drag that never began: it changes nothing, and is answered like any other click. */
const IDLE_CLICK: Click = { slot: OUTSIDE, mouseButton: 6, mode: 5 };

/** Clicks that have gone out will happen, so the wait for their answer is never cancelled. */
export const UNCANCELLED: AbortSignal = new AbortController().signal;
setMaxListeners(0, UNCANCELLED);

/**
 * Sends bursts of clicks, and waits until Mineflayer's copy of the window is the server's own. Nothing is
 * predicted. Each click instead claims a state that is plainly wrong, which the server carries out all the same
 * and corrects. Vanilla then sends the whole window for each click, and Minestom only the slots that changed, so
 * answers are not counted. A burst ends with a question whose answer marks the end:
 *
 * - From 1.17.1 the claim is a stale state id. The question is for the player's statistics, which a server
 *   handles in turn with the clicks, as it does not a ping.
 * - Before that the claim is the wrong item, and the question is an idle click. The server rejects each
 *   transaction, and ignores clicks until that is acknowledged, so the acknowledgement goes right behind the click.
 * - 1.17.0 and Cuberite have no transactions, and Cuberite misreads an acknowledgement. With a server that marks
 *   nothing, silence ends the answer.
 */
export class ClickChannel {
  /** Below zero, to stay clear of the numbers that Mineflayer gives its own clicks. */
  private action = 0;
  private marksEnd: boolean | undefined;
  /** Requests for statistics that are still to be answered. */
  private questions = 0;

  constructor(private readonly connection: Connection) {
    if (!connection.bot.supportFeature('stateIdUsed')) return;
    connection.bot._client.on('statistics', () => {
      this.marksEnd = true;
      this.questions = Math.max(0, this.questions - 1);
    });
  }

  /** False when the server did not answer. */
  async send(window: Window, clicks: readonly Click[]): Promise<boolean> {
    const { bot } = this.connection;
    if (bot.supportFeature('stateIdUsed'))
      return this.burst(window, clicks.length > 0 ? clicks : [IDLE_CLICK]);
    if (this.marksEnd === undefined) {
      if (!(await this.burst(window, [IDLE_CLICK]))) return false;
      this.marksEnd ??= false;
    }
    return this.burst(window, [...clicks, IDLE_CLICK]);
  }

  private async burst(window: Window, clicks: readonly Click[]): Promise<boolean> {
    const { bot, clock } = this.connection;
    const asksStatistics = bot.supportFeature('stateIdUsed');
    let heardAt = Infinity;
    let lastConfirmed = false;
    let corrected = false;
    const onSlot = (): void => void (heardAt = clock.now());
    const onWindow = ({ windowId }: { windowId: number }): void => {
      if (windowId !== window.id) return;
      heardAt = clock.now();
      corrected ||= lastConfirmed;
    };
    const onTransaction = ({ action }: { action: number }): void => {
      if (action !== this.action) return;
      this.marksEnd = true;
      lastConfirmed = true;
    };
    const answered = (): boolean => (asksStatistics ? this.questions === 0 : corrected);
    const fellSilent = (): boolean => !this.marksEnd && clock.now() - heardAt >= QUIET_TICKS;
    const closed = (): boolean => (bot.currentWindow ?? bot.inventory) !== window;

    const client = bot._client;
    client.on('set_slot', onSlot).on('window_items', onWindow).on('transaction', onTransaction);
    try {
      for (const click of clicks) this.write(window, click);
      if (asksStatistics) {
        this.questions += 1;
        client.write('client_command', { actionId: 'request_stats' });
      }
      const over = (): boolean => answered() || fellSilent() || closed();
      if (await until({ clock, signal: UNCANCELLED }, over, ANSWER_TICKS)) return answered() || !closed();
      // A question that was lost must not leave every later burst an answer short.
      this.questions = 0;
      return false;
    } finally {
      client.off('set_slot', onSlot).off('window_items', onWindow).off('transaction', onTransaction);
    }
  }

  private write({ id: windowId }: Window, click: Click): void {
    const { bot } = this.connection;
    if (bot.supportFeature('stateIdUsed')) {
      // From 1.21.5 the cursor is an optional hash.
      const cursorItem = bot.registry.version['>=']('1.21.5') ? undefined : { present: false, itemCount: 0 };
      bot._client.write('window_click', { windowId, ...click, stateId: -1, changedSlots: [], cursorItem });
      return;
    }
    const wrong = { present: true, itemId: bot.registry.itemsByName['bedrock']?.id, itemCount: 1 };
    const action = (this.action = (this.action % 32_000) - 1);
    bot._client.write('window_click', {
      windowId,
      ...click,
      action,
      item: wrong,
      changedSlots: [],
      cursorItem: wrong,
    });
    if (this.marksEnd) bot._client.write('transaction', { windowId, action, accepted: true });
  }
}
