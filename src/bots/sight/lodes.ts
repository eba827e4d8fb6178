import type { SeenBlock } from '../../domain/world-actions.js';
import type { Position } from '../../domain/position.js';
import { clearingTool } from '../actions/tools.js';
import type { BotSession } from '../bot-session.js';
import { keyOf } from '../terrain/cell.js';
import { oldEntrance } from '../tidy/traces.js';
import { BlockSearch, touchingBlocks, type Candidate } from './blocks.js';
import { hasFairSight } from './fair-sight.js';

/** Blocks whose veins or trees are compared. */
const COMPARED = 40;
/** A block that costs no more ticks than this to reach is taken without a look at others. */
const AT_HAND_TICKS = 25;
const USUAL_TREE = 5;

/**
 * The best place to start on `wanted` ores or logs. A vein that holds them all is worth a longer tunnel, and since
 * a tree is felled whole, one that is no larger than need be is worth a longer walk.
 */
export function findLode(
  session: BotSession,
  names: readonly string[],
  wanted: number,
  near?: Position,
): SeenBlock | null {
  const search = new BlockSearch(
    session,
    new Set(names),
    near ??
      (names.every((name) => session.rules.harvestTools(name).length > 0) ? oldEntrance(session) : undefined),
  );
  const [first] = search.find(names, 1).free;
  if (!first) return null;
  const isTree = session.terrain.kindOf(first.position).log && wanted <= USUAL_TREE + 1;
  const isVein = first.name.endsWith('_ore') && wanted > 1 && !hasFairSight(session);
  if (first.cost <= AT_HAND_TICKS || !(isTree || isVein)) return seen(first);

  const score = ({ name, cost }: Candidate, size: number): number => {
    if (isVein) return cost / Math.min(size, wanted);
    const logs = size >= wanted ? size : size + USUAL_TREE;
    return cost + logs * session.rules.digTicks(name, clearingTool(session, name));
  };
  const known = new Set<number>();
  let best = { start: first, score: Infinity };
  for (const start of search.find(names, COMPARED).free) {
    if (known.has(keyOf(start.position))) continue;
    const lode = touchingBlocks(session, start.position);
    for (const block of lode) known.add(keyOf(block));
    if (score(start, lode.length) < best.score) best = { start, score: score(start, lode.length) };
  }
  return seen(best.start);
}

function seen({ name, position }: Candidate): SeenBlock {
  return { name, position };
}
