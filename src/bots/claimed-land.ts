import type { Position } from '../domain/position.js';
import { flatDistance } from './terrain/cell.js';

/** One refusal may be lag, or a cow in the way. Each further one nearby widens what is avoided. */
const RADII = [0, 8, 16, 24];
const NEARBY = 40;
const MEMORY_TICKS = 6000;

interface Refusal {
  readonly centre: Position;
  readonly radius: number;
  readonly expires: number;
}

/** Where the server seems not to let the crew dig or build: its spawn protection, or a plugin's claims. */
export class ClaimedLand {
  private refusals: Refusal[] = [];

  note(centre: Position, now: number): void {
    this.refusals = this.refusals.filter(({ expires }) => expires > now);
    const earlier = this.refusals.filter((refusal) => flatDistance(refusal.centre, centre) < NEARBY).length;
    const radius = RADII[Math.min(earlier, RADII.length - 1)] ?? 0;
    this.refusals.push({ centre, radius, expires: now + MEMORY_TICKS });
  }

  /** From bedrock to sky. */
  covers(x: number, z: number, now: number): boolean {
    return this.refusals.some(
      ({ centre, radius, expires }) => expires > now && Math.hypot(x - centre.x, z - centre.z) < radius,
    );
  }

  /** A point `margin` blocks beyond the nearest edge. */
  wayOut({ x, y, z }: Position, margin: number, now: number): Position {
    for (let away = 1; ; away++) {
      for (let turn = 0; turn < 16; turn++) {
        const [dx, dz] = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)];
        if (this.covers(x + dx * away, z + dz * away, now)) continue;
        return { x: x + dx * (away + margin), y, z: z + dz * (away + margin) };
      }
    }
  }
}
