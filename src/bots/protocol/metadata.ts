import type { Bot } from 'mineflayer';

type Entity = Bot['entity'];

const CUSTOM_NAME = 2;
const POSE = 6;
const SLEEPING = 2;
const USING_ITEM = 0x01;
const SHORN = 0x10;

/** In the order of the protocol's numbers. */
const WOOL =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(
    ' ',
  );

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

/**
 * An entry of a mob's metadata, at the index that it has for the species `like`. minecraft-data names the entries
 * only from 1.19.4. Before that, it is the `nth` after those that all mobs share.
 */
function mobEntry({ registry }: Bot, entity: Entity, like: string, key: string, nth: number): unknown {
  const shared = registry.isNewerOrEqualTo('1.17') ? 16 : registry.isNewerOrEqualTo('1.15') ? 15 : 14;
  return entity.metadata[registry.entitiesByName[like]?.metadataKeys?.indexOf(key) ?? shared + nth];
}

export function isBaby(bot: Bot, entity: Entity): boolean {
  return mobEntry(bot, entity, 'sheep', 'baby', 0) === true;
}

/** The colour of a sheep, or null when it is shorn. */
export function woolOf(bot: Bot, sheep: Entity): string | null {
  const wool = Number(mobEntry(bot, sheep, 'sheep', 'wool', 1) ?? 0);
  return wool & SHORN ? null : (WOOL[wool & 15] ?? null);
}

/** Pets and mounts keep their flags at the same index. */
export function isTamed(bot: Bot, entity: Entity): boolean {
  return (Number(mobEntry(bot, entity, 'wolf', 'flags', 1) ?? 0) & (TAMED_BIT[entity.name ?? ''] ?? 0)) !== 0;
}

export function isNamed(entity: Entity): boolean {
  return Boolean(entity.metadata[CUSTOM_NAME]);
}

export function isAsleep(entity: Entity): boolean {
  const pose: unknown = entity.metadata[POSE];
  return pose === SLEEPING;
}

/** Whether a creeper's fuse burns, or another monster draws its bow. */
export function isWindingUp(bot: Bot, entity: Entity): boolean {
  if (entity.name === 'creeper') return mobEntry(bot, entity, 'creeper', 'swell_dir', 0) === 1;
  return (Number(entity.metadata[bot.registry.isNewerOrEqualTo('1.17') ? 8 : 7] ?? 0) & USING_ITEM) !== 0;
}

export function isAngry(bot: Bot, enderman: Entity): boolean {
  return mobEntry(bot, enderman, 'enderman', 'creepy', 1) === true;
}
