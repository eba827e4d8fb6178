import { distance, type Position } from '../../domain/position.js';
import { centreOf, feetCell, flatDistance } from '../terrain/cell.js';
import { sightline } from '../terrain/sightline.js';
import type { Terrain } from '../terrain/terrain.js';

/** Where a walk may end. */
export interface PathGoal {
  /** Where the feet would ideally be. */
  readonly centre: Position;
  /** How far from `centre` the goal may already hold, sideways and up or down. */
  readonly slack: number;
  readonly heightSlack: number;
  holds(feet: Position): boolean;
}

/** A range under one block means the cell that holds the point. */
export function near(point: Position, range: number): PathGoal {
  const cell = feetCell(point);
  const inCell = (feet: Position): boolean => distance(feetCell(feet), cell) === 0;
  return {
    centre: point,
    slack: range,
    heightSlack: range / 2,
    holds: (feet) => distance(feet, point) <= range || (range < 1 && inCell(feet)),
  };
}

export function nearAtAnyHeight(point: Position, range: number): PathGoal {
  return {
    centre: point,
    slack: range,
    heightSlack: Infinity,
    holds: (feet) => flatDistance(feet, point) <= range,
  };
}

/** In reach of the block and in sight of it, no further than `within` sideways. Never on it over a drop. */
export function reaching(terrain: Terrain, block: Position, within: number, reach?: number): PathGoal {
  const centre = centreOf(block);
  const overDrop = !terrain.at(block.x, block.y - 1, block.z).floor;
  const holds = (feet: Position): boolean => {
    if (flatDistance(feet, centre) > within) return false;
    const cell = feetCell(feet);
    const sideways = Math.abs(cell.x - block.x) + Math.abs(cell.z - block.z);
    const up = block.y - cell.y;
    if (sideways === 0 && up === -1) return !overDrop;
    // The cells of a body that is only planned may still be rock, so a neighbour counts without a look.
    if ((sideways === 1 && (up === 0 || up === 1)) || (sideways === 0 && up === 2)) return true;
    return sightline(terrain, feet, block, reach) !== null;
  };
  return { centre: { ...centre, y: block.y }, slack: 1, heightSlack: 1, holds };
}

/** A player picks up what lies within a block of their body sideways, and half a block above or below it. */
export function touching(item: Position): PathGoal {
  const holds = (feet: Position): boolean =>
    Math.abs(feet.x - item.x) < 1.15 &&
    Math.abs(feet.z - item.z) < 1.15 &&
    item.y - feet.y > -0.6 &&
    item.y - feet.y < 2.2;
  return { centre: item, slack: 1, heightSlack: 1, holds };
}
