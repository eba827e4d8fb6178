import { STATION_RANGE, reachTicks } from '../actions/costs.js';
import { distance, type Position } from '../domain/position.js';
import { countOf, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import { apply, isTrip, type Step } from './partial-plan.js';
import { isForOre, isForStone, withStone, withTunnels } from './underground.js';
import { isPickaxe } from '../rules/tools.js';

/** A trip for more than this leads from one tree or herd to the next, and so out of the table's range. */
const WITHOUT_STRAYING = 24;
/** One vein this deep lies a few steps below a table that stands on the rock over it. */
const ONE_VEIN = 4;
const SHALLOW = 12;

export interface Start {
  readonly stock: Stock;
  readonly position: Position;
  /** A table stands there. */
  readonly byTable: boolean;
  /** An item to have before any trip that it does not need. */
  readonly first?: string;
}

/** Puts steps in the order that a player would, with the table and the ovens taken along where that pays. */
export function sequence(rules: RuleBook, steps: readonly Step[], start: Start): Step[] {
  const quarries = steps.filter(isForStone);
  const stone = quarries.length > 0 ? quarries.reduce(merge) : undefined;
  const others = steps.filter((step) => !isForStone(step));
  const ordered = order(rules, others, start, stone);
  const all = stone ? withStone(rules, ordered, stone, start.stock) : ordered;
  const carried = pool([start.stock, ...steps.map(({ gives }) => gives)]);
  const hasTable = countOf(carried, 'crafting_table') > 0;
  return fillWaits(carryTable(withTunnels(all, hasTable), start.position), start.stock);
}

/**
 * Every trip that the tools at hand allow, nearest first, and crafting when it is needed or a table stands there
 * anyway. Like steps become one. The `stone` is taken to be in hand.
 */
function order(rules: RuleBook, steps: readonly Step[], start: Start, stone: Step | undefined): Step[] {
  const ordered: Step[] = [];
  const held = pool([start.stock, stone?.gives ?? {}]);
  let rest = [...steps];
  let { position, byTable: atTable } = start;
  // What else is made of stone waits for the tunnel to the ore, which yields some.
  const mayDigFor = ({ task }: Step): boolean =>
    countOf(task.using ?? {}, stone?.task.item ?? '') === 0 ||
    (isEquipped(stone ?? { task }, held, []) && (rules.durability(task.item) > 0 || !rest.some(isForOre)));
  while (rest[0]) {
    const from = position;
    const away = ({ place }: Step): number => (place ? reachTicks(from, place) : Number.MAX_VALUE);
    const pressing = rest.slice(0, rest.findIndex(({ task }) => task.item === start.first) + 1 || undefined);
    const trips = pressing.filter(
      (step, index) => isTrip(step) && !step.task.using && isEquipped(step, held, rest.slice(0, index)),
    );
    const [trip] = trips.sort((a, b) => away(a) - away(b));
    const leaving: boolean | undefined = atTable && trip && !isBeside(from, trip);
    const canCraft = (step: Step): boolean =>
      step.task.skill === 'craft' &&
      mayDigFor(step) &&
      playsThrough([step, ...rest.filter((other) => other !== step)], held);
    const first: Step = (leaving ? rest.find(canCraft) : undefined) ?? trip ?? rest[0];
    atTable = first.equipment === 'crafting_table' || (atTable && (!isTrip(first) || isBeside(from, first)));
    let next = first;
    rest = rest.filter((step) => step !== first);
    for (const other of rest.filter((step) => isAlike(step, first))) {
      const merged = merge(next, other);
      const without = rest.filter((step) => step !== other);
      if (playsThrough([merged, ...without], held)) [next, rest] = [merged, without];
    }
    // Two loads are quicker in the ovens together, so the first waits for the fuel of the second.
    const later = rest.findLast((step) => first.task.skill === 'smelt' && isAlike(step, first));
    const joined = rest.map((step) => (step === later ? merge(step, next) : step));
    if (later && playsThrough(joined, held)) {
      rest = joined;
      continue;
    }
    apply(next, held);
    ordered.push(next);
    position = next.place?.position ?? position;
  }
  return ordered;
}

/** Has the table taken along wherever the next craft at one is out of its range. That costs no more than a log. */
function carryTable(steps: readonly Step[], start: Position): Step[] {
  const marked = [...steps];
  let last: { index: number; step: Step; at: Position | null } | undefined;
  // Null down a shaft, from where only stone is near.
  let position: Position | null = start;
  let strayed = false;
  for (const [index, step] of steps.entries()) {
    if (step.lead) position = null;
    const tunnel = steps.slice(0, index).findLast(({ lead }) => lead?.from === step.task.from && lead);
    const isReached =
      tunnel && (isTrip(tunnel) || ((step.place?.buried ?? 0) <= SHALLOW && step.task.count <= ONE_VEIN));
    if (isTrip(step) && !isForStone(step) && !isReached) {
      const from: Position | null = last ? last.at : position;
      strayed ||= !from || !isBeside(from, step);
      position = isForOre(step) ? null : (step.place?.position ?? position);
    }
    if (step.equipment !== 'crafting_table') continue;
    if (last && strayed) marked[last.index] = { ...last.step, task: { ...last.step.task, packUp: true } };
    last = { index, step, at: last && !strayed ? last.at : position };
    strayed = false;
  }
  return marked;
}

/** Makes a load and an unload of each smelt that is followed by a trip for stone, which is then dug beside the ovens. */
function fillWaits(steps: readonly Step[], stock: Stock): Step[] {
  const lastSmelt = steps.findLast(({ task }) => task.skill === 'smelt');
  const carried = pool([stock, ...steps.map(({ gives }) => gives)]);
  const split = [...steps];
  if (!lastSmelt) return split;
  const index = steps.indexOf(lastSmelt);
  const [pastime, ...later] = steps.slice(index + 1);
  const isFilled = pastime !== undefined && isForStone(pastime);
  // Furnaces are taken along for the next goal, unless that would hold up more work on this one.
  const packUp =
    countOf(carried, 'furnace') > 0 &&
    lastSmelt.equipment === 'furnace' &&
    (isFilled ? later.length === 0 : !pastime);
  const { item, count } = lastSmelt.task;
  if (isFilled) {
    const load = { ...lastSmelt, task: { ...lastSmelt.task, leave: true }, gives: {} };
    const unload = {
      task: { skill: 'unload', item, count, ...(packUp && { packUp }) },
      gives: lastSmelt.gives,
    };
    split.splice(index, 2, load, pastime, { ...unload, follows: load });
  } else if (packUp) split[index] = { ...lastSmelt, task: { ...lastSmelt.task, packUp } };
  return split;
}

/** Whether a trip ends a short walk from `position`. One vein of ore leads to the next. */
function isBeside(position: Position, step: Step): boolean {
  const { place, task } = step;
  if (!place || isForOre(step) || task.count > WITHOUT_STRAYING) return false;
  const away = distance(position, place.position);
  return away === 0 || away + place.buried < STATION_RANGE / 2;
}

/** The least stock with which every step finds its inputs. */
export function drawnBy(steps: readonly Step[]): Stock {
  let drawn: Stock = {};
  const held: Stock = {};
  for (const step of steps) {
    drawn = pool([drawn, shortfall(step.task.using ?? {}, held)]);
    apply(step, held);
  }
  return drawn;
}

/** Ore waits for the spare pickaxes too. */
function isEquipped(
  { equipment, task }: Pick<Step, 'equipment' | 'task'>,
  held: Stock,
  earlier: readonly Step[],
): boolean {
  const spareToCome = task.from?.endsWith('_ore') && earlier.some((step) => isPickaxe(step.task.item));
  return !spareToCome && (!equipment || countOf(held, equipment) > 0);
}

function isAlike(a: Step, b: Step): boolean {
  const sameInputs = Object.keys(a.task.using ?? {}).join() === Object.keys(b.task.using ?? {}).join();
  const sameTask =
    a.task.skill === b.task.skill && a.task.item === b.task.item && a.task.from === b.task.from;
  return sameTask && (sameInputs || a.task.skill === 'smelt') && a.equipment === b.equipment;
}

function merge(a: Step, b: Step): Step {
  const using = a.task.using && pool([a.task.using, b.task.using ?? {}]);
  return {
    ...a,
    task: { ...a.task, count: a.task.count + b.task.count, using },
    gives: pool([a.gives, b.gives]),
  };
}

function playsThrough(steps: readonly Step[], stock: Stock): boolean {
  const held = { ...stock };
  return steps.every((step) => {
    const supplied = isEmpty(shortfall(step.task.using ?? {}, held));
    apply(step, held);
    return supplied;
  });
}
