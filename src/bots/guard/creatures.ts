import type { Bot } from 'mineflayer';
import { TOWNSFOLK, type Offence } from '../../domain/conduct.js';
import { spoken } from '../../domain/stock.js';

type Entity = Bot['entity'];
export type Objection = Pick<Offence, 'kind' | 'why'>;

const CUSTOM_NAME = 2;
const BELONGINGS = /^(armor_stand|painting|leash_knot|end_crystal)$|(item_frame|minecart|boat|raft)$/;

/** The bit of the `flags` entry that says "tamed", which differs between pets and mounts. */
const TAMED_BIT: Readonly<Record<string, number>> = {
  wolf: 4,
  cat: 4,
  parrot: 4,
  horse: 2,
  donkey: 2,
  mule: 2,
  llama: 2,
  skeleton_horse: 2,
  zombie_horse: 2,
};

/** What speaks against attacking this creature wherever it stands. */
export function objectionTo(entity: Entity, bot: Bot, crew: readonly string[]): Objection | null {
  const name = entity.name ?? '';
  const harm = (why: string): Objection => ({ kind: 'harm', why });
  if (entity.type === 'player')
    return harm(`${entity.username} is ${crew.includes(entity.username ?? '') ? 'a crew mate' : 'a player'}`);
  if (BELONGINGS.test(name))
    return { kind: 'vandalism', why: `the ${spoken(name)} was put there by somebody` };
  if (TOWNSFOLK.test(name)) return harm(`the ${spoken(name)} is a neighbour, not game`);
  if (entity.metadata[CUSTOM_NAME]) return harm(`the ${spoken(name)} has been given a name`);
  const tamed = Number(entity.metadata[flagsIndex(bot)] ?? 0) & (TAMED_BIT[name] ?? 0);
  return tamed ? harm(`the ${spoken(name)} is somebody's pet`) : null;
}

export function isHostile(entity: Entity, bot: Bot): boolean {
  return (
    entity.type === 'hostile' || bot.registry.entitiesByName[entity.name ?? '']?.category === 'Hostile mobs'
  );
}

/** Pets and mounts keep their flags at the same index. minecraft-data names the entries only from 1.19.4. */
function flagsIndex({ registry }: Bot): number {
  const named = registry.entitiesByName['wolf']?.metadataKeys?.indexOf('flags');
  return named ?? (registry.isNewerOrEqualTo('1.17') ? 17 : registry.isNewerOrEqualTo('1.15') ? 16 : 15);
}
