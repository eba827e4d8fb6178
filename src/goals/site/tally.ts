import type { Layout } from '../../blueprints/layout.js';
import { isVacant, matches } from '../../blueprints/matching.js';
import { isAir, type BlockState } from '../../domain/block-state.js';
import { cellsOf, type Box } from '../../domain/box.js';
import type { Entry } from '../../domain/event.js';
import type { Verdict } from '../../domain/goal.js';
import type { Position } from '../../domain/position.js';

/** Compares a building with its blueprint as it goes up. */
export class Tally {
  private readonly total: number;
  /** By their places in the layout. */
  private readonly right = new Set<number>();
  private readonly wrong = new Set<number>();
  private readonly untold = new Set<number>();

  constructor(
    private readonly layout: Layout,
    private readonly blockAt: (cell: Position) => BlockState | undefined,
  ) {
    this.total = [...layout.blocks()].length;
    this.refresh(layout.box);
  }

  get counts(): NonNullable<Verdict['build']> {
    return { total: this.total, matched: this.right.size, wrong: this.wrong.size };
  }

  refresh(box: Box): void {
    for (const cell of cellsOf(box)) {
      const [index, wanted, actual] = [this.layout.indexOf(cell), this.layout.at(cell), this.blockAt(cell)];
      if (!wanted || !actual) continue;
      const isRight = matches(wanted, actual);
      mark(this.wrong, index, !isRight && !isAir(actual));
      if (isVacant(wanted) || isRight === this.right.has(index)) continue;
      mark(this.right, index, isRight);
      mark(this.untold, index, !this.untold.has(index));
    }
  }

  /** What has changed since this was last asked. */
  news(): Entry | null {
    const changed = [...this.untold];
    this.untold.clear();
    const [right = [], wrong = []] = [true, false].map((is) =>
      changed.filter((index) => this.right.has(index) === is),
    );
    return changed.length > 0 ? { type: 'build-progress', right, wrong } : null;
  }
}

function mark(set: Set<number>, index: number, is: boolean): void {
  if (is) set.add(index);
  else set.delete(index);
}
