import {
  formatState,
  once,
  packPatch,
  parseState,
  unpackPatch,
  type BlockState,
  type Patch,
} from '../domain/block-state.js';
import { cellsOf, contains, sizeOf, type Box } from '../domain/box.js';
import { isSide, rotated } from '../domain/compass.js';
import type { Position } from '../domain/position.js';
import { isVacant } from './matching.js';

/** Null stands for a cell that may hold anything. */
export type Wanted = BlockState | null;

export const AIR: BlockState = { name: 'air', properties: {} };

/** What each cell of a box should hold. */
export class Layout {
  private readonly size: Position;

  /** `cells` come in the order of `cellsOf`. */
  constructor(
    readonly box: Box,
    private readonly cells: readonly Wanted[],
  ) {
    this.size = sizeOf(box);
  }

  static of(box: Box, wantedAt: (cell: Position) => Wanted): Layout {
    return new Layout(box, Array.from(cellsOf(box), wantedAt));
  }

  static unpack(patch: Patch): Layout {
    const states = new Map(patch.palette.map((text) => [text, text ? parseState(text) : null]));
    return new Layout(
      patch.box,
      Array.from(unpackPatch(patch), ([, text]) => states.get(text) ?? null),
    );
  }

  pack(): Patch {
    const textOf = once(formatState);
    return packPatch(this.box, (cell) => {
      const state = this.at(cell);
      return state ? textOf(state) : '';
    });
  }

  /** The cell's place in `cellsOf` the box, or -1. */
  indexOf(cell: Position): number {
    if (!contains(this.box, cell)) return -1;
    const { min } = this.box;
    return ((cell.y - min.y) * this.size.z + cell.z - min.z) * this.size.x + cell.x - min.x;
  }

  at(cell: Position): Wanted {
    const index = this.indexOf(cell);
    return index < 0 ? null : (this.cells[index] ?? null);
  }

  /** Every cell that must hold something particular, air included, from the bottom up. */
  *entries(): Generator<[Position, BlockState]> {
    let index = 0;
    for (const cell of cellsOf(this.box)) {
      const state = this.cells[index++];
      if (state) yield [cell, state];
    }
  }

  /** As `entries`, without the cells that are to stay empty. */
  *blocks(): Generator<[Position, BlockState]> {
    for (const entry of this.entries()) if (!isVacant(entry[1])) yield entry;
  }

  /** `change` is asked once for each distinct state. */
  withStates(change: (state: BlockState) => Wanted): Layout {
    const changed = once(change);
    return new Layout(
      this.box,
      this.cells.map((state) => state && changed(state)),
    );
  }

  /** With its lowest north-west corner at `min`. */
  movedTo(min: Position): Layout {
    const { x, y, z } = this.size;
    return new Layout({ min, max: { x: min.x + x - 1, y: min.y + y - 1, z: min.z + z - 1 } }, this.cells);
  }

  /** After this many quarter turns clockwise. Its lowest north-west corner stays where it is. */
  turned(turns: number): Layout {
    if (turns === 0) return this;
    const { min, max } = this.box;
    const box = { min, max: { x: min.x + this.size.z - 1, y: max.y, z: min.z + this.size.x - 1 } };
    return Layout.of(box, ({ x, y, z }) => this.at({ x: min.x + z - min.z, y, z: max.z - (x - min.x) }))
      .withStates(turnedState)
      .turned(turns - 1);
  }
}

function turnedState({ name, properties }: BlockState): BlockState {
  const turned = Object.entries(properties).map(([key, value]): [string, string] => {
    if (isSide(key)) return [rotated(key, 1), value];
    if (key === 'facing' && isSide(value)) return [key, rotated(value, 1)];
    if (key === 'axis' && value !== 'y') return [key, value === 'x' ? 'z' : 'x'];
    return [key, key === 'rotation' ? String((Number(value) + 4) % 16) : value];
  });
  return { name, properties: Object.fromEntries(turned) };
}
