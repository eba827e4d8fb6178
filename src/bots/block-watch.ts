import { formatState, packPatch, type Patch } from '../domain/block-state.js';
import { contains, type Box } from '../domain/box.js';
import type { Position } from '../domain/position.js';
import type { BotSession } from './bot-session.js';
import type { BlockKind } from './terrain/block-kind.js';
import { keyOf, plain } from './terrain/cell.js';

/** The part of a watched box that lies in one chunk column. */
interface Piece {
  readonly box: Box;
  /** Bots hear of a change at different times, so only one bot's view is reported. */
  reader: BotSession | undefined;
  readonly changed: Map<number, Position>;
}

/** Tells the coordinator of the blocks in its boxes: all of them when a bot first has them loaded, then changes. */
export class BlockWatch {
  private pieces: Piece[] = [];
  private readonly sessions = new Set<BotSession>();
  private readonly texts = new WeakMap<BlockKind, string>();

  /** Starts afresh, even with the same boxes: the notice comes again when reports may have been lost. */
  watch(boxes: readonly Box[]): void {
    this.pieces = boxes.flatMap(byColumn).map((box) => ({ box, reader: undefined, changed: new Map() }));
  }

  /** Uses the bot's eyes until the returned function is called. */
  attach(session: BotSession): () => void {
    const { bot, clock } = session;
    const release = (corner?: Position): void => {
      for (const piece of this.pieces) {
        const { x, z } = piece.box.min;
        const affected = !corner || (corner.x >> 4 === x >> 4 && corner.z >> 4 === z >> 4);
        if (affected && piece.reader === session) piece.reader = undefined;
      }
    };
    bot.on('chunkColumnLoad', release).on('chunkColumnUnload', release);
    bot.on('blockUpdate', (_, { position }) => {
      for (const { box, reader, changed } of this.pieces)
        if (reader === session && contains(box, position)) changed.set(keyOf(position), plain(position));
    });
    this.sessions.add(session);
    const stop = clock.onTick(() => this.flush());
    return () => {
      stop();
      this.sessions.delete(session);
      release();
    };
  }

  /** Reports what is new, if anything is. */
  flush(): void {
    const patches: Patch[] = [];
    let speaker: BotSession | undefined;
    for (const piece of this.pieces) {
      if (piece.reader && piece.changed.size === 0) continue;
      const boxes = piece.reader
        ? [...piece.changed.values()].map((min) => ({ min, max: min }))
        : [piece.box];
      const reader = (piece.reader ??= this.readerFor(piece.box.min));
      piece.changed.clear();
      if (!reader) continue;
      speaker = reader;
      for (const box of boxes) patches.push(packPatch(box, (cell) => this.textOf(reader, cell)));
    }
    speaker?.report({ type: 'blocks', patches });
  }

  private readerFor({ x, z }: Position): BotSession | undefined {
    for (const session of this.sessions) if (session.terrain.isLoaded(x, z)) return session;
    return undefined;
  }

  private textOf({ terrain }: BotSession, cell: Position): string {
    const kind = terrain.kindOf(cell);
    if (kind === terrain.kinds.unknown) return 'void_air';
    const text = this.texts.get(kind) ?? formatState(kind);
    this.texts.set(kind, text);
    return text;
  }
}

function byColumn({ min, max }: Box): Box[] {
  const pieces: Box[] = [];
  for (let x = min.x; x <= max.x; x = (x | 15) + 1) {
    for (let z = min.z; z <= max.z; z = (z | 15) + 1) {
      pieces.push({
        min: { x, y: min.y, z },
        max: { x: Math.min(max.x, x | 15), y: max.y, z: Math.min(max.z, z | 15) },
      });
    }
  }
  return pieces;
}
