import type { Position } from '../../domain/position.js';
import type { World } from '../world/world.js';

export function isSpawnProtected({ spawn, spawnProtection }: World, { x, z }: Position): boolean {
  const away = Math.max(Math.abs(x - Math.floor(spawn.x)), Math.abs(z - Math.floor(spawn.z)));
  return spawnProtection > 0 && away <= spawnProtection;
}
