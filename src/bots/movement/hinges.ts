import type { Position } from '../../domain/position.js';
import type { BlockKind } from '../terrain/block-kind.js';
import type { Terrain } from '../terrain/terrain.js';

/** A body in the middle of a cell keeps this far from its sides, clear of a door's panel, and steps over as much. */
const CLEARANCE = 0.2;

interface Span {
  readonly low: Position;
  readonly high: Position;
}

/** The cells that a body sweeps between two steps: up first, then across, then down. */
function spansOf(from: Position, to: Position): Span[] {
  const y = Math.max(from.y, to.y);
  const corners = [from, { ...from, y }, { ...to, y }, to];
  return corners.slice(1).map((b, index) => {
    const a = corners[index] ?? b;
    return {
      low: { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), z: Math.min(a.z, b.z) },
      high: { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y) + 1, z: Math.max(a.z, b.z) },
    };
  });
}

/** Whether the block would be in the way at `cell`, whatever the game calls open or shut. */
export function bars({ block }: BlockKind, cell: Position, from: Position, to: Position): boolean {
  return spansOf(from, to).some(({ low, high }) => {
    const overlaps = (axis: keyof Position, start: number, end: number): boolean =>
      cell[axis] + end > low[axis] + CLEARANCE && cell[axis] + start < high[axis] + 1 - CLEARANCE;
    return block.shapes.some(
      ([x0, y0, z0, x1, y1, z1]) => overlaps('x', x0, x1) && overlaps('y', y0, y1) && overlaps('z', z0, z1),
    );
  });
}

/** The doors, gates and trapdoors that a body passes between two steps. A door is named by its lower half. */
export function hingesBetween(terrain: Terrain, from: Position, to: Position): Position[] {
  const found: Position[] = [];
  const top = Math.max(from.y, to.y) + 1;
  for (const { x, y: foot, z } of [from, to]) {
    for (let y = foot; y <= top; y++) {
      const { hinged, properties } = terrain.at(x, y, z);
      const cell = { x, y: properties.half === 'upper' ? y - 1 : y, z };
      if (hinged && !found.some((other) => other.x === x && other.y === cell.y && other.z === z))
        found.push(cell);
    }
  }
  return found;
}

/** How many of them must be swung for the step. Infinity when one is in the way however it stands. */
export function swingsBetween(terrain: Terrain, from: Position, to: Position): number {
  let swings = 0;
  for (const cell of hingesBetween(terrain, from, to)) {
    const kind = terrain.kindOf(cell);
    const swung = terrain.kinds.swung(kind);
    // Whoever has climbed into a hatch has it open, and cannot shut it to get past its panel.
    const isHatch = kind.trapdoor && leavesHatch(terrain, cell, from, to);
    const opened = kind.properties.open === true ? kind : swung;
    if (isHatch && opened && bars(opened, cell, from, to)) return Infinity;
    if (!bars(kind, cell, from, to)) continue;
    if (!swung || bars(swung, cell, from, to)) return Infinity;
    swings += 1;
  }
  return swings;
}

function leavesHatch(terrain: Terrain, { x, y, z }: Position, from: Position, to: Position): boolean {
  return from.x === x && from.y === y && from.z === z && to.y === y && terrain.isRung(x, y, z);
}
