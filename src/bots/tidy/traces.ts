import { contains } from '../../domain/box.js';
import { distance, type Position } from '../../domain/position.js';
import { STATIONS } from '../../rules/block-lists.js';
import type { BotSession } from '../bot-session.js';
import { entranceOf, isUnderground } from '../movement/trail.js';
import { isInYard } from '../sight/yards.js';
import { cellKey, feetCell, flatDistance, keyOf } from '../terrain/cell.js';

const SOIL = /^(dirt|grass_block|podzol|coarse_dirt|rooted_dirt|mycelium|mud|(pale_)?moss_block)$/;
/** A shaft further off than this is not walked back to. */
const ENTRANCE_RANGE = 96;
/** Of each kind. Beyond it the oldest are forgotten. */
const MAX_TRACES = 20_000;

/** A block that the crew has broken or placed. */
export interface Trace {
  readonly cell: Position;
  readonly block: string;
  /** The bot that is to see to it. Null when that is done. */
  by: string | null;
  /** How often it has been left for later. */
  putOff?: number;
}

/** What the work of a worker's bots has done to the land, while they keep it tidy. */
export class Traces {
  /** By column: what was its top block. */
  readonly holes = new Map<number, Trace>();
  readonly logs = new Map<number, Trace>();
  /** The logs that stood on soil. */
  readonly stumps = new Map<number, Trace>();
  readonly stations = new Map<number, Trace>();
  /** The bots that have left a trace since they last tidied. */
  readonly untidy = new Set<string>();
  /** By bot: a cell a little way down its shaft. */
  readonly entrances = new Map<string, Position>();
}

function add(traces: Map<number, Trace>, key: number, trace: Trace): void {
  const [oldest] = traces.set(key, trace).keys();
  if (oldest !== undefined && traces.size > MAX_TRACES) traces.delete(oldest);
}

/** What an order has the crew clear or build is meant to stay so. */
function isToBeMended({ policy }: BotSession, cell: Position): boolean {
  const { tidy, permits = [] } = policy();
  return tidy === true && !permits.some(({ box }) => contains(box, cell));
}

/** Call it while the block still stands. */
export function noteBreaking(session: BotSession, cell: Position): void {
  const { bot, rules, terrain, teamwork } = session;
  if (!isToBeMended(session, cell)) return;
  const { holes, logs, stumps, entrances } = teamwork.traces;
  const { name: block, log, ground, cover } = terrain.kindOf(cell);
  const { x, y, z } = cell;
  const by = bot.username;
  if (log || (ground && !cover)) teamwork.traces.untidy.add(by);
  if (log && rules.isNatural(block)) {
    add(logs, keyOf(cell), { cell, block, by });
    if (SOIL.test(terrain.at(x, y - 1, z).name)) add(stumps, keyOf(cell), { cell, block, by });
  }
  if (ground && !cover && terrain.depth(cell) === 0)
    add(holes, cellKey(x, 0, z), { cell, block, ...holes.get(cellKey(x, 0, z)), by });
  const entrance = entranceOf(session);
  if (entrance) entrances.set(by, entrance);
}

export function notePlacing(session: BotSession, cell: Position, block: string): void {
  const { bot, memory, teamwork } = session;
  const isStation = STATIONS.includes(block);
  if (!isToBeMended(session, cell) || !(isStation || memory.scaffolds.includes(cell))) return;
  teamwork.traces.untidy.add(bot.username);
  if (isStation) add(teamwork.traces.stations, keyOf(cell), { cell, block, by: bot.username });
}

/** The way into the bot's last mine, while it is above ground and that is worth using again. */
export function oldEntrance(session: BotSession): Position | undefined {
  const { bot, teamwork } = session;
  const entrance = teamwork.traces.entrances.get(bot.username);
  const here = feetCell(bot.entity.position);
  if (!entrance || isUnderground(session, here) || flatDistance(entrance, here) > ENTRANCE_RANGE)
    return undefined;
  return isInYard(session, entrance.x, entrance.z) ? undefined : entrance;
}

/** This bot's traces with their keys, each once, and each time the nearest. */
export function* nearestFirst({ bot }: BotSession, traces: Map<number, Trace>): Generator<[number, Trace]> {
  const given = new Set<number>();
  const away = ({ cell }: Trace): number => distance(bot.entity.position, cell);
  for (;;) {
    const [next] = [...traces]
      .filter(([key, { by }]) => by === bot.username && !given.has(key))
      .sort(([, a], [, b]) => away(a) - away(b));
    if (!next) return;
    given.add(next[0]);
    yield next;
  }
}
