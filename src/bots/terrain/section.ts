import type { Position } from '../../domain/position.js';
import type { BlockKinds } from './block-kind.js';

/** What the sections of prismarine-chunk have in common, from 1.14 on. */
export interface StoredSection {
  /** Absent when the section holds one state throughout, or more than a palette can list. */
  readonly palette?: readonly number[] | null;
  /** Before 1.18, `get` gives a place in the palette if there is one. Since then it gives the state. */
  readonly data: {
    readonly value?: number;
    readonly palette?: readonly number[];
    get(place: number): number;
  };
  isEmpty(): boolean;
}

const NOWHERE = new Uint16Array(0);
/** Room to sort a section's places in: a row for each name, grown as needed. */
const rows: Uint16Array[] = [];

/** An index of 16×16×16 blocks by their names in sightings. It is thrown away when one of them changes. */
export class Section {
  /** May name a block that is gone, since a palette never shrinks. */
  readonly names: ReadonlySet<string>;
  private places: Map<string, Uint16Array> | undefined;

  constructor(
    readonly corner: Position,
    private readonly stored: StoredSection,
    private readonly kinds: BlockKinds,
  ) {
    const states = stored.palette ?? (stored.data.value === undefined ? null : [stored.data.value]);
    const names = states?.flatMap((state) => kinds.of(state).sighted ?? []);
    this.names = new Set(names ?? this.scan().keys());
  }

  /** Each place is `y << 8 | z << 4 | x`, from the corner. */
  placesOf(name: string): Uint16Array {
    return this.scan().get(name) ?? NOWHERE;
  }

  cellAt(place: number): Position {
    const { x, y, z } = this.corner;
    return { x: x + (place & 15), y: y + (place >> 8), z: z + ((place >> 4) & 15) };
  }

  private scan(): Map<string, Uint16Array> {
    if (this.places) return this.places;
    const { data, palette } = this.stored;
    const lookUp = data.palette ? null : palette;
    const lists = new Map<string | null, { row: Uint16Array; length: number }>();
    let list: { row: Uint16Array; length: number } | undefined;
    for (let place = 0, last = -1; place < 4096; place++) {
      const value = data.get(place);
      if (value !== last || !list) {
        last = value;
        const { sighted } = this.kinds.of((lookUp ? lookUp[value] : value) ?? 0);
        list = lists.get(sighted);
        if (!list)
          lists.set(sighted, (list = { row: (rows[lists.size] ??= new Uint16Array(4096)), length: 0 }));
      }
      list.row[list.length++] = place;
    }
    this.places = new Map();
    for (const [name, { row, length }] of lists)
      if (name !== null) this.places.set(name, row.slice(0, length));
    return this.places;
  }
}
