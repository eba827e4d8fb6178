import { hingeSide, placedFrom } from '../../blueprints/parts.js';
import type { CellJob } from '../../blueprints/worklist.js';
import { DIRECTIONS, toward } from '../../domain/compass.js';
import type { Position } from '../../domain/position.js';
import { keyOf } from '../terrain/cell.js';
import type { Site } from './site.js';

const MAX_CELLS = 3000;

/** Where a door needs a post for a moment, to get its hinge. */
export function postFor(site: Site, { cell, wanted, kind }: CellJob): Position | null {
  const side = site.gang.hingesNeedPosts && kind === 'place' && hingeSide(wanted);
  const post = side && toward(cell, side);
  return post && site.takesScaffold(post) && site.context.terrain.kindOf(post).replaceable ? post : null;
}

/** The shortest chain of free cells from something solid to one that the block can be placed against. */
export function propsFor(site: Site, { cell, wanted }: CellJob): Position[] | null {
  const { terrain } = site.context;
  const seen = new Set([keyOf(cell)]);
  const chains: Position[][] = [];
  const extend = (chain: readonly Position[], next: Position): void => {
    if (seen.has(keyOf(next)) || !site.takesScaffold(next) || !terrain.kindOf(next).replaceable) return;
    seen.add(keyOf(next));
    chains.push([next, ...chain]);
  };
  for (const side of placedFrom(wanted)) extend([], toward(cell, side));
  for (const chain of chains) {
    const around = DIRECTIONS.flatMap((side) => (chain[0] ? toward(chain[0], side) : []));
    if (around.some((next) => terrain.kindOf(next).floor && (site.ownerOf(next) ?? site.me) === site.me))
      return chain;
    if (seen.size < MAX_CELLS) for (const next of around) extend(chain, next);
  }
  return null;
}
