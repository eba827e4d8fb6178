import type { Bot } from 'mineflayer';
import type { Position } from '../../domain/position.js';
import { addTo, isEmpty, spoken, type Stock } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { UNCANCELLED } from '../protocol/click-channel.js';
import { countIn, ownSlots, shiftClick, type Window } from './clicks.js';
import { inContainer, unanswered, type HandsContext } from './hands.js';
import type { FreeOven, OvenLoad } from './oven-loads.js';

export const [INPUT, FUEL, OUTPUT] = [0, 1, 2];
/** Shorter than the burn of a stick in a smoker, so that the fire never goes out between two kinds of fuel. */
const VISIT_TICKS = 40;

export interface Hearth extends FreeOven {
  readonly at: Position;
  /** Input that was left cooking. */
  readonly cooking: number;
}

/** One oven's part of a smelt. */
export interface Firing extends OvenLoad {
  readonly hearth: Hearth;
  readonly ticksEach: number;
  /** Results still to be taken out. */
  owed: number;
  /** Pieces of fuel put in: any others were there before, and stay. */
  fed: number;
  progressedAt: number;
  dueAt: number;
}

const waiting = new WeakSet<Bot>();

export function waitsAtOven(bot: Bot): boolean {
  return waiting.has(bot);
}

export function firingOf(
  { rules, clock }: HandsContext,
  item: string,
  hearth: Hearth,
  load?: OvenLoad,
): Firing {
  const { inputs, fuel } = load ?? { inputs: {}, fuel: {} };
  const owed = Object.values(inputs).reduce((total, count) => total + count, hearth.cooking);
  const ticksEach = rules.cookingFor(item).find(({ oven }) => oven === hearth.kind)?.ticks ?? 0;
  return { hearth, inputs, fuel, owed, ticksEach, fed: 0, progressedAt: clock.now(), dueAt: clock.now() };
}

export function isLoaded({ inputs, fuel }: Firing): boolean {
  return isEmpty(inputs) && isEmpty(fuel);
}

export function doneAt({ progressedAt, owed, ticksEach }: Firing): number {
  return progressedAt + owed * ticksEach;
}

/** Goes round the ovens until each has given its share, or until `enough` holds for all that have not. */
export async function fire(
  context: HandsContext,
  item: string,
  firings: readonly Firing[],
  enough: (firing: Firing) => boolean = () => false,
): Promise<Outcome> {
  const { bot, clock, signal } = context;
  const active = (): Firing[] => firings.filter(({ owed }) => owed > 0).toSorted((a, b) => a.dueAt - b.dueAt);
  try {
    for (let [next] = active(); next && !active().every(enough); [next] = active()) {
      const firing = next;
      if (active().every(isLoaded)) waiting.add(bot);
      if (firing.dueAt > clock.now()) await clock.wait(firing.dueAt - clock.now(), signal);
      const { kind, at } = firing.hearth;
      const outcome = await inContainer(context, [kind], at, (window) => tend(context, item, firing, window));
      if (!outcome.ok) return outcome;
    }
    return done;
  } finally {
    waiting.delete(bot);
  }
}

/** Takes everything of an unfinished firing out again, also when the job has been cancelled. */
export async function douse(context: HandsContext, { hearth, fed, owed }: Firing): Promise<void> {
  if (owed <= 0) return;
  await inContainer({ ...context, signal: UNCANCELLED }, [hearth.kind], hearth.at, async (window) =>
    (await context.hands.takeBack(window, [INPUT, OUTPUT, ...(fed > 0 ? [FUEL] : [])])) ? done : unanswered,
  );
}

/** Takes out what is ready, and refills the slots that have run empty. */
async function tend(context: HandsContext, item: string, firing: Firing, window: Window): Promise<Outcome> {
  const { rules, clock, hands } = context;
  const own = ownSlots(window);
  const plan = hands.plan(window);
  const feed = (slot: number, stock: Stock): number => {
    const [name, left] = Object.entries(stock)[0] ?? [];
    if (!name || !left || window.slots[slot]) return 0;
    const count = Math.min(left, rules.stackSize(name));
    plan.put(name, count, own, slot);
    addTo(stock, name, -count);
    return count;
  };
  if (feed(INPUT, firing.inputs) > 0) firing.progressedAt = clock.now();
  firing.fed += feed(FUEL, firing.fuel);
  const ready = window.slots[OUTPUT]?.name === item;
  const clicks = [...plan.finish(), ...(ready ? [shiftClick(OUTPUT)] : [])];
  const before = countIn(window, own, item);
  if (clicks.length > 0 && !(await hands.click(window, clicks))) return unanswered;

  const taken = countIn(window, own, item) - before;
  if (ready && taken <= 0) return failed('no-room', `I have no room for ${spoken(item)}`);
  if (ready) {
    firing.owed -= taken;
    firing.progressedAt = clock.now();
  }
  const fuel = window.slots[FUEL];
  const spent = fuel && rules.fuelTicks(fuel.name) === 0;
  if ((spent || (firing.owed <= 0 && firing.fed > 0)) && !(await hands.takeBack(window, [FUEL])))
    return unanswered;
  if (firing.owed <= 0) return done;

  if (!window.slots[INPUT] && !window.slots[OUTPUT] && isEmpty(firing.inputs)) {
    return failed('missing-items', `somebody took my ${spoken(item)} from the oven`);
  }
  // Generous, since a busy server cooks more slowly than the clock runs.
  if (clock.now() - firing.progressedAt > 2 * firing.ticksEach + VISIT_TICKS) {
    return failed('missing-items', 'the oven has gone out');
  }
  const untilReady = firing.progressedAt + firing.ticksEach - clock.now();
  firing.dueAt = clock.now() + Math.max(2, Math.min(VISIT_TICKS, untilReady));
  return done;
}
