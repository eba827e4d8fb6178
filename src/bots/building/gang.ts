import type { Position } from '../../domain/position.js';
import { keyOf } from '../terrain/cell.js';

export interface Scaffold {
  readonly cell: Position;
  readonly owner: string;
  /** For a prop: the block that is to be placed against it. */
  readonly serves?: Position;
}

/** What the builders of one worker tell each other. */
export class Gang {
  /** The server has been seen to go by a door's neighbours alone for its hinge, and not by the click. */
  hingesNeedPosts = false;
  /** Those on a site at this moment. */
  readonly atWork = new Set<string>();
  /** By cell. Only its owner stands on one, so that nobody's way down goes with another's. */
  readonly scaffolds = new Map<number, Scaffold>();
  /** By bot: the cells that it is on its way to, and the tick at which that lapses. */
  private readonly claims = new Map<string, { cells: Set<number>; until: number }>();
  /** By bot: the cell that it is digging or filling. */
  private readonly inHand = new Map<string, number>();
  /** Cells that somebody is putting up props for. */
  private readonly propped = new Set<number>();

  claim(bot: string, cells: readonly Position[], until: number): void {
    this.claims.set(bot, { cells: new Set(cells.map(keyOf)), until });
  }

  isClaimed(cell: Position, by: string, now: number): boolean {
    for (const [bot, { cells, until }] of this.claims)
      if (bot !== by && until > now && cells.has(keyOf(cell))) return true;
    return this.isInHand(cell) || this.propped.has(keyOf(cell));
  }

  isInHand(cell: Position): boolean {
    for (const key of this.inHand.values()) if (key === keyOf(cell)) return true;
    return false;
  }

  propping<T>(cell: Position, work: () => Promise<T>): Promise<T> {
    this.propped.add(keyOf(cell));
    return work().finally(() => this.propped.delete(keyOf(cell)));
  }

  async handling<T>(bot: string, cell: Position, work: () => Promise<T>): Promise<T> {
    this.inHand.set(bot, keyOf(cell));
    try {
      return await work();
    } finally {
      this.inHand.delete(bot);
    }
  }
}
