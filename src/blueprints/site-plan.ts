import { isAir, type BlockState } from '../domain/block-state.js';
import { cellsOf, grown, type Box } from '../domain/box.js';
import { toward } from '../domain/compass.js';
import type { Position } from '../domain/position.js';
import { Layout, type Wanted } from './layout.js';
import { GROUND, isGround, isVacant, OPEN } from './matching.js';
import { heldFrom, isSecondPart } from './parts.js';

/** Room for scaffolding, round the building and over it. */
const MARGIN = 2;
const MAX_FOOTING = 12;

export const LEFT_OPEN: BlockState = { name: OPEN, properties: {} };
const FOOTING: BlockState = { name: GROUND, properties: {} };

/** What must be seen before a building in this box can be planned. */
export function surroundsOf(box: Box): Box {
  return grown(box, MARGIN, MAX_FOOTING, MARGIN);
}

/** The building where it is to stand, with its footing and the free cells round it. */
export function planSite(
  building: Layout,
  footing: boolean,
  blockAt: (cell: Position) => BlockState | undefined,
): Layout {
  const { min, max } = surroundsOf(building.box);
  const base = building.box.min.y;
  const isFirm = (cell: Position): boolean => isGround(blockAt(cell) ?? FOOTING);
  const groundAt = ({ x, z }: Position): number => {
    let y = base - 1;
    while (y >= min.y && !isFirm({ x, y, z })) y -= 1;
    return y;
  };
  let lowest = base - 1;
  for (const column of cellsOf({ min, max: { ...max, y: min.y } }))
    lowest = Math.min(lowest, groundAt(column));
  return Layout.of({ min: { ...min, y: Math.max(min.y, lowest) }, max }, (cell) => {
    const drawn = building.at(cell);
    if (drawn || isFirm(cell)) return drawn;
    const load = footing && cell.y < base && building.at({ ...cell, y: base });
    const ground = load && !isAir(load) ? groundAt(cell) : -Infinity;
    return ground >= min.y && cell.y > ground ? FOOTING : LEFT_OPEN;
  });
}

/** Without the chosen blocks, and without any that would then have nothing to hold them. */
export function without(plan: Layout, isLeftOut: (cell: Position, state: BlockState) => boolean): Layout {
  const gone = new Set<number>();
  for (const [cell, state] of plan.blocks()) if (isLeftOut(cell, state)) gone.add(plan.indexOf(cell));
  const isEmpty = (cell: Position): boolean =>
    gone.has(plan.indexOf(cell)) || isVacant(plan.at(cell) ?? FOOTING);
  for (let before = -1; before < gone.size;) {
    before = gone.size;
    for (const [cell, state] of plan.blocks()) {
      const holder = heldFrom(state);
      const isHalf =
        state.name.endsWith('_door') &&
        !isSecondPart(state) &&
        plan.at(toward(cell, 'up'))?.name !== state.name;
      if (isHalf || (holder && isEmpty(toward(cell, holder)))) gone.add(plan.indexOf(cell));
    }
  }
  return Layout.of(plan.box, (cell): Wanted => (gone.has(plan.indexOf(cell)) ? LEFT_OPEN : plan.at(cell)));
}
