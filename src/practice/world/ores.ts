import type { Random } from '../../domain/random.js';
import { blockNamed, stateOf } from './block-states.js';
import { cellIndex, type Cells } from './column.js';
import type { Ore } from './scenario.js';

const STONE = stateOf('stone');
const DEEPSLATE = stateOf('deepslate');

/** Gives a function that lays the veins of one chunk. They take the place of stone and deepslate only. */
export function oreLayer(ores: readonly Ore[]): (cells: Cells, random: Random) => void {
  const kinds = ores.map((ore) => {
    const { name, properties } = ore.block;
    const deepName = blockNamed(`deepslate_${name}`) ? `deepslate_${name}` : name;
    return { ore, inStone: stateOf(name, properties), inDeepslate: stateOf(deepName, properties) };
  });
  return (cells, random) => {
    for (const { ore, inStone, inDeepslate } of kinds) {
      for (let vein = 0; vein < ore.veins; vein++) {
        for (const cell of veinCells(ore, random)) {
          if (cells[cell] === STONE) cells[cell] = inStone;
          else if (cells[cell] === DEEPSLATE) cells[cell] = inDeepslate;
        }
      }
    }
  };
}

/** A lump, grown by adding a neighbour of one of its cells at a time. */
function veinCells(ore: Ore, random: Random): number[] {
  const pick = (count: number): number => Math.floor(random() * count);
  const vein = [cellIndex(pick(16), depthOf(ore, random), pick(16))];
  for (let tries = ore.size * 4; tries > 0 && vein.length < ore.size; tries--) {
    const from = vein[pick(vein.length)] ?? 0;
    const axis = pick(3) * 4;
    const step = pick(2) * 2 - 1;
    const sideways = ((from >> axis) & 15) + step;
    const leavesChunk = axis < 8 && (sideways < 0 || sideways > 15);
    const cell = from + (step << axis);
    if (!leavesChunk && !vein.includes(cell)) vein.push(cell);
  }
  return vein;
}

/** Even over the range, or triangular round a peak, as in the game. */
function depthOf({ y: [low, high], peak }: Ore, random: Random): number {
  if (peak === undefined) return low + Math.floor(random() * (high - low + 1));
  const top = Math.min(high, Math.max(low, peak));
  const end = random() * (high - low) < top - low ? low : high;
  return Math.round(end + (top - end) * Math.sqrt(random()));
}
