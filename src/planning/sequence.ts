import { distance, type Position } from '../domain/position.js';
import { addTo, countOf, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { STATION_RANGE, reachTicks } from '../actions/costs.js';
import type { Step } from './partial-plan.js';

/**
 * Puts steps in the order that a player would: every trip that the tools at hand allow, nearest first, and
 * crafting when it is needed or a table stands there anyway. Like steps become one.
 */
export function sequence(steps: readonly Step[], stock: Stock, start: Position, byTable: boolean): Step[] {
  const ordered: Step[] = [];
  const held = { ...stock };
  let rest = [...steps];
  let position = start;
  let atTable = byTable;
  while (rest[0]) {
    const from = position;
    const away = ({ place }: Step): number => (place ? reachTicks(from, place) : Number.MAX_VALUE);
    const trips = rest.filter(
      (step, index) => isTrip(step) && !step.task.using && isEquipped(step, held, rest.slice(0, index)),
    );
    const [trip] = trips.sort((a, b) => away(a) - away(b));
    const leaving: boolean | undefined = atTable && trip && !isBeside(from, trip);
    const canCraft = (step: Step): boolean =>
      step.task.skill === 'craft' && playsThrough([step, ...rest.filter((other) => other !== step)], held);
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
export function carryTable(steps: readonly Step[], start: Position): Step[] {
  const marked = [...steps];
  let last: { index: number; step: Step; at: Position } | undefined;
  let [position, strayed] = [start, false];
  for (const [index, step] of steps.entries()) {
    if (isTrip(step))
      [position, strayed] = [
        step.place?.position ?? position,
        strayed || !isBeside(last?.at ?? position, step),
      ];
    if (step.equipment !== 'crafting_table') continue;
    if (last && strayed) marked[last.index] = { ...last.step, task: { ...last.step.task, packUp: true } };
    last = { index, step, at: last && !strayed ? last.at : position };
    strayed = false;
  }
  return marked;
}

/** Whether a trip ends a short walk from `position`. Stone lies under every place, but one vein of ore leads to the next. */
function isBeside(position: Position, { place }: Step): boolean {
  if (!place || place.name.endsWith('_ore')) return false;
  if (place.name === 'stone') return true;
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

export function isTrip(step: Step): boolean {
  return step.place !== undefined;
}

/** Ore waits for the spare pickaxes too. */
function isEquipped({ equipment, task }: Step, held: Stock, earlier: readonly Step[]): boolean {
  const spareToCome =
    task.from?.endsWith('_ore') && earlier.some((step) => step.task.item.endsWith('_pickaxe'));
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

export function apply(step: Step, held: Stock): void {
  for (const [item, count] of Object.entries(step.task.using ?? {})) addTo(held, item, -count);
  for (const [item, count] of Object.entries(step.gives)) addTo(held, item, count);
}

function playsThrough(steps: readonly Step[], stock: Stock): boolean {
  const held = { ...stock };
  return steps.every((step) => {
    const supplied = isEmpty(shortfall(step.task.using ?? {}, held));
    apply(step, held);
    return supplied;
  });
}
