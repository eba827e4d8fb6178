import { distance } from '../../domain/position.js';
import { type BotSession, shun } from '../bot-session.js';
import { describeEntity, isOwnedEntity } from '../sight/entities.js';

/** Animals of a kind that are this near each other are one herd. */
const HERD_RANGE = 32;

/**
 * Whether a tidy crew leaves the animal alive, because its herd would lack a pair to breed. If so it is left out
 * of finds for a while, so that the hunt goes on elsewhere.
 */
export function sparesForBreeding(session: BotSession, id: number): boolean {
  const { bot, memory, teamwork } = session;
  const animal = bot.entities[id];
  if (!session.policy().tidy || !animal || String(animal.type) !== 'animal') return false;
  const hunted = new Set(
    [...teamwork.claims].filter(([mate]) => mate !== bot.username).map(([, claim]) => claim),
  );
  const others = Object.values(bot.entities)
    .filter((other) => other !== animal && other.name === animal.name && !hunted.has(other.id))
    .filter((other) => distance(other.position, animal.position) < HERD_RANGE)
    .filter((other) => describeEntity(session, other) !== null && !isOwnedEntity(session, other.id));
  if (others.length < 2) shun(session, memory.shunnedEntities, id);
  return others.length < 2;
}
