import type { Body } from './body.js';
import { distance, type Position } from './position.js';

const AT_THE_STATION = 2.5;

/** Breaks a table or an oven for its drop, unless it is somebody's or somebody stands at it. */
async function takeUp(body: Body, station: Position, item: string): Promise<void> {
  const inUse = body
    .findEntities('player')
    .some(({ position }) => distance(position, station) < AT_THE_STATION);
  if (!inUse && body.blockAt(station) === item && !body.isOwned(station)) await body.dig(station, item);
}

/** Takes the table within reach along, unless the bot has one. */
export async function takeUpTable(body: Body): Promise<void> {
  const table = body.findBlocks(['crafting_table'], 3).find(({ position }) => body.inReach(position));
  if (!table || body.count('crafting_table') > 0) return;
  await takeUp(body, table.position, 'crafting_table');
  await body.collect(['crafting_table']);
}

export async function takeUpOvens(body: Body, ovens: readonly Position[]): Promise<void> {
  for (const oven of ovens) await takeUp(body, oven, 'furnace');
  await body.collect(['furnace']);
}
