import { cellsOf, grown } from '../../domain/box.js';
import { distance, type Position } from '../../domain/position.js';
import { feetCell, flatDistance, keyOf, offset } from '../terrain/cell.js';
import type { Site } from './site.js';
import { strands } from './way-out.js';

/** Steps up a roof do not touch, and are yet one way up. */
const GAP = 2;
/** A pillar no higher than this can be dug from the ledge that it leads to. */
const STUB = 3;
/** Scaffolding that is this near its owner, or this far above a helper, is the owner's to take down. */
const AT_HAND = 7;
const MAX_CLIMB = 14;
const footOf = (tower: readonly Position[]): number => tower.at(-1)?.y ?? 0;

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
 * The tower to take down next. One that has been `begun` on is finished first, then the one that was put up to get
 * at it and is now `underfoot`. One that stands on the building goes before the one that leads up to it.
 */
export function nextTower(
  cells: readonly Position[],
  begun: readonly Position[],
  underfoot?: Position,
): Position[] {
  const towers = towersOf(cells).sort((a, b) => footOf(b) - footOf(a));
  const holding = (some: readonly Position[]): Position[] | undefined => {
    const keys = new Set(some.map(keyOf));
    return towers.find((tower) => tower.some((cell) => keys.has(keyOf(cell))));
  };
  return holding(begun) ?? (underfoot && holding([underfoot])) ?? towers[0] ?? [];
}

/** The piece of bridge or the low pillar that a builder steps off, from the top down. */
export function leftBehind(site: Site, stand: Position, next: Position): Position[] {
  if (!site.budget || flatDistance(stand, next) === 0) return [];
  const cells: Position[] = [];
  for (let cell = offset(stand, 0, -1, 0); site.ownerOf(cell) === site.me; cell = offset(cell, 0, -1, 0))
    cells.push(cell);
  return cells.length > STUB ? [] : cells;
}

/** Takes over the lowest tower that a mate has moved on from, and can do without. False if there is none. */
export function adoptTower(site: Site): boolean {
  const { gang, me, context } = site;
  const { level, top: laidTo } = site.worklist.toLay();
  const spare = site.bystanders().flatMap(({ username: mate, position }) => {
    const theirs = [...gang.scaffolds.values()].filter(({ owner, serves }) => owner === mate && !serves);
    const isLeft = (cell: Position): boolean =>
      cell.y < level - STUB &&
      distance(cell, position) > AT_HAND &&
      !gang.isClaimed(cell, me, context.clock.now());
    return towersOf(theirs.map(({ cell }) => cell)).filter(
      (tower) =>
        footOf(tower) <= context.bot.entity.position.y + MAX_CLIMB &&
        tower.every(isLeft) &&
        !strands(site, feetCell(position), tower, { mate, laidTo }),
    );
  });
  const [tower] = spare.sort((a, b) => footOf(a) - footOf(b));
  for (const cell of tower ?? []) gang.scaffolds.set(keyOf(cell), { cell, owner: me });
  return tower !== undefined;
}
