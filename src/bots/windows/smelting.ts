import { Vec3 } from 'vec3';
import { distance, type Position } from '../../domain/position.js';
import { addTo, countOf, isEmpty, spoken, type Stock } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import type { Oven } from '../../rules/rule-book.js';
import { UNCANCELLED } from '../protocol/click-channel.js';
import { countIn, ownSlots, shiftClick, type Window } from './clicks.js';
import { inContainer, unanswered, usable, type HandsContext } from './hands.js';
import { shareOut, type FreeOven, type OvenLoad } from './oven-loads.js';

const [INPUT, FUEL, OUTPUT] = [0, 1, 2];
/** Shorter than the burn of a stick in a smoker, so that the fire never goes out between two kinds of fuel. */
const VISIT_TICKS = 40;
/** A crew mate this near to a loaded oven is taken to be using it. */
const TENDING_DISTANCE = 6;

/**
 * Ovens in use by the bots of this process. A look inside tells of everybody else, but two bots that look on
 * the same tick both find the oven empty. Keyed by the clock, since a process may play in several worlds.
 */
const claims = new WeakMap<object, Set<string>>();

type Meanwhile = (ticks: number) => Promise<void>;

interface Hearth extends FreeOven {
  readonly at: Position;
  /** Input that an interrupted job left cooking. */
  readonly cooking: number;
}

interface Firing extends OvenLoad {
  readonly hearth: Hearth;
  readonly ticksEach: number;
  /** Results still to be taken out. */
  owed: number;
  /** Pieces of fuel put in: any others were there before, and stay. */
  fed: number;
  progressedAt: number;
  dueAt: number;
}

export async function smelt(
  context: HandsContext,
  item: string,
  count: number,
  using: Stock | null,
  ovens: readonly Position[],
  meanwhile?: Meanwhile,
): Promise<Outcome> {
  const { bot, rules, clock } = context;
  const claimed = claims.get(clock) ?? new Set();
  claims.set(clock, claimed);
  const keyOf = ({ x, y, z }: Position): string => [x, y, z].map(Math.floor).join();
  const mine = ovens.filter((at) => !claimed.has(keyOf(at)));
  const held = new Set(mine.map(keyOf));
  const release = (key: string): void => {
    if (held.delete(key)) claimed.delete(key);
  };
  for (const key of held) claimed.add(key);
  try {
    const before = countOf(usable(bot, null), item);
    const hearths: Hearth[] = [];
    let refusal: Outcome = failed('missing-station', 'every oven here is in use');
    for (const at of mine) {
      const opened = await inspect(context, item, at, (hearth) => hearths.push(hearth));
      if (!opened.ok) refusal = opened;
    }
    if (hearths.length === 0) return refusal;

    const found = countOf(usable(bot, null), item) - before;
    const wanted = Math.max(0, count - found - hearths.reduce((total, { cooking }) => total + cooking, 0));
    const loads = shareOut(rules, item, wanted, usable(bot, using), using !== null, hearths);
    if (typeof loads === 'string') {
      return failed('missing-items', `I lack the ${loads} to smelt ${wanted} ${spoken(item)}`);
    }
    const firings = hearths.map((hearth, index) => firingOf(context, item, hearth, loads[index]));
    for (const { hearth, owed } of firings) if (owed === 0) release(keyOf(hearth.at));
    return await fire(context, item, firings, meanwhile);
  } finally {
    for (const key of held) release(key);
  }
}

/** Clears an idle oven of leftovers, and hands it to `onFree` unless somebody is using it. */
function inspect(
  context: HandsContext,
  item: string,
  at: Position,
  onFree: (hearth: Hearth) => void,
): Promise<Outcome> {
  const { bot, rules, crew, hands } = context;
  const kinds = rules.cookingFor(item).map(({ oven }) => oven);
  const kind = bot.blockAt(new Vec3(at.x, at.y, at.z))?.name as Oven;
  return inContainer(context, kinds, at, async (window) => {
    const [input, fuel, output] = window.slots;
    const lit = String(bot.blockAt(new Vec3(at.x, at.y, at.z))?.getProperties()['lit']) === 'true';
    const attended = crew.some((name) => {
      const mate = name === bot.username ? undefined : bot.players[name]?.entity;
      return mate && distance(mate.position, at) < TENDING_DISTANCE;
    });
    // A cook takes results out at once, so what lies in a cold oven is left over, whoever stands by.
    if (lit && (input ?? output) && attended) return done;
    const resumed = lit && input && rules.cookingOf(input.name, kind)?.result === item;
    if (lit && input && !resumed) return done;

    const burns = fuel ? rules.fuelTicks(fuel.name) * fuel.count : 0;
    const leftovers = [OUTPUT, ...(resumed ? [] : [INPUT]), ...(burns > 0 ? [] : [FUEL])];
    if (!(await hands.takeBack(window, leftovers))) return unanswered;
    if (leftovers.some((slot) => window.slots[slot]))
      return failed('no-room', 'I have no room to empty the oven');
    onFree({ at, kind, fuelTicks: burns, cooking: resumed ? input.count : 0 });
    return done;
  });
}

function firingOf({ rules, clock }: HandsContext, item: string, hearth: Hearth, load?: OvenLoad): Firing {
  const { inputs, fuel } = load ?? { inputs: {}, fuel: {} };
  const owed = Object.values(inputs).reduce((total, count) => total + count, hearth.cooking);
  const ticksEach = rules.cookingFor(item).find(({ oven }) => oven === hearth.kind)?.ticks ?? 0;
  return { hearth, inputs, fuel, owed, ticksEach, fed: 0, progressedAt: clock.now(), dueAt: clock.now() };
}

/** Goes round the ovens until each has given its share. */
async function fire(
  context: HandsContext,
  item: string,
  firings: readonly Firing[],
  meanwhile?: Meanwhile,
): Promise<Outcome> {
  const { clock, signal, hands } = context;
  const active = (): Firing[] => firings.filter(({ owed }) => owed > 0).toSorted((a, b) => a.dueAt - b.dueAt);
  const isLoaded = ({ inputs, fuel }: Firing): boolean => isEmpty(inputs) && isEmpty(fuel);
  const doneAt = ({ progressedAt, owed, ticksEach }: Firing): number => progressedAt + owed * ticksEach;
  let pastime = meanwhile;
  try {
    for (let [next] = active(); next; [next] = active()) {
      const firing = next;
      if (pastime && active().every(isLoaded)) {
        await pastime(Math.max(...active().map(doneAt)) - clock.now());
        pastime = undefined;
      }
      if (firing.dueAt > clock.now()) await clock.wait(firing.dueAt - clock.now(), signal);
      const { kind, at } = firing.hearth;
      const outcome = await inContainer(context, [kind], at, (window) => tend(context, item, firing, window));
      if (!outcome.ok) return outcome;
    }
    return done;
  } finally {
    // The crew plans by inventories, so nothing of an unfinished job may stay in an oven.
    const cleanUp = { ...context, signal: UNCANCELLED };
    await Promise.all(
      active().map(({ hearth, fed }) =>
        inContainer(cleanUp, [hearth.kind], hearth.at, async (window) =>
          (await hands.takeBack(window, [INPUT, OUTPUT, ...(fed > 0 ? [FUEL] : [])])) ? done : unanswered,
        ),
      ),
    );
  }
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
