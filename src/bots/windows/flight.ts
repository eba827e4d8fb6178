import type { Position } from '../../domain/position.js';

/** Whether a point lies in something that stops a dropped item, or that destroys it. */
export type Matter = (point: Position) => 'air' | 'solid' | 'water' | 'deadly';

/** Mineflayer's angles, in radians: yaw 0 faces north, and a positive pitch looks up. */
export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

const HAND_HEIGHT = 1.32;
const ITEM_RADIUS = 0.125;
const ITEM_HEIGHT = 0.25;
/** Nobody can pick up a thrown item for this long. */
export const PICK_UP_DELAY_TICKS = 40;
/** A player picks up what touches their box, grown by a block sideways and half a block up and down. */
const PICK_UP_RANGE = 1.425;

/** How far inside a player's pick-up range the item is; below zero when it is outside. */
export function depthInRange(item: Position, feet: Position): number {
  const sideways = PICK_UP_RANGE - Math.max(Math.abs(item.x - feet.x), Math.abs(item.z - feet.z));
  const height = item.y - feet.y;
  // An item rests on a floor, so unlike its place on that floor its height is not in doubt.
  return height > -0.75 && height < 2.3 ? sideways : Math.min(sideways, -1);
}

export const handOf = (feet: Position): Position => ({ x: feet.x, y: feet.y + HAND_HEIGHT, z: feet.z });

/** Where an item that is thrown from `feet` lies when it can first be picked up. Null if it burns. */
export function landing(feet: Position, { yaw, pitch }: Aim, matter: Matter): Position | null {
  const forward = 0.3 * Math.cos(pitch);
  const speed = { x: -Math.sin(yaw) * forward, y: 0.3 * Math.sin(pitch) + 0.1, z: -Math.cos(yaw) * forward };
  return endOfFlight(handOf(feet), speed, matter);
}

/** The same for an item that is in the air, by vanilla's physics. */
export function endOfFlight(from: Position, velocity: Position, matter: Matter): Position | null {
  const [at, speed] = [{ ...from }, { ...velocity }];
  for (let tick = 0; tick < PICK_UP_DELAY_TICKS; tick++) {
    const around = matter(at);
    if (around === 'deadly') return null;
    speed.y = around === 'water' ? speed.y + 0.0005 : speed.y - 0.04;
    const blocked = matter({ ...at, y: at.y + speed.y + (speed.y > 0 ? ITEM_HEIGHT : 0) }) === 'solid';
    const grounded = blocked && speed.y < 0;
    // Each blocked fall starts afresh, so the item closes in on the floor over a few ticks.
    const settled = grounded && speed.y > -0.05;
    if (blocked) speed.y = 0;
    at.y += speed.y;
    for (const axis of ['x', 'z'] as const) {
      const edge = at[axis] + speed[axis] + Math.sign(speed[axis]) * ITEM_RADIUS;
      if (matter({ ...at, [axis]: edge }) === 'solid') speed[axis] = 0;
      at[axis] += speed[axis];
      speed[axis] *= grounded ? 0.588 : 0.98;
    }
    speed.y *= 0.98;
    if (settled && Math.hypot(speed.x, speed.z) < 0.01) break;
  }
  return at;
}

export interface Throw {
  readonly aim: Aim;
  /** How far the item may stray and still be picked up by the receiver alone. Below zero for a miss. */
  readonly margin: number;
}

const TURNS = [0, -0.2, 0.2, -0.45, 0.45];
const PITCHES = [-1.5, -1.2, -0.9, -0.7, -0.5, -0.3, -0.1, 0.15, 0.4];
/** The server adds a random push, mostly up or down, for which a small change of pitch stands in. */
const SCATTER = [0, -0.15, 0.15];

/** The throw that best lands on the receiver and away from the others. The thrower can walk off, if need be. */
export function bestThrow(
  feet: Position,
  receiver: Position,
  others: readonly Position[],
  matter: Matter,
): Throw {
  const towards = Math.atan2(feet.x - receiver.x, feet.z - receiver.z);
  const marginOf = (aim: Aim): number => {
    const rest = landing(feet, aim, matter);
    if (!rest) return -Infinity;
    return Math.min(depthInRange(rest, receiver), ...others.map((other) => -depthInRange(rest, other)));
  };
  const throws = TURNS.flatMap((turn) =>
    PITCHES.map((pitch) => {
      const yaw = towards + turn;
      const margin = Math.min(...SCATTER.map((error) => marginOf({ yaw, pitch: pitch + error })));
      return { aim: { yaw, pitch }, margin };
    }),
  );
  return throws.reduce((best, other) => (other.margin > best.margin ? other : best));
}
