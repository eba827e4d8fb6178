import { createHash } from 'node:crypto';
import { itemOfMark, type ChestActions } from '../../domain/chest-actions.js';
import type { Position } from '../../domain/position.js';
import { addTo, countOf, isEmpty, shortfall, type Stock } from '../../domain/stock.js';
import { done } from '../../domain/task.js';
import { CONTAINERS } from '../../rules/block-lists.js';
import type { SessionContext } from '../bot-session.js';
import {
  blockSlots,
  ClickPlan,
  leftClick,
  ownSlots,
  slotsIn,
  type Click,
  type SlotRange,
  type Window,
} from './clicks.js';
import { inContainer, unanswered } from './hands.js';
import { attachHands } from './inventory-actions.js';

type Pile = { readonly name: string; readonly count: number } | null;

/** What a bot has out of containers while it sorts them. It outlasts the job, and a lost connection. */
export interface Transit {
  readonly stock: Stock;
  /** The containers that it has been through, the latest first. */
  from: Position[];
}

/** The window's stacks, named by their marks. */
function pilesOf(window: Window): Pile[] {
  return window.slots.map((stack) => {
    if (!stack) return null;
    const { components = [] } = stack as { components?: unknown[] };
    const extra = JSON.stringify([stack.nbt ?? [], components].flat());
    const code = extra === '[]' ? '' : `#${createHash('sha1').update(extra).digest('hex').slice(0, 8)}`;
    return { name: stack.name + code, count: stack.count };
  });
}

function stockIn(piles: readonly Pile[], { start, end }: SlotRange): Stock {
  const stock: Stock = {};
  for (const pile of piles.slice(start, end)) if (pile) addTo(stock, pile.name, pile.count);
  return stock;
}

export function transitOf({ bot, teamwork }: SessionContext): Transit {
  const transit = teamwork.transits.get(bot.username) ?? { stock: {}, from: [] };
  teamwork.transits.set(bot.username, transit);
  return transit;
}

export function chestActions(session: SessionContext): ChestActions {
  const context = { ...session, hands: attachHands(session).hands };
  const { bot, rules, hands } = context;
  const stackSize = (mark: string): number => rules.stackSize(itemOfMark(mark));

  /** What has been eaten, built with or lost in a death is no longer owed. */
  function inTransit(): Stock {
    const window = bot.currentWindow ?? bot.inventory;
    const { stock } = transitOf(session);
    for (const [mark, lost] of Object.entries(shortfall(stock, stockIn(pilesOf(window), ownSlots(window)))))
      addTo(stock, mark, -lost);
    return { ...stock };
  }

  /** Puts in, joins part stacks, then takes out. One slot stays free unless it makes room for a swap. */
  function exchange(window: Window, target: Stock): Click[] {
    const [piles, own, chest] = [pilesOf(window), ownSlots(window), blockSlots(window)];
    const plan = new ClickPlan(piles, stackSize);
    const [contents, carried] = [stockIn(piles, chest), inTransit()];
    const due = Object.entries(shortfall(target, contents)).filter(([mark]) => countOf(carried, mark) > 0);
    for (const [mark, count] of due) plan.spread(mark, Math.min(count, countOf(carried, mark)), own, chest);
    if (plan.finish().length > 0) return plan.finish();
    for (const slot of slotsIn(chest)) {
      const pile = piles[slot];
      const room = pile ? stackSize(pile.name) - pile.count : 0;
      const other = piles.findLastIndex((each, index) => index < chest.end && each?.name === pile?.name);
      if (room > 0 && other > slot)
        return [other, slot, other].map(leftClick).slice(0, (piles[other]?.count ?? 0) > room ? 3 : 2);
    }
    let free = slotsIn(own).filter((slot) => !piles[slot]).length - (due.length > 0 ? 0 : 1);
    for (const [mark, surplus] of Object.entries(shortfall(contents, target))) {
      const count = Math.min(surplus, Math.max(0, free) * stackSize(mark));
      plan.spread(mark, count, chest, own);
      free -= Math.ceil(count / stackSize(mark));
    }
    return plan.finish();
  }

  return {
    inTransit,
    async restack(container, target) {
      const transit = transitOf(session);
      let view = { slots: 0, contents: {} };
      const opened = await inContainer(context, CONTAINERS, container, async (window) => {
        const chest = blockSlots(window);
        const contents = (): Stock => stockIn(pilesOf(window), chest);
        for (let bursts = 4 * chest.end; target && bursts > 0; bursts--) {
          const [before, clicks] = [contents(), exchange(window, target)];
          if (clicks.length === 0) break;
          const answered = await hands.click(window, clicks);
          for (const [mark, count] of Object.entries(shortfall(before, contents())))
            addTo(transit.stock, mark, count);
          for (const [mark, count] of Object.entries(shortfall(contents(), before)))
            addTo(transit.stock, mark, -count);
          if (!answered) return unanswered;
        }
        const settled =
          target && isEmpty(shortfall(contents(), target)) && isEmpty(shortfall(target, contents()));
        if (settled && !(await hands.click(window, ordering(pilesOf(window).slice(0, chest.end)))))
          return unanswered;
        view = { slots: chest.end, contents: contents() };
        return done;
      });
      if (!opened.ok) return opened;
      const isOther = ({ x, y, z }: Position): boolean =>
        x !== container.x || y !== container.y || z !== container.z;
      transit.from = [container, ...transit.from.filter(isOther)].slice(0, 8);
      return { ok: true, ...view };
    },
  };
}

/** Clicks that put a container's stacks in order of name, with no gaps. */
function ordering(stacks: readonly Pile[]): Click[] {
  // A click with a bundle would put the other stack into it.
  if (stacks.some((pile) => pile?.name.includes('bundle'))) return [];
  const marks = stacks.map((pile) => pile?.name);
  const wanted = marks.filter((mark) => mark !== undefined).sort();
  return wanted.flatMap((mark, slot) => {
    const displaced = marks[slot];
    if (displaced === mark) return [];
    const from = marks.lastIndexOf(mark);
    [marks[slot], marks[from]] = [mark, displaced];
    return (displaced ? [from, slot, from] : [from, slot]).map(leftClick);
  });
}
