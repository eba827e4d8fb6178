import minecraftData from 'minecraft-data';
import { PRACTICE_VERSION } from './world/world.js';

export const gameData = minecraftData(PRACTICE_VERSION);

interface Registry {
  readonly id: string;
  readonly entries: readonly { readonly key: string }[];
}

/** The data-driven registries that a client is sent before it plays. */
export const registries = (gameData.loginPacket as unknown as { dimensionCodec: Record<string, Registry> })
  .dimensionCodec;

export function registryId(registry: string, key: string): number {
  const id = registries[`minecraft:${registry}`]?.entries.findIndex(
    (entry) => entry.key === `minecraft:${key}`,
  );
  if (id === undefined || id < 0) throw new Error(`The ${registry} registry has no ${key}.`);
  return id;
}
