import type { Position } from '../../domain/position.js';
import type { Terrain } from './terrain.js';

/** What the sections of prismarine-chunk have in common, from 1.14 on. */
export interface StoredSection {
  /** Absent when the section holds one state throughout, or more than a palette can list. */
  readonly palette?: readonly number[] | null;
  readonly data: { readonly value?: number };
  isEmpty(): boolean;
}

const NOWHERE = new Uint16Array(0);

/** An index of 16×16×16 blocks by their names in sightings. It is thrown away when one of them changes. */
export class Section {
  /** May name a block that is gone, since a palette never shrinks. */
  readonly names: ReadonlySet<string>;
  private places: Map<string, Uint16Array> | undefined;

  constructor(
    readonly corner: Position,
    stored: StoredSection,
    private readonly terrain: Terrain,
  ) {
    const states = stored.palette ?? (stored.data.value === undefined ? null : [stored.data.value]);
    const names = states?.flatMap((state) => terrain.kinds.of(state).sighted ?? []);
    this.names = new Set(names ?? this.scan().keys());
  }

  /** Each place is `y << 8 | z << 4 | x`, from the corner. */
  placesOf(name: string): Uint16Array {
    return this.scan().get(name) ?? NOWHERE;
  }

  private scan(): Map<string, Uint16Array> {
    if (this.places) return this.places;
    const { x, y, z } = this.corner;
    const lists = new Map<string, number[]>();
    let name: string | null = null;
    let list: number[] = [];
    for (let place = 0; place < 4096; place++) {
      const { sighted } = this.terrain.at(x + (place & 15), y + (place >> 8), z + ((place >> 4) & 15));
      if (sighted === null) continue;
      if (sighted !== name) {
        name = sighted;
        list = lists.get(name) ?? [];
        if (list.length === 0) lists.set(name, list);
      }
      list.push(place);
    }
    return (this.places = new Map(Array.from(lists, ([key, places]) => [key, Uint16Array.from(places)])));
  }
}
