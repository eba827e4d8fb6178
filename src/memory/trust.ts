import type { Spot } from '../domain/bot-state.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import type { MemoryOf } from './memory.js';
import type { Stream } from './stream.js';

/** Places that were last seen in one run, and within this many game seconds, are of one age. */
const AGE_SECONDS = 1800;
/** A bot can tell of blocks this near whether they still stand. */
const IN_VIEW = 48;
const MOST_AT_ONCE = 32;

type Place = MemoryOf<'place'>;

/** How far old memories can be relied on. When most places of an age prove wrong, the rest of that age are doubted. */
export class Trust {
  /** By age, and by place: whether it was found as remembered. */
  private readonly verdicts = new Map<string, Map<string, boolean>>();

  constructor(private readonly streams: ReadonlyMap<string, Stream>) {}

  /** The old places round `position` that a bot there could check. */
  toCheck(position: Position): Spot[] {
    const open = this.oldPlaces().filter(
      (place) =>
        place.sighting.kind === 'block' &&
        place.sighting.buried === 0 &&
        distance(place.sighting.position, position) <= IN_VIEW &&
        !this.verdicts.get(ageOf(place))?.has(keyOf(place.sighting)),
    );
    const spots = new Map(
      open.map(({ sighting: { name, position: at } }) => [
        keyOf({ name, position: at }),
        { name, position: at },
      ]),
    );
    return [...spots.values()].slice(0, MOST_AT_ONCE);
  }

  note(spot: Spot, found: boolean): void {
    for (const place of this.oldPlaces().filter(({ sighting }) => keyOf(sighting) === keyOf(spot))) {
      const verdicts = this.verdicts.get(ageOf(place)) ?? new Map<string, boolean>();
      this.verdicts.set(ageOf(place), verdicts.set(keyOf(spot), found));
    }
  }

  doubts(place: Place): boolean {
    const verdicts = [...(this.verdicts.get(ageOf(place))?.values() ?? [])];
    return verdicts.filter((found) => !found).length > verdicts.length / 2;
  }

  /** What the crew itself has lately used up says nothing of the rest. */
  private oldPlaces(): Place[] {
    return [...this.streams.values()].flatMap((stream) =>
      stream
        .places()
        .filter(({ run, seen, time }) => run !== stream.run || (seen ?? time) < stream.now - 2 * AGE_SECONDS),
    );
  }
}

function ageOf({ run, seen, time }: Place): string {
  return `${run} ${Math.floor((seen ?? time) / AGE_SECONDS)}`;
}

function keyOf({ name, position }: Spot): string {
  return `${name} ${describePosition(position)}`;
}
