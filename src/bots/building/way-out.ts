import type { Position } from '../../domain/position.js';
import type { BlockKind } from '../terrain/block-kind.js';
import { cellKey, keyOf, offset, SIDES } from '../terrain/cell.js';
import type { Site } from './site.js';

const MAX_FALL = 3;

/** How the site would differ from what stands there now. */
export interface Supposing {
  /** Every planned block up to this height is laid. */
  readonly laidTo?: number;
  readonly filled?: Position;
  readonly removed?: readonly Position[];
  /** More scaffolding of this bot's. */
  readonly scaffolds?: readonly Position[];
  /** The walker is somebody else, and may use any scaffolding. */
  readonly stranger?: boolean;
  /** The crew mate who walks, if it is not this bot. */
  readonly mate?: string;
  /** Any floor that is not scaffolding will do. */
  readonly toFirm?: boolean;
}

const isPassable = ({ open, hinged, trapdoor, name }: BlockKind): boolean =>
  open || (hinged && !trapdoor && !name.startsWith('iron_'));

/** Whether the cell's ladder and the one over it are on different walls. A body catches between the two. */
export function isPinched({ plan }: Site, cell: Position): boolean {
  const [low, high] = [plan.at(cell), plan.at(offset(cell, 0, 1, 0))];
  return (
    low?.name === 'ladder' && high?.name === 'ladder' && low.properties.facing !== high.properties.facing
  );
}

/** Where a body that stands in the cell would stand once the plan is laid to that height. */
export function liftedTo(site: Site, feet: Position, laidTo: number): Position {
  const isLaid = (up: number): boolean => {
    const planned = feet.y + up <= laidTo && site.plannedAt(offset(feet, 0, up, 0));
    return !!planned && !isPassable(planned);
  };
  return isLaid(0) || isLaid(1) ? liftedTo(site, offset(feet, 0, 1, 0), laidTo) : feet;
}

/** Whether the loss of the scaffolding would leave a body with no way out, or with no way off what is left of it. */
export function strands(
  site: Site,
  feet: Position,
  removed: readonly Position[],
  supposing: Supposing,
): boolean {
  const cuts = (how: Supposing): boolean =>
    !hasWayOut(site, feet, { ...how, removed }) && hasWayOut(site, feet, how);
  return cuts(supposing) || cuts({ ...supposing, laidTo: undefined, toFirm: true });
}

/**
 * Whether a body can get from the cell to the ground beside the building, unhurt and placing nothing. It may dig down
 * through its own scaffolding. If not, the cells that it can get to are added to `deadEnds`.
 */
export function hasWayOut(
  site: Site,
  feet: Position,
  supposing: Supposing = {},
  deadEnds?: Set<number>,
): boolean {
  const { terrain } = site.context;
  const {
    laidTo = -Infinity,
    filled,
    removed = [],
    scaffolds = [],
    stranger = false,
    mate = site.me,
  } = supposing;
  const filledKey = filled && keyOf(filled);
  const [added, gone] = [new Set(scaffolds.map(keyOf)), new Set(removed.map(keyOf))];
  const [air, solid] = [site.kindOf('air'), site.kindOf('dirt')];
  const isMine = (key: number): boolean => {
    const owner = site.gang.scaffolds.get(key)?.owner;
    return added.has(key) || owner === mate || (stranger && owner !== undefined);
  };
  const at = (x: number, y: number, z: number): BlockKind => {
    const key = cellKey(x, y, z);
    if (gone.has(key)) return air;
    if (key === filledKey || added.has(key)) return solid;
    if (site.gang.scaffolds.has(key) && !isMine(key)) return terrain.kinds.unknown;
    return (y <= laidTo && site.plannedAt({ x, y, z })) || terrain.at(x, y, z);
  };
  const fits = (x: number, y: number, z: number): boolean =>
    isPassable(at(x, y, z)) && isPassable(at(x, y + 1, z));

  const seen = new Set<number>();
  const open: Position[] = [];
  const land = (x: number, top: number, z: number, lowest: number): void => {
    for (let y = top; y >= lowest; y--) {
      const [here, below] = [at(x, y, z), at(x, y - 1, z)];
      if (here.ladder && isPinched(site, { x, y, z })) return;
      if (below.floor || here.mat || here.water || here.ladder) {
        const key = cellKey(x, y, z);
        if (!seen.has(key) && !deadEnds?.has(key)) open.push({ x, y, z });
        return void seen.add(key);
      }
      if (!isPassable(below)) return;
    }
  };
  const start = liftedTo(site, feet, laidTo);
  land(start.x, start.y, start.z, start.y - MAX_FALL);
  const { min, max } = site.building;
  for (let cell; (cell = open.pop());) {
    const { x, y, z } = cell;
    const onScaffold = isMine(cellKey(x, y - 1, z));
    if (supposing.toFirm && !onScaffold) return true;
    const isBeside = x < min.x || x > max.x || z < min.z || z > max.z;
    if (isBeside && !onScaffold && (at(x, y - 1, z).ground || at(x, y, z).water)) return true;
    for (const [dx, dz] of SIDES) {
      if (fits(x + dx, y, z + dz)) land(x + dx, y, z + dz, y - MAX_FALL);
      else if (at(x + dx, y, z + dz).floor && fits(x + dx, y + 1, z + dz) && isPassable(at(x, y + 2, z)))
        land(x + dx, y + 1, z + dz, y);
    }
    if (at(x, y, z).ladder && fits(x, y + 1, z)) land(x, y + 1, z, y);
    if (onScaffold || at(x, y - 1, z).ladder) land(x, y - 1, z, y - MAX_FALL);
  }
  for (const key of seen) deadEnds?.add(key);
  return false;
}
