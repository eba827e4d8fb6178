import type { Body } from '../domain/body.js';
import type { Outcome } from '../domain/task.js';
import { CROPS } from '../rules/block-lists.js';
import { collect, lying, pickUp } from './actions/collect.js';
import { approach, digTo, inReach, tidy } from './actions/dig.js';
import { hunt } from './actions/hunt.js';
import { mine } from './actions/keep-pickaxe.js';
import { place } from './actions/place.js';
import { prospect } from './actions/prospect.js';
import { nextLookout, scout } from './actions/scout.js';
import { scoop, useOn, useOnBlock } from './actions/use.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { BotSession, SessionContext } from './bot-session.js';
import { workOn } from './building/work.js';
import { countHeld, dropOddment, dropRubble, makeRoom, stockOf } from './inventory.js';
import { near } from './movement/path-goals.js';
import { follow, travel } from './movement/travel.js';
import { findBlocks, treeAt } from './sight/blocks.js';
import { findEntities, isOwnedEntity } from './sight/entities.js';
import { findLode } from './sight/lodes.js';
import { sees } from './sight/survey.js';
import { cellOf, feetCell, plain } from './terrain/cell.js';
import { sparesForBreeding } from './tidy/herds.js';
import { tidyLand } from './tidy/tidy-land.js';
import { inventoryActions } from './windows/inventory-actions.js';
import { chestActions } from './windows/restacking.js';

export function contextOf(session: BotSession, signal: AbortSignal): SessionContext {
  return { ...session, signal, hands: inventoryActions({ ...session, signal }) };
}

/** `started` is the tick at which the skill began. */
export function bodyOf(context: SessionContext, started: number): Body {
  const { bot, rules, clock, terrain, signal } = context;
  /** Gives the event loop a turn after an action that took no time, so that no loop in a skill can freeze it. */
  let hurried = 0;
  let lastTick = clock.now();
  async function paced<T>(action: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    hurried = clock.now() === lastTick ? hurried + 1 : 0;
    lastTick = clock.now();
    if (hurried > 8) await clock.wait(1, signal);
    return action();
  }

  /** Throws rubble away, a stack at a time, for as long as `gain` stops for want of room. */
  async function roomily(
    item: string,
    count: number,
    gain: (count: number) => Promise<Outcome>,
  ): Promise<Outcome> {
    const wanted = countHeld(bot, item) + count;
    let outcome = await gain(count);
    while (
      !outcome.ok &&
      outcome.reason === 'no-room' &&
      ((await dropRubble(context, item)) || (await dropOddment(context, item)))
    )
      outcome = await gain(wanted - countHeld(bot, item));
    return outcome;
  }

  return {
    ...context.hands,
    ...chestActions(context),
    craft: (item, count, using, table) =>
      roomily(item, count, (rest) => context.hands.craft(item, rest, using, table)),
    fetch: (item, count, chest) => roomily(item, count, (rest) => context.hands.fetch(item, rest, chest)),
    async smelt(item, ...rest) {
      await makeRoom(context, item);
      return context.hands.smelt(item, ...rest);
    },
    async unload(item, ovens) {
      await makeRoom(context, item);
      return context.hands.unload(item, ovens);
    },
    name: bot.username,
    rules,
    position: () => plain(bot.entity.position),
    inventory: () => stockOf(bot),
    count: (item) => countHeld(bot, item),
    seconds: () => (clock.now() - started) / TICKS_PER_SECOND,
    async uninterrupted(work) {
      context.memory.uninterrupted += 1;
      try {
        return await work();
      } finally {
        context.memory.uninterrupted -= 1;
      }
    },
    protect: (player) => void (context.memory.ward = player),
    canStand(feet) {
      const { x, y, z } = feetCell(feet);
      return terrain.canStand(x, y, z);
    },
    wait: (ticks) => clock.wait(ticks, signal),

    blockAt(position) {
      const kind = terrain.kindOf(cellOf(position));
      return kind === terrain.kinds.unknown ? null : kind.name;
    },
    isRipe: (position) => CROPS.has(terrain.kindOf(cellOf(position)).sighted ?? ''),
    findBlocks: (names, limit, preference) => findBlocks(context, names, limit, preference),
    findLode: (names, wanted, near) => findLode(context, names, wanted, near),
    findEntities: (kind, names, preference) => findEntities(context, kind, names, preference),
    sees: (names) => sees(context, names),
    isOwned: (target) =>
      typeof target === 'number'
        ? isOwnedEntity(context, target)
        : context.guard.judge({
            kind: 'dig',
            block: context.terrain.kindOf(cellOf(target)).name,
            position: cellOf(target),
          }) !== null,
    inReach: (block) => inReach(context, cellOf(block)),
    tree: (log) => treeAt(context, cellOf(log)),

    goTo: (position, range) => paced(() => travel(context, near(position, range))),
    approach: (block) => paced(() => approach(context, cellOf(block))),
    digTo: (block) => paced(() => digTo(context, cellOf(block))),
    follow: (entity, range) => paced(() => follow(context, entity, range)),
    nextLookout: (lookFor) => nextLookout(context, lookFor),
    scout: (point, lookFor) => paced(() => scout(context, point, lookFor)),

    dig: (block, item) => paced(() => mine(context, block, item)),
    place: (item, at) => paced(() => place(context, item, at)),
    workOn: (corner, shift) => paced(() => workOn(context, corner, shift)),
    tidy: () => paced(() => tidy(context)),
    lastPlaced: () => context.memory.lastPlaced,
    useOnBlock: (block, item) => paced(() => useOnBlock(context, block, item)),
    prospect: (names) => paced(() => prospect(context, names)),
    tidyLand: () => paced(() => tidyLand(context)),
    sparesForBreeding: (animal) => sparesForBreeding(context, animal),
    kill: (entity) => paced(() => hunt(context, entity)),
    useOn: (entity, item) => paced(() => useOn(context, entity, item)),
    scoop: (liquid, container) => paced(() => scoop(context, liquid, container)),

    lying: (item) => lying(context, item),
    collect: (items) => paced(() => collect(context, items)),
    pickUp: (entity) => paced(() => pickUp(context, entity)),
  };
}
