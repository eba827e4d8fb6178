import type { Random } from '../../domain/random.js';
import type { RiverPlan } from './scenario.js';

export interface Spot {
  readonly x: number;
  readonly z: number;
}

const MEANDER = 6;
const MEANDER_LENGTH = 18;

/** A number within a range. */
export function within(random: Random, [least, most]: readonly [number, number]): number {
  return least + random() * (most - least);
}

/** The course of a river that winds across the whole world, past the origin. */
export class River {
  private readonly cos: number;
  private readonly sin: number;
  private readonly distance: number;
  private readonly bend: number;

  /** `heading` is the direction, in radians, that bearings count from. */
  constructor(
    readonly plan: RiverPlan,
    heading: number,
    random: Random,
  ) {
    const angle = heading + (within(random, plan.bearing) * Math.PI) / 180;
    [this.cos, this.sin] = [Math.cos(angle), Math.sin(angle)];
    this.distance = within(random, plan.distance);
    this.bend = within(random, [MEANDER / 2, MEANDER]) * (random() < 0.5 ? -1 : 1);
  }

  /** Blocks from the water's edge. Negative in the water. */
  shoreDistance(x: number, z: number): number {
    const across = x * this.cos + z * this.sin;
    const along = z * this.cos - x * this.sin;
    return Math.abs(across - this.middle(along)) - this.plan.width / 2;
  }

  /** A spot on the bank that faces the origin, `along` blocks downstream of the nearest one. */
  bank(along: number): Spot {
    const across = this.middle(along) - this.plan.width / 2;
    return {
      x: Math.round(across * this.cos - along * this.sin),
      z: Math.round(across * this.sin + along * this.cos),
    };
  }

  private middle(along: number): number {
    return this.distance + this.plan.width / 2 + this.bend * Math.sin(along / MEANDER_LENGTH);
  }
}
