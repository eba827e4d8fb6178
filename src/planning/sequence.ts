import { distance, type Position } from '../domain/position.js';
import { addTo, countOf, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { STATION_RANGE, reachTicks } from './costs.js';
import type { Step } from './ledger.js';

/**
 * Puts steps in the order that a player would: every trip that the tools at hand allow, nearest first, and
 * crafting only when it is needed. Like steps become one.
 */
export function sequence(steps: readonly Step[], stock: Stock, start: Position): Step[] {
  const ordered: Step[] = [];
  const held = { ...stock };
  let rest = [...steps];
  let position = start;
  while (rest[0]) {
    const from = position;
    const away = ({ place }: Step): number => (place ? reachTicks(from, place) : Number.MAX_VALUE);
    const trips = rest.filter((step) => isTrip(step) && hasTool(step, held) && !step.task.using);
    const first = trips.sort((a, b) => away(a) - away(b))[0] ?? rest[0];
    let next = first;
    rest = rest.filter((step) => step !== first);
    for (const other of rest.filter((step) => isAlike(step, first))) {
      const merged = merge(next, other);
      const without = rest.filter((step) => step !== other);
      if (playsThrough([merged, ...without], held)) [next, rest] = [merged, without];
    }
    apply(next, held);
    ordered.push(next);
    position = next.place?.position ?? position;
  }
  return ordered;
}

/** The number of places, out of range of each other, at which the steps craft at a table. */
export function tableStops(steps: readonly Step[], start: Position): number {
  let stops = 0;
  let table: Position | null = null;
  let position: Position | null = start;
  let depth = 0;
  for (const step of steps) {
    if (isTrip(step)) [position, depth] = [step.place?.position ?? null, step.place?.buried ?? 0];
    if (step.equipment !== 'crafting_table') continue;
    if (table && position && distance(table, position) + depth < STATION_RANGE * 0.7) continue;
    stops += 1;
    table = position ??= start;
    depth = 0;
  }
  return stops;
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

function hasTool({ equipment }: Step, held: Stock): boolean {
  return !equipment || countOf(held, equipment) > 0;
}

function isAlike(a: Step, b: Step): boolean {
  const sameInputs = Object.keys(a.task.using ?? {}).join() === Object.keys(b.task.using ?? {}).join();
  const sameTask =
    a.task.skill === b.task.skill && a.task.item === b.task.item && a.task.from === b.task.from;
  return sameTask && sameInputs && a.equipment === b.equipment;
}

function merge(a: Step, b: Step): Step {
  const using = a.task.using && pool([a.task.using, b.task.using ?? {}]);
  return {
    ...a,
    task: { ...a.task, count: a.task.count + b.task.count, using },
    gives: pool([a.gives, b.gives]),
  };
}

function apply(step: Step, held: Stock): void {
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
