import { materialsOf } from '../../../blueprints/materials.js';
import { isAir, parseState, type BlockState } from '../../../domain/block-state.js';
import { sizeOf, volumeOf } from '../../../domain/box.js';
import type { EventOf } from '../../../domain/event.js';
import { addTo, type Stock } from '../../../domain/stock.js';

export interface Layer {
  readonly y: number;
  done: number;
  total: number;
}

/** A build's part of the fold. Cells go by their places in `cellsOf` the layout's box. */
export class BuildState {
  /** Undefined for air, and where anything will do. */
  readonly palette: readonly (BlockState | undefined)[];
  /** Each cell's place in the palette. */
  readonly cells: Uint16Array;
  /** 1 where the block stands as it should. */
  readonly right: Uint8Array;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  /** The items that have gone into the blocks that are right. */
  readonly placed: Stock = {};
  /** The latest event about it. */
  seq: number;

  constructor(readonly plan: EventOf<'build-planned'>) {
    const { box, palette, runs } = plan.layout;
    this.seq = plan.seq;
    this.palette = palette.map(parseState).map((state) => (state.name && !isAir(state) ? state : undefined));
    this.cells = new Uint16Array(volumeOf(box));
    this.right = new Uint8Array(this.cells.length);
    for (let run = 0, cell = 0; run < runs.length; run += 2)
      this.cells.fill(runs[run] ?? 0, cell, (cell += runs[run + 1] ?? 0));
    this.layers = Array.from({ length: sizeOf(box).y }, (_, dy) => ({
      y: box.min.y + dy,
      done: 0,
      total: 0,
    }));
    this.cells.forEach((place, cell) => {
      const layer = this.palette[place] && this.layerOf(cell);
      if (layer) layer.total += 1;
    });
  }

  layerOf(cell: number): Layer | undefined {
    return this.layers[Math.floor((cell * this.layers.length) / this.cells.length)];
  }

  apply({ right, wrong, seq }: EventOf<'build-progress'>): void {
    this.seq = seq;
    for (const cell of right) this.mark(cell, 1);
    for (const cell of wrong) this.mark(cell, 0);
  }

  private mark(cell: number, isRight: 0 | 1): void {
    const [state, layer] = [this.palette[this.cells[cell] ?? -1], this.layerOf(cell)];
    if (!state || !layer || this.right[cell] === isRight) return;
    const change = isRight ? 1 : -1;
    this.right[cell] = isRight;
    layer.done += change;
    for (const [item, count] of Object.entries(materialsOf(state))) addTo(this.placed, item, change * count);
  }
}
