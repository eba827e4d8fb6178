import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import nbt from 'prismarine-nbt';
import { InputError } from '../../domain/errors.js';
import type { Position } from '../../domain/position.js';
import { between, seededRandom } from '../../domain/random.js';
import { AIR, isSolid, nameOf } from './block-states.js';
import { cellIndex, chunkKey, MAX_Y, MIN_Y, type Cells } from './column.js';
import { disc } from './landforms.js';
import { RegionFolder } from './region-folder.js';
import type { Spot } from './river.js';
import type { Terrain } from './terrain.js';

/** The second is where newer versions keep the overworld. */
const REGION_FOLDERS = ['region', 'dimensions/minecraft/overworld/region'];
const REGIONS_SEARCHED = 8;
/** In chunks, each way. */
const MIDDLE_SEARCH = 16;
/** In blocks. */
const SPAWN_SEARCH = 96;
const SPAWN_ROOM = 2.5;
const SPAWN_JITTER = 40;

const LIQUID = /^(water|lava|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass|powder_snow)$/;
const UNSAFE_GROUND =
  /_log$|_mushroom_block$|^(cactus|magma_block|campfire|pointed_dripstone|lily_pad|bamboo)$/;
const UNSAFE_GROWTH = /^(fire|sweet_berry_bush|cobweb)$/;

/** Opens a saved world's overworld, read-only. Without a level.dat, the seed picks the spawn. */
export async function openSavedTerrain(folder: string, seed: number): Promise<Terrain> {
  const found = REGION_FOLDERS.map((name) => path.join(folder, name)).find((name) => existsSync(name));
  if (!found) throw new InputError(`${folder} is not a saved world: it has no region folder.`);
  let regions: RegionFolder;
  try {
    regions = new RegionFolder(found);
  } catch (error) {
    throw new InputError(`Cannot read ${found}: ${(error as Error).message}.`, { cause: error });
  }
  return new SavedTerrain(folder, regions, await readLevelSpawn(folder), seed);
}

interface Level {
  readonly Data?: { SpawnX?: number; SpawnZ?: number; spawn?: { pos?: number[] } };
}

async function readLevelSpawn(folder: string): Promise<Spot | null> {
  const file = path.join(folder, 'level.dat');
  if (!existsSync(file)) return null;
  try {
    const { Data: level } = nbt.simplify((await nbt.parse(await readFile(file), 'big')).parsed) as Level;
    const [x = level?.SpawnX, , z = level?.SpawnZ] = level?.spawn?.pos ?? [];
    return x === undefined || z === undefined ? null : { x, z };
  } catch (error) {
    throw new InputError(`${file} is damaged or unreadable; the world also loads without it.`, {
      cause: error,
    });
  }
}

class SavedTerrain implements Terrain {
  readonly spawn: Position;
  /** Chunks that were looked at before their column was asked for. */
  private readonly surveyed = new Map<number, Cells | null>();

  constructor(
    private readonly folder: string,
    private readonly regions: RegionFolder,
    levelSpawn: Spot | null,
    seed: number,
  ) {
    const start =
      levelSpawn && this.contains(levelSpawn.x, levelSpawn.z) ? levelSpawn : this.nearMiddle(seed);
    const spots = disc(start, SPAWN_SEARCH);
    const spot = spots.find((centre) => this.isOpen(centre)) ?? spots.find(({ x, z }) => this.isDry(x, z));
    if (!spot)
      throw new InputError(
        `The saved world ${folder} has no dry ground to spawn on near ${start.x}, ${start.z}.`,
      );
    this.spawn = { ...spot, y: this.surface(spot.x, spot.z) };
  }

  contains(x: number, z: number): boolean {
    return this.survey(x, z) !== null;
  }

  /** Leaves are not ground, and the top of water is. */
  surface(x: number, z: number): number {
    const cells = this.survey(x, z);
    for (let y = MAX_Y; cells && y >= MIN_Y; y--) {
      const state = cells[cellIndex(x, y, z)] ?? AIR;
      if (state === AIR) continue;
      const name = nameOf(state);
      if (LIQUID.test(name) || (isSolid(state) && !name.endsWith('_leaves'))) return y + 1;
    }
    return MIN_Y;
  }

  isDry(x: number, z: number): boolean {
    const y = this.surface(x, z);
    const [ground = AIR, feet = AIR, head = AIR] = [-1, 0, 1].map(
      (rise) => this.survey(x, z)?.[cellIndex(x, y + rise, z)],
    );
    const isFirm = isSolid(ground) && !UNSAFE_GROUND.test(nameOf(ground));
    return isFirm && !isSolid(feet) && !isSolid(head) && !UNSAFE_GROWTH.test(nameOf(feet));
  }

  /** Saved land stays as the game made it. */
  level(): void {}

  cells(chunkX: number, chunkZ: number): Cells | null {
    const cells = this.survey(chunkX * 16, chunkZ * 16);
    this.surveyed.delete(chunkKey(chunkX, chunkZ));
    return cells;
  }

  private survey(x: number, z: number): Cells | null {
    const key = chunkKey(x >> 4, z >> 4);
    let cells = this.surveyed.get(key);
    if (cells === undefined) this.surveyed.set(key, (cells = this.regions.read(x >> 4, z >> 4)));
    return cells;
  }

  private isOpen(centre: Spot): boolean {
    if (!this.isDry(centre.x, centre.z)) return false;
    const y = this.surface(centre.x, centre.z);
    return disc(centre, SPAWN_ROOM).every(
      ({ x, z }) => this.isDry(x, z) && Math.abs(this.surface(x, z) - y) <= 1,
    );
  }

  /** Somewhere in the middle half of the finished land. */
  private nearMiddle(seed: number): Spot {
    const chunk = this.finishedChunk();
    const random = seededRandom(seed, 'spawn');
    const extent = (dx: number, dz: number): number => {
      let steps = 0;
      const next = (): boolean =>
        this.contains((chunk.x + dx * (steps + 1)) * 16, (chunk.z + dz * (steps + 1)) * 16);
      while (steps < MIDDLE_SEARCH && next()) steps++;
      return steps;
    };
    const pick = (start: number, before: number, after: number): number => {
      const jitter = Math.min(SPAWN_JITTER, (before + after + 1) * 4);
      return start * 16 + 8 + (after - before) * 8 + between(random, -jitter, jitter);
    };
    return { x: pick(chunk.x, extent(-1, 0), extent(1, 0)), z: pick(chunk.z, extent(0, -1), extent(0, 1)) };
  }

  private finishedChunk(): Spot {
    for (const region of middleFirst(this.regions.positions).slice(0, REGIONS_SEARCHED)) {
      const chunk = middleFirst(this.regions.chunksIn(region)).find(({ x, z }) =>
        this.contains(x * 16, z * 16),
      );
      if (chunk) return chunk;
    }
    throw new InputError(
      `The saved world ${this.folder} cannot be loaded: ${this.regions.lastFault ?? 'it has no finished chunks'}.`,
    );
  }
}

function middleFirst(spots: readonly Spot[]): Spot[] {
  const median = (axis: 'x' | 'z'): number =>
    spots.map((spot) => spot[axis]).toSorted((a, b) => a - b)[spots.length >> 1] ?? 0;
  const [x, z] = [median('x'), median('z')];
  return spots.toSorted((a, b) => Math.hypot(a.x - x, a.z - z) - Math.hypot(b.x - x, b.z - z));
}
