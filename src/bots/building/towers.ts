import { cellsOf, grown } from '../../domain/box.js';
import type { Position } from '../../domain/position.js';
import { keyOf } from '../terrain/cell.js';

/** Steps up a roof do not touch, and are yet one way up. */
const GAP = 2;

/** Scaffolding that belongs together, each lot from the top down. */
function towersOf(cells: readonly Position[]): Position[][] {
  const left = new Map(cells.map((cell) => [keyOf(cell), cell]));
  const towers: Position[][] = [];
  for (const [key, first] of left) {
    const tower = [first];
    left.delete(key);
    for (const cell of tower)
      for (const next of cellsOf(grown({ min: cell, max: cell }, GAP)))
        if (left.delete(keyOf(next))) tower.push(next);
    // The far end of a bridge goes first.
    towers.push(tower.toReversed().sort((a, b) => b.y - a.y));
  }
  return towers;
}

/**
 * The tower to take down next. One that has been `begun` on is finished first, and one that stands on the building
 * goes before the one that leads up to it.
 */
export function nextTower(cells: readonly Position[], begun: readonly Position[]): Position[] {
  const keys = new Set(begun.map(keyOf));
  const footOf = (tower: Position[]): number => tower.at(-1)?.y ?? 0;
  const towers = towersOf(cells).sort((a, b) => footOf(b) - footOf(a));
  return towers.find((tower) => tower.some((cell) => keys.has(keyOf(cell)))) ?? towers[0] ?? [];
}
