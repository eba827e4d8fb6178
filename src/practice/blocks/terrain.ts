import type { PCChunk } from 'prismarine-chunk';
import vec3 from 'vec3';
import type { Position } from '../../domain/position.js';
import { encode, varInt } from '../net/packets.js';
import { chunkKey, MAX_Y, MIN_Y } from '../world/column.js';
import type { World } from '../world/world.js';
import { disguisedChunk } from './anti-xray.js';
import { AIR, BARRIER, stateById, type BlockState } from './states.js';

/** 4,096 blocks, then blocks and biomes each as a palette of one value with no data. */
const BARRIER_SECTION = Buffer.from([0x10, 0, 0, ...varInt(BARRIER.id), 0, 0, 0, 0]);
const BARRIER_COLUMN = Buffer.concat(Array.from({ length: (MAX_Y + 1 - MIN_Y) / 16 }, () => BARRIER_SECTION));
const NO_LIGHT = {
  skyLight: [],
  blockLight: [],
  skyLightMask: [],
  blockLightMask: [],
  emptySkyLightMask: [],
  emptyBlockLightMask: [],
};

/** The world's blocks. Beyond the edge of a finite world everything is barrier, for server and client alike. */
export class Terrain {
  onChange: ((position: Position) => void) | undefined;
  private readonly columns = new Map<number, PCChunk | null>();
  private readonly packets = new Map<number, Buffer>();
  private readonly cursor = new vec3.Vec3(0, 0, 0);

  constructor(private readonly world: World) {}

  /** Takes whole numbers. */
  at(x: number, y: number, z: number): BlockState {
    if (y < MIN_Y || y > MAX_Y) return AIR;
    const column = this.column(x >> 4, z >> 4);
    return column ? stateById(column.getBlockStateId(this.cursor.set(x & 15, y, z & 15))) : BARRIER;
  }

  get({ x, y, z }: Position): BlockState {
    return this.at(Math.floor(x), Math.floor(y), Math.floor(z));
  }

  /** False outside the world. Nobody is told: see `setBlock`. */
  put({ x, y, z }: Position, state: BlockState): boolean {
    const column = this.column(x >> 4, z >> 4);
    if (!column || y < MIN_Y || y > MAX_Y) return false;
    column.setBlockStateId(this.cursor.set(x & 15, y, z & 15), state.id);
    this.packets.delete(chunkKey(x >> 4, z >> 4));
    // What is laid bare may lie in the next chunk.
    if (this.world.antiXray)
      for (const [dx, dz] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as const)
        this.packets.delete(chunkKey((x + dx) >> 4, (z + dz) >> 4));
    this.onChange?.({ x, y, z });
    return true;
  }

  /** A height above which the column has only air. */
  ceiling(x: number, z: number): number {
    const column = this.column(x >> 4, z >> 4) as { sections: { isEmpty(): boolean }[] } | null;
    return column ? MIN_Y + 15 + 16 * column.sections.findLastIndex((section) => !section.isEmpty()) : MAX_Y;
  }

  /** The height of the first cell that has nothing solid or liquid in or above it. */
  surface(x: number, z: number): number {
    let y = MAX_Y;
    while (y >= MIN_Y && this.at(x, y, z).boxes.length === 0 && !this.at(x, y, z).fluid) y -= 1;
    return y + 1;
  }

  packet(x: number, z: number): Buffer {
    let packet = this.packets.get(chunkKey(x, z));
    if (!packet) {
      const column = this.column(x, z);
      const { antiXray = 'off' } = this.world;
      const disguised =
        column && antiXray !== 'off'
          ? disguisedChunk(this, antiXray, x, z, this.ceiling(x * 16, z * 16))
          : null;
      packet = encode('map_chunk', {
        x,
        z,
        heightmaps: { type: 'compound', name: '', value: {} },
        chunkData: disguised ?? column?.dump() ?? BARRIER_COLUMN,
        blockEntities: [],
        ...((column?.dumpLight() as object | undefined) ?? NO_LIGHT),
      });
      this.packets.set(chunkKey(x, z), packet);
    }
    return packet;
  }

  private column(x: number, z: number): PCChunk | null {
    let column = this.columns.get(chunkKey(x, z));
    if (column === undefined) this.columns.set(chunkKey(x, z), (column = this.world.column(x, z)));
    return column;
  }
}
