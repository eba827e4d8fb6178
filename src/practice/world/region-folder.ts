import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'node:zlib';
import { NbtRegion } from 'deepslate/nbt';
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';
import { AIR, blockNamed, stateOf, type Properties } from './block-states.js';
import { cellIndex, emptyCells, MAX_Y, MIN_Y, type Cells } from './column.js';
import type { Spot } from './river.js';

const MAX_CHUNK_BYTES = 32_000_000;
const RENAMED: ReadonlyMap<string, string> = new Map([
  ['grass', 'short_grass'],
  ['iron_chain', 'chain'],
]);

interface SavedBlock {
  readonly Name: string;
  readonly Properties?: Properties;
}

interface SavedSection {
  readonly Y: number;
  /** `data` has each 64-bit word as its high and low halves. */
  readonly block_states?: { palette: SavedBlock[]; data?: [number, number][] };
}

interface SavedChunk {
  readonly Status?: string;
  /** Wraps everything in chunks from before 1.18. */
  readonly Level?: unknown;
  readonly sections?: SavedSection[];
}

/** The Anvil region files of a saved world. Each is read whole when first needed, and never opened for writing. */
export class RegionFolder {
  /** Why the latest chunk that could not be read was left out of the world. */
  lastFault: string | null = null;
  /** In regions. */
  readonly positions: readonly Spot[];
  private readonly regions = new Map<string, NbtRegion | null>();
  private readonly states = new Map<string, number>();

  constructor(private readonly folder: string) {
    this.positions = readdirSync(folder).flatMap((file) => {
      const [, x, z] = /^r\.(-?\d+)\.(-?\d+)\.mca$/.exec(file) ?? [];
      return x && z ? [{ x: Number(x), z: Number(z) }] : [];
    });
  }

  /** The chunks that a region has, finished or not, in world chunk coordinates. */
  chunksIn({ x, z }: Spot): Spot[] {
    return this.region(x, z)?.map((chunk) => ({ x: x * 32 + chunk.x, z: z * 32 + chunk.z })) ?? [];
  }

  /** Null for a chunk that is missing, unfinished or unreadable. */
  read(chunkX: number, chunkZ: number): Cells | null {
    const stored = this.region(chunkX >> 5, chunkZ >> 5)?.findChunk(chunkX, chunkZ);
    if (!stored) return null;
    try {
      const raw = Buffer.from(stored.getRaw());
      const bytes =
        stored.getCompression() === 'none' ? raw : unzipSync(raw, { maxOutputLength: MAX_CHUNK_BYTES });
      const chunk = nbt.simplify(nbt.parseUncompressed(bytes)) as SavedChunk;
      if (chunk.Level) this.lastFault = 'it was saved before Minecraft 1.18';
      if (chunk.Status?.replace('minecraft:', '') !== 'full') return null;
      const cells = emptyCells();
      for (const section of chunk.sections ?? []) this.unpack(section, cells);
      return cells;
    } catch (error) {
      this.lastFault = `its chunks are damaged, or not compressed with deflate (${(error as Error).message})`;
      return null;
    }
  }

  private region(x: number, z: number): NbtRegion | null {
    const file = `r.${x}.${z}.mca`;
    let region = this.regions.get(file);
    if (region === undefined) {
      try {
        const bytes = readFileSync(path.join(this.folder, file));
        // The game leaves empty region files behind.
        region = bytes.length === 0 ? null : NbtRegion.read(bytes);
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (code !== 'ENOENT') this.lastFault = `${file} cannot be read (${message})`;
        region = null;
      }
      this.regions.set(file, region);
    }
    return region;
  }

  private unpack({ Y, block_states: blocks }: SavedSection, cells: Cells): void {
    if (!blocks || Y * 16 < MIN_Y || Y * 16 > MAX_Y) return;
    const palette = blocks.palette.map((block) => this.stateOf(block));
    const section = cells.subarray(cellIndex(0, Y * 16, 0), cellIndex(0, Y * 16 + 16, 0));
    section.fill(palette[0] ?? AIR);
    const bits = Math.max(4, Math.ceil(Math.log2(palette.length)));
    let cell = 0;
    for (const word of blocks.data ?? []) {
      const [high, low] = [word[0], word[1]];
      for (let shift = 0; shift + bits <= 64 && cell < section.length; shift += bits) {
        const rest =
          shift >= 32 ? high >>> (shift - 32) : (low >>> shift) | (shift > 0 ? high << (32 - shift) : 0);
        section[cell++] = palette[rest & ((1 << bits) - 1)] ?? AIR;
      }
    }
  }

  private stateOf(block: SavedBlock): number {
    const key = JSON.stringify(block);
    let state = this.states.get(key);
    if (state === undefined) {
      const saved = block.Name.replace('minecraft:', '');
      const name = RENAMED.get(saved) ?? saved;
      state = blockNamed(name) ? stateOf(name, block.Properties) : standIn(name);
      this.states.set(key, state);
    }
    return state;
  }
}

/** A block from a later version, or from a mod, becomes air if it can be walked through, and otherwise stone. */
function standIn(name: string): number {
  const newest = minecraftData(minecraftData.supportedVersions.pc.at(-1) ?? '');
  return newest.blocksByName[name]?.boundingBox === 'empty' ? AIR : stateOf('stone');
}
