import { grown, type Box } from '../../domain/box.js';
import { stateOf } from './block-states.js';
import { assembleWorld } from './build-world.js';
import { cellIndex, emptyCells, MIN_Y } from './column.js';
import type { World } from './world.js';

const LAYERS = ['bedrock', 'dirt', 'dirt', 'grass_block'].map((name) => stateOf(name));
const SURFACE = MIN_Y + LAYERS.length;
const ROOM = 48;
const SPAWN_GAP = 4;

/** The game's classic flat world round a site, with the spawn just west of it. */
export function superflatRound(site: Box, seed: number): World {
  const { min, max } = grown(site, ROOM);
  const contains = (x: number, z: number): boolean =>
    x >> 4 >= min.x >> 4 && x >> 4 <= max.x >> 4 && z >> 4 >= min.z >> 4 && z >> 4 <= max.z >> 4;
  return assembleWorld(
    { name: 'superflat', difficulty: 'peaceful', viewDistance: 4 },
    seed,
    'The flat world',
    {
      spawn: { x: site.min.x - SPAWN_GAP, y: SURFACE, z: site.min.z },
      contains,
      isDry: contains,
      surface: () => SURFACE,
      level() {},
      cells(chunkX, chunkZ) {
        if (!contains(chunkX * 16, chunkZ * 16)) return null;
        const cells = emptyCells();
        LAYERS.forEach((state, up) =>
          cells.fill(state, cellIndex(0, MIN_Y + up, 0), cellIndex(0, MIN_Y + up + 1, 0)),
        );
        return cells;
      },
    },
  );
}
