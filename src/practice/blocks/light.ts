import type { Position } from '../../domain/position.js';
import { blockLight, lightingOf, MAX_LIGHT, walkLight, type Lighting } from '../../rules/light.js';
import { gameData } from '../game-data.js';
import { chunkKey, MAX_Y, MIN_Y } from '../world/column.js';
import { cellOf } from './directions.js';
import type { BlockState } from './states.js';
import type { Terrain } from './terrain.js';

const UNMEASURED = -32768;
const lightings = new Map<BlockState, Lighting>();

function lightingOfState(state: BlockState): Lighting {
  let lighting = lightings.get(state);
  if (!lighting) {
    const type = gameData.blocksByName[state.name] ?? { name: state.name, emitLight: 0, filterLight: 0 };
    lightings.set(state, (lighting = lightingOf(type, state.properties.lit)));
  }
  return lighting;
}

/** Light levels, worked out for a cell when it is asked about, so that a world without monsters pays nothing. */
export class Light {
  private readonly skylines = new Map<number, Int16Array>();
  private readonly lightingAt = (x: number, y: number, z: number): Lighting =>
    lightingOfState(this.terrain.at(x, y, z));

  constructor(private readonly terrain: Terrain) {}

  /** The height of the lowest cell that has the whole sky above it. */
  skyline(x: number, z: number): number {
    const key = chunkKey(x >> 4, z >> 4);
    let heights = this.skylines.get(key);
    if (!heights) this.skylines.set(key, (heights = new Int16Array(256).fill(UNMEASURED)));
    const place = ((z & 15) << 4) | (x & 15);
    const known = heights[place] ?? UNMEASURED;
    if (known !== UNMEASURED) return known;
    let y = Math.min(MAX_Y, this.terrain.ceiling(x, z));
    while (y >= MIN_Y && !this.lightingAt(x, y, z).dims) y -= 1;
    return (heights[place] = y + 1);
  }

  /** Call it when a block has changed. */
  forget({ x, z }: Position): void {
    const heights = this.skylines.get(chunkKey(x >> 4, z >> 4));
    if (heights) heights[((z & 15) << 4) | (x & 15)] = UNMEASURED;
  }

  /** At noon. */
  sky(position: Position): number {
    let level = 0;
    walkLight(this.lightingAt, cellOf(position), MAX_LIGHT, (x, y, z, steps) => {
      if (y >= this.skyline(x, z)) level = MAX_LIGHT - steps;
      return level > 0;
    });
    return level;
  }

  block(position: Position, enough?: number): number {
    return blockLight(this.lightingAt, cellOf(position), enough);
  }
}
