import { cellsOf, contains, grown } from '../domain/box.js';
import { DIRECTIONS, toward } from '../domain/compass.js';
import type { Position } from '../domain/position.js';
import { Layout } from './layout.js';
import { isVacant } from './matching.js';

const WALKED_THROUGH = /^(?!iron_).*_(door|fence_gate|carpet|sign|banner|plate|button)$|^ladder$|torch$/;

/** Tells whether a body that comes from outside can still get next to a cell once the plan is built. */
export function openAirOf(plan: Layout): (cell: Position) => boolean {
  const around = new Layout(grown(plan.box, 1, 0, 1), []);
  const isFree = (cell: Position): boolean => {
    const wanted = plan.at(cell);
    return !wanted || isVacant(wanted) || WALKED_THROUGH.test(wanted.name);
  };
  const { min, max } = around.box;
  const open = [...cellsOf({ min: { ...min, y: max.y }, max })];
  const stands = new Set(open.map((feet) => around.indexOf(feet)));
  for (let feet; (feet = open.pop());) {
    for (const side of DIRECTIONS) {
      const next = toward(feet, side);
      // What lies under the building is ground.
      if (next.y === min.y || !contains(around.box, next) || stands.has(around.indexOf(next))) continue;
      if (!isFree(next) || !isFree(toward(next, 'up'))) continue;
      stands.add(around.indexOf(next));
      open.push(next);
    }
  }
  const holdsBody = (cell: Position): boolean =>
    stands.has(around.indexOf(cell)) || stands.has(around.indexOf(toward(cell, 'down')));
  return (cell) => DIRECTIONS.some((side) => holdsBody(toward(cell, side)));
}
