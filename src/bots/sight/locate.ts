import { cellsOf, grown } from '../../domain/box.js';
import { distance, type Position } from '../../domain/position.js';
import { CONTAINERS } from '../../rules/block-lists.js';
import type { BotSession, Entity } from '../bot-session.js';
import { cellOf, eyesOf, feetCell, offset } from '../terrain/cell.js';

const RANGE = 8;
const STEP = 0.05;

/** Where a player stands, and the chest that they look at or else the nearest. Null when they are out of sight. */
export function locate(
  session: BotSession,
  name: string,
): { position: Position; chest: Position | null } | null {
  const player = session.bot.players[name]?.entity;
  if (!player?.isValid) return null;
  const position = feetCell(player.position);
  const isChest = (cell: Position): boolean => CONTAINERS.includes(session.terrain.kindOf(cell).name);
  const seen = lookedAt(session, player);
  if (seen && isChest(seen)) return { position, chest: seen };
  const near = [...cellsOf(grown({ min: position, max: position }, RANGE, RANGE / 2))].filter(isChest);
  return { position, chest: near.sort((a, b) => distance(a, position) - distance(b, position))[0] ?? null };
}

function lookedAt({ terrain }: BotSession, { position, yaw, pitch }: Entity): Position | null {
  const [dx, dy, dz] = [-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch)];
  for (let along = 0; along < RANGE; along += STEP) {
    const cell = cellOf(offset(eyesOf(position), dx * along, dy * along, dz * along));
    if (terrain.kindOf(cell).floor) return cell;
  }
  return null;
}
