import type { Position } from '../../domain/position.js';
import { SIDES } from '../terrain/cell.js';
import type { Buildings } from './buildings.js';
import { keyOf } from './placed-blocks.js';
import type { Surroundings } from './surroundings.js';

/** An animal that can walk over more ground than this, 40 by 40 blocks, is free. */
const MAX_PEN_AREA = 1600;
/** Fewer built blocks round it than this, and it is only stuck in a hole. */
const MIN_FENCING = 4;
const MAX_DROP = 4;

/** Finds out whether an animal is shut in, by walking every way that it could. */
export class Pens {
  private readonly verdicts = new Map<number, boolean>();

  constructor(
    private readonly world: Surroundings,
    private readonly buildings: Buildings,
  ) {}

  isPenned(feet: Position): boolean {
    const start = this.footing(feet);
    return start !== null && (this.verdicts.get(keyOf(start.x, start.y, start.z)) ?? this.walk(start));
  }

  forget(): void {
    this.verdicts.clear();
  }

  /** A small animal pressed against a fence has its centre in the fence's block, so the nearer sides count too. */
  private footing(feet: Position): Position | null {
    const [x, y, z] = [Math.floor(feet.x), Math.floor(feet.y), Math.floor(feet.z)];
    const [nearX, nearZ] = [feet.x - x < 0.5 ? x - 1 : x + 1, feet.z - z < 0.5 ? z - 1 : z + 1];
    for (const [atX, atZ] of [
      [x, z],
      [nearX, z],
      [x, nearZ],
      [nearX, nearZ],
    ] as const) {
      for (let atY = y + 1; atY >= y - MAX_DROP; atY--)
        if (this.canStand(atX, atY, atZ)) return { x: atX, y: atY, z: atZ };
    }
    return null;
  }

  /** Steps go one block up or down and no further, so that all the ground reached shares one verdict. */
  private walk(start: Position): boolean {
    const ground = new Map([[keyOf(start.x, start.y, start.z), start]]);
    let fencing = 0;
    let known: boolean | undefined;
    for (const [key, { x, y, z }] of ground) {
      known = this.verdicts.get(key);
      if (known !== undefined || ground.size > MAX_PEN_AREA) break;
      for (const [dx, dz] of SIDES) {
        const step = this.stepTo(x, y, z, x + dx, z + dz);
        if (step !== null) ground.set(keyOf(x + dx, step, z + dz), { x: x + dx, y: step, z: z + dz });
        else if (this.buildings.isWork(x + dx, y, z + dz) || this.buildings.isWork(x + dx, y + 1, z + dz))
          fencing++;
      }
    }
    const penned = known ?? (ground.size <= MAX_PEN_AREA && fencing >= MIN_FENCING);
    for (const key of ground.keys()) this.verdicts.set(key, penned);
    return penned;
  }

  private stepTo(x: number, y: number, z: number, toX: number, toZ: number): number | null {
    if (this.canStand(toX, y, toZ)) return y;
    if (this.canStand(toX, y + 1, toZ) && this.isClear(x, y + 2, z)) return y + 1;
    return this.canStand(toX, y - 1, toZ) && this.isClear(toX, y + 1, toZ) ? y - 1 : null;
  }

  private canStand(x: number, y: number, z: number): boolean {
    const floor = this.world.at(x, y - 1, z);
    return (
      (floor.solid || floor.kind === 'liquid') &&
      !floor.barrier &&
      this.isClear(x, y, z) &&
      this.isClear(x, y + 1, z)
    );
  }

  private isClear(x: number, y: number, z: number): boolean {
    const { solid, barrier, kind } = this.world.at(x, y, z);
    return !solid && !barrier && kind !== 'liquid';
  }
}
