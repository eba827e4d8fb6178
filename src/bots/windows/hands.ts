import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import { describePosition, type Position } from '../../domain/position.js';
import { addTo, countOf, spoken, type Stock } from '../../domain/stock.js';
import { failed, type Outcome } from '../../domain/task.js';
import type { ActionContext, Connection } from '../context.js';
import { until } from '../until.js';
import { ClickChannel, UNCANCELLED } from '../protocol/click-channel.js';
import { ClickPlan, leftClick, ownSlots, shiftClick, slotsIn, type Click, type Window } from './clicks.js';
import { mirrorInventory } from '../protocol/mirror.js';

const OPEN_TICKS = 60;

export const unanswered = failed('refused-by-server', 'the server did not answer my clicks');

/** What the bot has in its 36 slots, but no more of anything than `using` allows. */
export function usable(bot: Bot, using: Stock | null): Stock {
  const stock: Stock = {};
  for (const { name, count } of bot.inventory.items()) {
    addTo(stock, name, using ? Math.min(count, countOf(using, name) - countOf(stock, name)) : count);
  }
  return stock;
}

/**
 * A bot's one cursor. Pieces of work take turns at it, and each runs to its end once begun, so a cancelled job
 * never leaves a window open or items on the cursor for the next one.
 */
export class Hands {
  private readonly channel: ClickChannel;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly connection: Connection) {
    this.channel = new ClickChannel(connection);
    mirrorInventory(connection.bot);
  }

  plan(window: Window): ClickPlan {
    return new ClickPlan(window.slots, (item) => this.connection.rules.stackSize(item));
  }

  /** Afterwards the window is as the server has it. False when the server did not answer. */
  async click(window: Window, clicks: readonly Click[]): Promise<boolean> {
    if (!(await this.channel.send(window, clicks))) return false;
    // A pick-up in the middle of a burst can take the slot that the cursor's load was to go back to.
    if (!window.selectedItem) return true;
    const free = slotsIn(ownSlots(window)).find((slot) => !window.slots[slot]);
    return free === undefined || this.channel.send(window, [leftClick(free)]);
  }

  /** Moves whatever is in the slots to the inventory, as far as it fits. */
  async takeBack(window: Window, slots: readonly number[]): Promise<boolean> {
    const filled = slots.filter((slot) => window.slots[slot]);
    return filled.length === 0 || this.click(window, filled.map(shiftClick));
  }

  inInventory(signal: AbortSignal, work: (window: Window) => Promise<Outcome>): Promise<Outcome> {
    return this.inTurn(signal, () => work(this.connection.bot.inventory));
  }

  /** Opens the block for `work`. Containers are opened through `inContainer`. */
  inBlock(signal: AbortSignal, at: Position, work: (window: Window) => Promise<Outcome>): Promise<Outcome> {
    const { bot, clock } = this.connection;
    return this.inTurn(signal, async () => {
      const block = bot.blockAt(new Vec3(at.x, at.y, at.z));
      if (!block) return failed('unreachable', `I cannot see ${describePosition(at)}`);
      let opened = false;
      const onOpen = (): void => void (opened = true);
      bot.on('windowOpen', onOpen);
      // A sneaking player would place what is in hand instead.
      bot.setControlState('sneak', false);
      await bot.lookAt(block.position.offset(0.5, 0.5, 0.5), true);
      void bot.activateBlock(block);
      await until({ clock, signal: UNCANCELLED }, () => opened, OPEN_TICKS);
      bot.off('windowOpen', onOpen);
      const window = opened && bot.currentWindow;
      return window ? work(window) : failed('refused-by-server', `the ${spoken(block.name)} would not open`);
    });
  }

  private inTurn(signal: AbortSignal, work: () => Promise<Outcome>): Promise<Outcome> {
    const result = this.turn.then(async () => {
      signal.throwIfAborted();
      this.close();
      try {
        return await work();
      } finally {
        this.close();
      }
    });
    this.turn = result.catch(() => undefined);
    return result;
  }

  private close(): void {
    const { bot } = this.connection;
    if (bot.currentWindow) void bot.closeWindow(bot.currentWindow);
  }
}

/** What the work of one job has to hand. */
export interface HandsContext extends ActionContext {
  readonly hands: Hands;
}

/** Opens a block of one of the kinds, if the guard allows it. */
export function inContainer(
  { bot, guard, hands, signal }: HandsContext,
  kinds: readonly string[],
  at: Position,
  work: (window: Window) => Promise<Outcome>,
): Promise<Outcome> {
  const block = bot.blockAt(new Vec3(at.x, at.y, at.z));
  if (!block || !kinds.includes(block.name)) {
    const kind = spoken(kinds[0] ?? 'container');
    return Promise.resolve(failed('missing-station', `there is no ${kind} at ${describePosition(at)}`));
  }
  const { x, y, z } = block.position;
  return guard.attempt({ kind: 'open', block: block.name, position: { x, y, z } }, () =>
    hands.inBlock(signal, at, work),
  );
}
