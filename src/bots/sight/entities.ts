import type { Bot } from 'mineflayer';
import type { Preference, SeenEntity } from '../../domain/world-actions.js';
import { distance } from '../../domain/position.js';
import { type Entity, type BotSession, isShunned } from '../bot-session.js';
import { isBaby, woolOf } from '../protocol/metadata.js';
import { plain } from '../terrain/cell.js';

const CREATURE = /^(animal|hostile|mob|passive|water_creature)$/;
/** In blocks: how much further a bot goes for an animal that no crew mate is after. */
const CLAIMED = 40;

/** Null until the server has said what the dropped item is. */
export function stackOf(entity: Entity): { name: string; count: number } | null {
  return entity.name === 'item' && hasStack(entity) ? entity.getDroppedItem() : null;
}

function hasStack({ metadata }: Entity): boolean {
  return Object.values(metadata).some(
    (value) => typeof value === 'object' && value !== null && 'itemId' in value,
  );
}

/** Null for what is of no use to a skill: the bot itself, the young, the dying, arrows and the like. */
export function describeEntity({ bot }: BotSession, entity: Entity): SeenEntity | null {
  const seen = (kind: SeenEntity['kind'], name: string | undefined): SeenEntity | null =>
    name === undefined ? null : { id: entity.id, kind, name, position: plain(entity.position) };
  if (entity === bot.entity || entity.name === undefined || entity.health === 0) return null;
  if (entity.type === 'player') return seen('player', entity.username);
  if (entity.name === 'item') return seen('item', stackOf(entity)?.name);
  if (!CREATURE.test(entity.type)) return null;
  if (entity.type !== 'hostile' && isBaby(bot, entity)) return null;
  if (entity.name !== 'sheep') return seen('animal', entity.name);
  const wool = woolOf(bot, entity);
  return seen('animal', wool ? `${wool}_sheep` : 'sheep');
}

/** Marks the dying, whom the server shows for another second. */
export function watchDeaths(bot: Bot): void {
  bot.on('entityDead', (entity) => {
    if (entity !== bot.entity) entity.health = 0;
  });
}

export function isOwnedEntity({ bot, guard }: BotSession, id: number): boolean {
  const entity = bot.entities[id];
  return entity !== undefined && entity.name !== 'item' && guard.judge({ kind: 'attack', entity }) !== null;
}

export function entitiesInSight(session: BotSession): SeenEntity[] {
  return Object.values(session.bot.entities).flatMap((entity) => describeEntity(session, entity) ?? []);
}

export function findEntities(
  session: BotSession,
  kind: SeenEntity['kind'],
  names?: readonly string[],
  { near, owned = false }: Preference = {},
): SeenEntity[] {
  const { bot, memory, teamwork, terrain } = session;
  const wanted = names?.map((name) => name.toLowerCase());
  const claimed = new Set(
    [...teamwork.claims].filter(([mate]) => mate !== bot.username).map(([, claim]) => claim),
  );
  const cost = ({ id, position }: SeenEntity): number => {
    const way = distance(near ?? bot.entity.position, position);
    if (kind !== 'animal') return way;
    const cell = { x: Math.floor(position.x), y: Math.floor(position.y), z: Math.floor(position.z) };
    const wounded = id === memory.lastTarget ? -8 : 0;
    return way + wounded + (claimed.has(id) ? CLAIMED : 0) + 4 * terrain.depth(cell);
  };
  return entitiesInSight(session)
    .filter((seen) => seen.kind === kind && (wanted?.includes(seen.name.toLowerCase()) ?? true))
    .filter(({ id }) => kind === 'player' || !isShunned(session, memory.shunnedEntities, id))
    .filter(({ id }) => kind !== 'animal' || owned || !isOwnedEntity(session, id))
    .map((seen) => ({ seen, cost: cost(seen) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ seen }) => seen);
}
