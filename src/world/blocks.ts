import { parseState, unpackPatch, type BlockState } from '../domain/block-state.js';
import { cellsOf, contains, type Box } from '../domain/box.js';
import type { Report } from '../domain/link.js';
import type { Position } from '../domain/position.js';

/** 16×16×16 blocks. */
interface Section {
  readonly box: Box;
  /** One more than each block's place in the palette, or 0 where nothing is known. */
  readonly places: Uint16Array;
  heardAt: number;
}

const keyOf = ({ x, y, z }: Position): number =>
  (((x >> 4) & 0x3fffff) * 0x400000 + ((z >> 4) & 0x3fffff)) * 0x100 + ((y >> 4) & 0xff);
const placeOf = ({ x, y, z }: Position): number => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

/** The blocks in the watched boxes, as the bots last reported them. Positions are whole numbers. */
export class WatchedBlocks {
  /** Rises whenever `at` would answer differently. */
  revision = 0;
  private watched: readonly Box[] = [];
  private readonly sections = new Map<number, Section>();
  private readonly palette: BlockState[] = [];
  private readonly places = new Map<string, number>();

  /** For the `watch` of a `policy` notice. */
  get boxes(): readonly Box[] {
    return this.watched;
  }

  /** Replaces the boxes. What lies outside them is forgotten, since no news of it will come. */
  watch(boxes: readonly Box[]): void {
    const kept = new Set(boxes.map((box) => JSON.stringify(box)));
    const shrinks = this.watched.some((box) => !kept.has(JSON.stringify(box)));
    this.watched = boxes;
    if (!shrinks) return;
    for (const [key, { box, places }] of this.sections) {
      for (const cell of cellsOf(box))
        if (places[placeOf(cell)] && !this.isWatched(cell)) places[placeOf(cell)] = 0;
      if (places.every((place) => place === 0)) this.sections.delete(key);
    }
    this.revision += 1;
  }

  /** Takes any report, and heeds those about blocks. */
  hear(report: Report): void {
    if (report.type !== 'blocks') return;
    for (const patch of report.patches) {
      for (const [cell, state] of unpackPatch(patch)) {
        if (!this.isWatched(cell)) continue;
        const section = this.sectionAt(cell);
        const place = this.intern(state);
        section.heardAt = report.tick;
        if (section.places[placeOf(cell)] !== place) this.revision += 1;
        section.places[placeOf(cell)] = place;
      }
    }
  }

  /** Undefined where no bot has been near enough since the watch began. Equal states are the same object. */
  at(cell: Position): BlockState | undefined {
    const place = this.sections.get(keyOf(cell))?.places[placeOf(cell)];
    return place ? this.palette[place - 1] : undefined;
  }

  /** Whether every block of the box has been reported. */
  knows(box: Box): boolean {
    for (const cell of cellsOf(box)) if (!this.at(cell)) return false;
    return true;
  }

  /** The world age of the latest news from around the block. */
  heardAt(cell: Position): number | undefined {
    return this.sections.get(keyOf(cell))?.heardAt;
  }

  private isWatched(cell: Position): boolean {
    return this.watched.some((box) => contains(box, cell));
  }

  private sectionAt(cell: Position): Section {
    const known = this.sections.get(keyOf(cell));
    if (known) return known;
    const min = { x: cell.x & ~15, y: cell.y & ~15, z: cell.z & ~15 };
    const box = { min, max: { x: min.x + 15, y: min.y + 15, z: min.z + 15 } };
    const section = { box, places: new Uint16Array(4096), heardAt: 0 };
    this.sections.set(keyOf(cell), section);
    return section;
  }

  private intern(state: string): number {
    const place = this.places.get(state) ?? this.palette.push(parseState(state));
    this.places.set(state, place);
    return place;
  }
}
