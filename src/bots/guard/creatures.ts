import type { Bot } from 'mineflayer';
import { TOWNSFOLK, type Offence } from '../../domain/conduct.js';
import { spoken } from '../../domain/stock.js';
import { isNamed, isTamed } from '../protocol/metadata.js';

type Entity = Bot['entity'];
export type Objection = Pick<Offence, 'kind' | 'why'>;

const BELONGINGS = /^(armor_stand|painting|leash_knot|end_crystal)$|(item_frame|minecart|boat|raft)$/;

/** What speaks against attacking this creature wherever it stands. */
export function objectionTo(entity: Entity, bot: Bot, crew: readonly string[]): Objection | null {
  const name = entity.name ?? '';
  const harm = (why: string): Objection => ({ kind: 'harm', why });
  if (entity.type === 'player')
    return harm(`${entity.username} is ${crew.includes(entity.username ?? '') ? 'a crew mate' : 'a player'}`);
  if (BELONGINGS.test(name))
    return { kind: 'vandalism', why: `the ${spoken(name)} was put there by somebody` };
  if (TOWNSFOLK.test(name)) return harm(`the ${spoken(name)} is a neighbour, not game`);
  if (isNamed(entity)) return harm(`the ${spoken(name)} has been given a name`);
  return isTamed(bot, entity) ? harm(`the ${spoken(name)} is somebody's pet`) : null;
}

export function isHostile(entity: Entity, bot: Bot): boolean {
  return (
    entity.type === 'hostile' || bot.registry.entitiesByName[entity.name ?? '']?.category === 'Hostile mobs'
  );
}
