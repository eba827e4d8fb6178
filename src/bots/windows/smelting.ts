import { Vec3 } from 'vec3';
import { describePosition, distance, type Position } from '../../domain/position.js';
import { countOf, spoken, type Stock } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import type { Oven } from '../../rules/rule-book.js';
import {
  doneAt,
  douse,
  fire,
  firingOf,
  FUEL,
  INPUT,
  isLoaded,
  OUTPUT,
  type Firing,
  type Hearth,
} from './firing.js';
import { inContainer, unanswered, usable, type HandsContext } from './hands.js';
import { shareOut } from './oven-loads.js';

/** A crew mate this near to a loaded oven is taken to be using it. */
const TENDING_DISTANCE = 6;
/** An oven is kept for whoever loaded it until this long after it is done. */
const KEPT_TICKS = 6000;

/**
 * The tick until which each oven is in use by a bot of this process. A look inside tells of everybody else, but two
 * bots that look on the same tick both find the oven empty. Keyed by the clock, since a process may play in several worlds.
 */
const claims = new WeakMap<object, Map<string, number>>();

function claimsOf({ clock }: HandsContext): Map<string, number> {
  const claimed = claims.get(clock) ?? new Map<string, number>();
  claims.set(clock, claimed);
  for (const [oven, until] of claimed) if (until <= clock.now()) claimed.delete(oven);
  return claimed;
}

interface Batch {
  readonly item: string;
  /** Null for no more than is in the ovens already, which are then the bot's whoever stands by. */
  readonly count: number | null;
  readonly using: Stock | null;
  readonly ovens: readonly Position[];
}

export function smelt(
  context: HandsContext,
  item: string,
  count: number,
  using: Stock | null,
  ovens: readonly Position[],
  meanwhile?: (ticks: number) => Promise<void>,
): Promise<Outcome> {
  return withOvens(context, { item, count, using, ovens }, async (firings) => {
    const loaded = await fire(context, item, firings, isLoaded);
    if (loaded.ok) await meanwhile?.(Math.max(...firings.map(doneAt)) - context.clock.now());
    return loaded.ok ? fire(context, item, firings) : loaded;
  });
}

export function load(
  context: HandsContext,
  item: string,
  count: number,
  using: Stock | null,
  ovens: readonly Position[],
): Promise<Outcome> {
  return withOvens(context, { item, count, using, ovens }, (firings) =>
    fire(context, item, firings, isLoaded),
  );
}

export function unload(context: HandsContext, item: string, ovens: readonly Position[]): Promise<Outcome> {
  return withOvens(context, { item, count: null, using: {}, ovens }, (firings) =>
    fire(context, item, firings),
  );
}

/** Shares the batch among the ovens that are free. Unless `work` succeeds, nothing stays in them. */
async function withOvens(
  context: HandsContext,
  { item, count, using, ovens }: Batch,
  work: (firings: readonly Firing[]) => Promise<Outcome>,
): Promise<Outcome> {
  const { bot, rules, clock, report } = context;
  const claimed = claimsOf(context);
  const mine = new Set(ovens.filter((at) => count === null || !claimed.has(describePosition(at))));
  const release = (position: Position, firing?: Firing): void => {
    if (!mine.delete(position)) return;
    const left = firing && firing.owed > 0 ? firing : undefined;
    claimed.set(describePosition(position), left ? doneAt(left) + KEPT_TICKS : 0);
    const cooking = left && { item, count: left.owed, ticks: doneAt(left) - clock.now() };
    if (firing || count === null) report({ type: 'oven', position, load: cooking ?? null });
  };
  for (const at of mine) claimed.set(describePosition(at), Infinity);
  let firings: Firing[] = [];
  let outcome: Outcome = failed('missing-station', 'every oven here is in use');
  try {
    const before = countOf(usable(bot, null), item);
    const hearths: Hearth[] = [];
    for (const at of mine) {
      const opened = await inspect(context, item, at, count === null, (hearth) => hearths.push(hearth));
      if (!opened.ok) outcome = opened;
    }
    if (hearths.length === 0) return outcome;

    const found = countOf(usable(bot, null), item) - before;
    const cooking = hearths.reduce((total, hearth) => total + hearth.cooking, 0);
    const wanted = Math.max(0, (count ?? 0) - found - cooking);
    const loads = shareOut(rules, item, wanted, usable(bot, using), using !== null, hearths);
    if (typeof loads === 'string')
      return failed('missing-items', `I lack the ${loads} to smelt ${wanted} ${spoken(item)}`);
    firings = hearths.map((hearth, index) => firingOf(context, item, hearth, loads[index]));
    for (const firing of firings) if (firing.owed === 0) release(firing.hearth.at, firing);
    return (outcome = await work(firings));
  } finally {
    if (!outcome.ok) await Promise.all(firings.map((firing) => douse(context, firing)));
    for (const firing of firings) release(firing.hearth.at, outcome.ok ? firing : { ...firing, owed: 0 });
    for (const at of mine) release(at);
  }
}

/** Clears an idle oven of leftovers, and hands it to `onFree` unless somebody is using it. */
function inspect(
  context: HandsContext,
  item: string,
  at: Position,
  isMine: boolean,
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
    if (lit && (input ?? output) && attended && !isMine) return done;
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
