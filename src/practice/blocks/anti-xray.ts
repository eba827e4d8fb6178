import type { Position } from '../../domain/position.js';
import { cellIndex, emptyCells, MIN_Y, toColumn } from '../world/column.js';
import type { AntiXray } from '../world/world.js';
import { stateOf, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

/** Paper's defaults: nothing is disguised from this height up, and digging tells the truth this many steps round. */
const MAX_HEIGHT = 64;
const REVEAL_RADIUS = 2;
const [STONE, DEEPSLATE] = [stateOf('stone'), stateOf('deepslate')];
const DECOYS = 'coal copper iron gold lapis redstone diamond emerald'
  .split(' ')
  .flatMap((ore) => [stateOf(`${ore}_ore`), stateOf(`deepslate_${ore}_ore`)]);
const ORES: ReadonlySet<BlockState> = new Set(DECOYS);

function isDisguised(mode: AntiXray, state: BlockState, y: number): boolean {
  return y < MAX_HEIGHT && (ORES.has(state) || (mode === 'fake' && (state === STONE || state === DEEPSLATE)));
}

function disguise(mode: AntiXray, x: number, y: number, z: number): BlockState {
  if (mode === 'hide') return y < 0 ? DEEPSLATE : STONE;
  const hash = Math.imul(
    Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(z, 83_492_791),
    0x9e3779b1,
  );
  return DECOYS[hash >>> 28] ?? STONE;
}

/** A chunk's blocks as clients are to have them, up to the height `top`. */
export function disguisedChunk(
  terrain: Terrain,
  mode: AntiXray,
  chunkX: number,
  chunkZ: number,
  top: number,
): Buffer {
  const cells = emptyCells();
  const states: BlockState[] = [];
  const [x0, z0] = [chunkX * 16, chunkZ * 16];
  for (let y = MIN_Y; y <= top; y++)
    for (let z = z0; z < z0 + 16; z++) for (let x = x0; x < x0 + 16; x++) states.push(terrain.at(x, y, z));
  const isOpaque = (x: number, y: number, z: number): boolean =>
    (x >> 4 === chunkX && z >> 4 === chunkZ ? states[cellIndex(x, y, z)] : terrain.at(x, y, z))?.opaque ??
    false;
  states.forEach((state, index) => {
    const [x, y, z] = [x0 + (index & 15), MIN_Y + (index >> 8), z0 + ((index >> 4) & 15)];
    const buried =
      isDisguised(mode, state, y) &&
      isOpaque(x, y + 1, z) &&
      isOpaque(x, y - 1, z) &&
      isOpaque(x + 1, y, z) &&
      isOpaque(x - 1, y, z) &&
      isOpaque(x, y, z + 1) &&
      isOpaque(x, y, z - 1);
    cells[index] = (buried ? disguise(mode, x, y, z) : state).id;
  });
  return toColumn(cells).dump();
}

/** The blocks whose truth is told when the one at `position` is dug. */
export function revealedBy(terrain: Terrain, mode: AntiXray, position: Position): Position[] {
  const cells: Position[] = [];
  for (let dx = -REVEAL_RADIUS; dx <= REVEAL_RADIUS; dx++) {
    for (let dy = -REVEAL_RADIUS; dy <= REVEAL_RADIUS; dy++) {
      for (let dz = -REVEAL_RADIUS; dz <= REVEAL_RADIUS; dz++) {
        const cell = { x: position.x + dx, y: position.y + dy, z: position.z + dz };
        const near = Math.abs(dx) + Math.abs(dy) + Math.abs(dz) <= REVEAL_RADIUS;
        if (near && isDisguised(mode, terrain.get(cell), cell.y)) cells.push(cell);
      }
    }
  }
  return cells;
}
