import { cellsOf } from '../../domain/box.js';
import { distance, type Position } from '../../domain/position.js';
import { collect, lying, pickUp } from '../actions/collect.js';
import { dig, tidy } from '../actions/dig.js';
import { place } from '../actions/place.js';
import type { SessionContext } from '../bot-session.js';
import { countHeld } from '../inventory.js';
import { treeAt } from '../sight/blocks.js';
import { findEntities } from '../sight/entities.js';
import { offset } from '../terrain/cell.js';
import type { Trace } from './traces.js';

/** A crown and its saplings lie within this of the stump. */
const CROWN = 5;
/** Leaves higher than this over the stump are out of reach from the ground. */
const LOW_LEAVES = 5;
/** Leaves that are this many steps from any log are about to decay. */
const ADRIFT = 7;

/** Fells whatever was left hanging beside a log that the crew cut. */
export async function fellTreetop(context: SessionContext, { cell, block }: Trace): Promise<void> {
  const { terrain } = context;
  for (const next of cellsOf({ min: offset(cell, -1, -1, -1), max: offset(cell, 1, 1, 1) })) {
    const logs = terrain.kindOf(next).name === block ? treeAt(context, next) : [];
    const stands = logs.some((log) => terrain.kindOf(offset(log, 0, -1, 0)).ground);
    if (logs.length === 0 || stands) continue;
    for (const log of logs) await dig(context, log);
    await tidy(context);
    await collect(context, [block]);
  }
}

/** From the ground, or else out of the dying leaves of the felled trees. */
async function findSapling(
  context: SessionContext,
  stump: Position,
  sapling: string,
  leaves: string,
): Promise<void> {
  const { bot, terrain, guard } = context;
  const fallen = (): number | undefined =>
    findEntities(context, 'item', [sapling]).find(
      ({ position }) => distance(position, stump) < 2 * CROWN && position.y < stump.y + 3,
    )?.id;
  const isDying = (position: Position): boolean => {
    const { name, properties } = terrain.kindOf(position);
    return (
      name === leaves &&
      Number(properties.distance) >= ADRIFT &&
      !guard.judge({ kind: 'dig', block: name, position })
    );
  };
  const crown = [
    ...cellsOf({ min: offset(stump, -CROWN, 0, -CROWN), max: offset(stump, CROWN, LOW_LEAVES, CROWN) }),
  ]
    .filter(isDying)
    .sort((a, b) => a.y - b.y || distance(a, stump) - distance(b, stump));
  while (countHeld(bot, sapling) === 0) {
    const drop = fallen();
    if (drop !== undefined) {
      if (!(await pickUp(context, drop)).ok && fallen() === drop) return;
      continue;
    }
    const leaf = crown.shift();
    if (!leaf) return;
    if (isDying(leaf)) await dig(context, leaf);
    if (lying(context, sapling) > 0) await collect(context, [sapling]);
  }
}

/** False when no sapling is to be had yet. */
export async function replant(context: SessionContext, { cell, block }: Trace): Promise<boolean> {
  const { bot, rules, terrain } = context;
  const sapling = block.replace('_log', '_sapling');
  const isBare = (): boolean =>
    terrain.kindOf(cell).replaceable && terrain.kindOf(offset(cell, 0, -1, 0)).ground;
  if (!rules.isItem(sapling) || !isBare()) return true;
  await findSapling(context, cell, sapling, block.replace('_log', '_leaves'));
  if (countHeld(bot, sapling) === 0) return false;
  if (isBare()) await place(context, sapling, cell);
  return true;
}
