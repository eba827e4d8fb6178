import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import type { Position } from '../../domain/position.js';
import { seededRandom, type Random } from '../../domain/random.js';
import { stateOf } from './block-states.js';
import { cellIndex, emptyCells, MIN_Y, type Cells } from './column.js';
import { oreLayer } from './ores.js';
import type { River } from './river.js';
import type { Scenario } from './scenario.js';
import type { Terrain } from './terrain.js';

/** The surface of flat terrain. */
const PLAIN = 64;
/** The surface of a river, and of the sand beside it. */
const SHORE = 63;
const BEACH_WIDTH = 2.5;
const VALLEY_WIDTH = 16;
const LEVELLING_SLOPE = 0.5;
const SPAWN_CLEARING = 6;

const BEDROCK = stateOf('bedrock');
const DEEPSLATE = stateOf('deepslate');
const STONE = stateOf('stone');
const DIRT = stateOf('dirt');
const GRASS = stateOf('grass_block');
const SAND = stateOf('sand');
const WATER = stateOf('water');

interface Terrace extends Position {
  readonly radius: number;
}

/** Flat land or gentle hills, in a square of chunks round the origin. */
export class GeneratedTerrain implements Terrain {
  readonly spawn: Position;
  private readonly firstChunk: number;
  private readonly size: number;
  private readonly noise: NoiseFunction2D | null;
  private readonly terraces: Terrace[] = [];
  private readonly layOres: (cells: Cells, random: Random) => void;
  private readonly plants: { state: number; share: number }[];

  constructor(
    { terrain, ores = [], plants = [] }: Scenario,
    private readonly river: River | null,
    private readonly seed: number,
  ) {
    this.size = terrain?.size ?? 4;
    this.firstChunk = -Math.floor(this.size / 2);
    this.noise = terrain?.kind === 'hills' ? createNoise2D(seededRandom(seed, 'hills')) : null;
    this.layOres = oreLayer(ores);
    this.plants = plants.map(({ block, share }) => ({ state: stateOf(block.name, block.properties), share }));
    this.level(0, 0, SPAWN_CLEARING);
    this.spawn = { x: 0, y: this.surface(0, 0), z: 0 };
  }

  contains(x: number, z: number): boolean {
    const [across, down] = [(x >> 4) - this.firstChunk, (z >> 4) - this.firstChunk];
    return across >= 0 && across < this.size && down >= 0 && down < this.size;
  }

  surface(x: number, z: number): number {
    const shore = this.shoreDistance(x, z);
    if (shore < 0) return SHORE - Math.min(3, Math.ceil(-shore));
    if (shore < BEACH_WIDTH) return SHORE;
    const hills = this.noise
      ? PLAIN + 4 + 4 * this.noise(x / 90, z / 90) + this.noise(x / 28 + 100, z / 28)
      : PLAIN;
    let height = SHORE + (hills - SHORE) * Math.min(1, (shore - BEACH_WIDTH) / VALLEY_WIDTH);
    for (const terrace of this.terraces) {
      const slack = Math.max(0, reach(terrace, x, z)) * LEVELLING_SLOPE;
      height = Math.min(terrace.y + slack, Math.max(terrace.y - slack, height));
    }
    return Math.round(Math.min(height, SHORE + shore - BEACH_WIDTH + 0.4));
  }

  isDry(x: number, z: number): boolean {
    return this.contains(x, z) && this.shoreDistance(x, z) >= BEACH_WIDTH;
  }

  /** The terrace lies where slopes can join it to the river's bank and to the terraces before it. */
  level(x: number, z: number, radius: number): void {
    const climb = (gap: number): number => Math.floor(Math.max(0, gap - radius) * LEVELLING_SLOPE);
    let y = Math.min(this.surface(x, z), SHORE + climb(this.shoreDistance(x, z) - BEACH_WIDTH));
    for (const other of this.terraces) {
      const slack = climb(reach(other, x, z));
      y = Math.min(other.y + slack, Math.max(other.y - slack, y));
    }
    this.terraces.push({ x, y: this.noise ? y : PLAIN, z, radius });
  }

  cells(chunkX: number, chunkZ: number): Cells | null {
    if (!this.contains(chunkX * 16, chunkZ * 16)) return null;
    const random = seededRandom(this.seed, `chunk ${chunkX} ${chunkZ}`);
    const cells = emptyCells();
    const rockTop = SHORE - 8;
    cells.fill(BEDROCK, 0, cellIndex(0, MIN_Y + 1, 0));
    cells.fill(DEEPSLATE, cellIndex(0, MIN_Y + 1, 0), cellIndex(0, 0, 0));
    cells.fill(STONE, cellIndex(0, 0, 0), cellIndex(0, rockTop, 0));
    for (let z = chunkZ * 16; z < chunkZ * 16 + 16; z++) {
      for (let x = chunkX * 16; x < chunkX * 16 + 16; x++) {
        const surface = this.surface(x, z);
        const isSandy = this.shoreDistance(x, z) < BEACH_WIDTH;
        const soil = surface - (this.noise && this.noise(z / 12, x / 12) > 0 ? 5 : 4);
        for (let y = rockTop; y < Math.max(surface, SHORE); y++) {
          cells[cellIndex(x, y, z)] = y >= surface ? WATER : y < soil ? STONE : isSandy ? SAND : DIRT;
        }
        if (isSandy) continue;
        cells[cellIndex(x, surface - 1, z)] = GRASS;
        cells[cellIndex(x, surface, z)] = this.plantAt(x, z, random());
      }
    }
    this.layOres(cells, random);
    return cells;
  }

  private plantAt(x: number, z: number, roll: number): number {
    let total = 0;
    const plant = this.plants.find(({ share }) => roll < (total += share));
    return plant && this.terraces.every((terrace) => reach(terrace, x, z) > 0) ? plant.state : 0;
  }

  private shoreDistance(x: number, z: number): number {
    return this.river?.shoreDistance(x, z) ?? Infinity;
  }
}

/** Blocks beyond the terrace's rim. */
function reach(terrace: Terrace, x: number, z: number): number {
  return Math.sqrt((x - terrace.x) ** 2 + (z - terrace.z) ** 2) - terrace.radius;
}
