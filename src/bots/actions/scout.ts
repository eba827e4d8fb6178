import type { Position } from '../../domain/position.js';
import type { Outcome } from '../../domain/task.js';
import type { BotSession, SessionContext } from '../bot-session.js';
import { nearAtAnyHeight } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { sees } from '../sight/survey.js';
import { cellKey, flatDistance, SIDES } from '../terrain/cell.js';
import { claim } from './dig.js';

/** Lookouts lie on a grid, so close that the next is loaded at the shortest view distance. */
const SPACING = 32;
const ARRIVAL = 8;
/** A lookout counts as searched from this near, if the world is loaded for a margin beyond it. */
const SIGHT = 40;
const MARGIN = 20;
/** From where the bot joined. */
const RANGE = 320;
/** Animals move and crops ripen, so a place is worth another look after this long. */
const STALE_TICKS = 12_000;
const LOOK_EVERY_TICKS = 10;
/** In blocks. */
const PENALTY = { visited: 60, mate: 150, water: 40, bearing: 30 };

const lookoutKey = ({ x, z }: Position): number => cellKey(x / SPACING, 0, z / SPACING);

function lookoutsRound({ x, z }: Position, radius: number): Position[] {
  const lines = (centre: number): number[] => {
    const first = Math.ceil((centre - radius) / SPACING);
    return Array.from(
      { length: Math.floor((centre + radius) / SPACING) - first + 1 },
      (_, index) => (first + index) * SPACING,
    );
  };
  const all = lines(x).flatMap((px) => lines(z).map((pz) => ({ x: px, y: 0, z: pz })));
  return all.filter((lookout) => flatDistance(lookout, { x, y: 0, z }) <= radius);
}

function markSearched(
  { clock, memory, teamwork, terrain }: BotSession,
  from: Position,
  lookFor: readonly string[],
): void {
  const inView = ({ x, z }: Position): boolean =>
    flatDistance(from, { x, y: 0, z }) < MARGIN ||
    SIDES.every(([dx, dz]) => terrain.isLoaded(x + dx * MARGIN, z + dz * MARGIN));
  for (const key of lookoutsRound(from, SIGHT).filter(inView).map(lookoutKey)) {
    memory.visited.add(key);
    for (const name of lookFor) teamwork.searched.set(`${name} ${key}`, clock.now());
  }
}

/** Notes the lookouts that are loaded now, so that the bot can come back for those that it passes by. */
function chart({ terrain, memory, home }: BotSession): void {
  for (const { x, z } of lookoutsRound(home, RANGE)) {
    if (!terrain.isLoaded(x, z)) continue;
    const lookout = { x, y: terrain.surface(x, z), z };
    if (terrain.kindOf(lookout).name !== 'barrier') memory.lookouts.set(lookoutKey(lookout), lookout);
  }
}

export function nextLookout(session: BotSession, lookFor: readonly string[]): Position | null {
  const { bot, crew, clock, terrain, memory, teamwork, home } = session;
  const here = bot.entity.position;
  chart(session);
  markSearched(session, here, lookFor);
  const isNew = (lookout: Position): boolean =>
    lookFor.some(
      (name) =>
        (teamwork.searched.get(`${name} ${lookoutKey(lookout)}`) ?? -Infinity) < clock.now() - STALE_TICKS,
    );
  // Each bot of the crew leans its own way, which spreads those too that cannot see each other's claims.
  const bearing = (2 * Math.PI * crew.indexOf(bot.username)) / crew.length;
  const mates = [...teamwork.claims].flatMap(([mate, target]) =>
    mate !== bot.username && typeof target === 'object' && target ? [target] : [],
  );
  const cost = (lookout: Position): number =>
    flatDistance(here, lookout) +
    flatDistance(home, lookout) / 3 -
    PENALTY.bearing * Math.cos(Math.atan2(lookout.z - home.z, lookout.x - home.x) - bearing) +
    (memory.visited.has(lookoutKey(lookout)) ? PENALTY.visited : 0) +
    (mates.some((mate) => flatDistance(mate, lookout) < SIGHT) ? PENALTY.mate : 0) +
    (terrain.kindOf(lookout).water ? PENALTY.water : 0);

  const [best] = [...memory.lookouts.values()].filter(isNew).sort((a, b) => cost(a) - cost(b));
  return best ?? null;
}

export async function scout(
  context: SessionContext,
  point: Position,
  lookFor: readonly string[],
): Promise<Outcome> {
  const { bot, clock } = context;
  claim(context, point);
  let found = false;
  let nextLook = 0;
  const spots = (): boolean => {
    if (found || clock.now() < nextLook) return found;
    nextLook = clock.now() + LOOK_EVERY_TICKS;
    found = sees(context, lookFor);
    if (!found) markSearched(context, bot.entity.position, lookFor);
    return found;
  };
  const outcome = await travel(context, nearAtAnyHeight(point, ARRIVAL), spots);
  if (!found) markSearched(context, point, lookFor);
  return outcome;
}
