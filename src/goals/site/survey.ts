import type { Box } from '../../domain/box.js';
import type { Work } from '../../domain/mind.js';
import type { Position } from '../../domain/position.js';
import type { WatchedBlocks } from '../../world/blocks.js';
import type { TeamView } from '../objective.js';

/** The bots take this long to say what they can see already. */
const REPORT_TICKS = 40;

/** Has the crew see every part of a box. */
export class Survey {
  private began: number | undefined;

  constructor(
    private readonly box: Box,
    private readonly blocks: WatchedBlocks,
  ) {}

  /** What is still to be done. Null once all of it is known. */
  work({ now }: TeamView): Work[] | null {
    const at = this.firstUnseen();
    this.began ??= now;
    return at && (now - this.began < REPORT_TICKS ? [] : [{ tasks: [{ skill: 'look-over', at }] }]);
  }

  /** Blocks are reported by the chunk. */
  private firstUnseen(): Position | null {
    const { min, max } = this.box;
    for (let x = min.x; x <= max.x; x = (x | 15) + 1)
      for (let z = min.z; z <= max.z; z = (z | 15) + 1)
        if (!this.blocks.at({ x, y: max.y, z })) return { x, y: max.y, z };
    return null;
  }
}
