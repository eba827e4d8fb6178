import { describePosition, type Position } from '../../domain/position.js';
import { AIR } from './block-states.js';
import { cellIndex, chunkKey, MAX_Y, MIN_Y, type Cells } from './column.js';
import { SCENARIO_LIMITS } from './scenario.js';
import { ScenarioFault, type Terrain } from './terrain.js';

const BUILT = 1 << 16;

/** The blocks that a scenario puts on top of its terrain, kept by chunk until a column is asked for. */
export class Canvas {
  private readonly chunks = new Map<number, Map<number, number>>();
  private strokes = 0;

  constructor(readonly terrain: Terrain) {}

  set({ x, y, z }: Position, state: number, built = false): void {
    if (!this.terrain.contains(x, z) || y < MIN_Y || y > MAX_Y) {
      throw new ScenarioFault(`the block at ${describePosition({ x, y, z })} lies outside the world`);
    }
    if (++this.strokes > SCENARIO_LIMITS.blocks) {
      throw new ScenarioFault(`it places more than the limit of ${SCENARIO_LIMITS.blocks} blocks`);
    }
    const key = chunkKey(x >> 4, z >> 4);
    let chunk = this.chunks.get(key);
    if (!chunk) this.chunks.set(key, (chunk = new Map()));
    chunk.set(cellIndex(x, y, z), built && state !== AIR ? state | BUILT : state);
  }

  /** Undefined where the terrain shows through. */
  get(position: Position): number | undefined {
    const entry = this.entry(position);
    return entry === undefined ? undefined : entry & ~BUILT;
  }

  isBuilt({ x, y, z }: Position): boolean {
    return (this.entry({ x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }) ?? 0) >= BUILT;
  }

  paint(chunkX: number, chunkZ: number, cells: Cells): Cells {
    for (const [cell, entry] of this.chunks.get(chunkKey(chunkX, chunkZ)) ?? []) cells[cell] = entry & ~BUILT;
    return cells;
  }

  private entry({ x, y, z }: Position): number | undefined {
    return this.chunks.get(chunkKey(x >> 4, z >> 4))?.get(cellIndex(x, y, z));
  }
}
