import type { Sighting } from '../domain/bot-state.js';
import { CONTAINERS } from '../rules/block-lists.js';
import type { Setback, StoredItems } from '../domain/mind.js';
import { distance, type Position } from '../domain/position.js';
import type { Task } from '../domain/task.js';
import { SETBACK_TICKS, reachTicks } from '../actions/costs.js';
import { ANYWHERE } from '../rules/rule-book.js';

/** Failures without progress after which a task, or a source, is given up. */
export const MAX_ATTEMPTS = 5;
/** Fruitless searches for a source after which it is taken not to exist. One more, for anything, ends all searching. */
const MAX_SEARCHES = 2;
/** Places that a source was said to be at, and was not, after which word of it is not followed. */
const MAX_VISITS = 3;
const SAME_PLACE = 24;

export interface Viewpoint {
  readonly position?: Position;
  /** What this bot sees. */
  readonly sightings?: readonly Sighting[];
  /** What others have told it of, or what it remembers. */
  readonly hearsay?: readonly Sighting[];
  /** What may be taken from the crew's chests. Without this, a chest in sight is a gamble. */
  readonly containers?: readonly StoredItems[];
  readonly setbacks?: readonly Setback[];
  /** Whose setbacks weigh most, so that another bot gets a try. */
  readonly bot?: string;
  /** Counts other people's blocks, animals and chests as sources. */
  readonly takeOwned?: boolean;
}

export interface Place extends Sighting {
  readonly inSight: boolean;
  /** To get there. */
  readonly ticks: number;
}

/** Where things are for one bot, and what has already gone wrong with them. */
export class KnownSources {
  readonly position: Position;
  readonly takeOwned: boolean;
  private readonly places = new Map<string, Place>();
  private readonly setbacks: readonly Setback[];

  constructor(private readonly view: Viewpoint) {
    this.position = view.position ?? { x: 0, y: 0, z: 0 };
    this.takeOwned = view.takeOwned ?? false;
    this.setbacks = (view.setbacks ?? []).filter((setback) => !setback.progressed);
    this.note(
      { kind: 'block', name: ANYWHERE, position: this.position, count: Infinity, buried: 0, owned: false },
      true,
    );
    for (const sighting of view.sightings ?? []) this.note(sighting, true);
    for (const sighting of view.hearsay ?? []) this.note(sighting, false);
  }

  /** The block or animal of this name that is quickest to reach. */
  find(name: string): Place | undefined {
    return this.places.get(name);
  }

  ownedPlaces(): Place[] {
    return [...this.places.values()].filter((place) => place.owned);
  }

  /** Ticks to add for a source that has let the crew down; Infinity once it is given up. */
  penalty(from: string): number {
    const fruitless = this.failures(({ skill, at }) => skill === 'explore' && !at);
    const searches = fruitless.filter(({ task }) => task.lookFor?.includes(from));
    if ((searches.length >= MAX_SEARCHES || fruitless.length > MAX_SEARCHES) && !this.find(from))
      return Infinity;
    const tries = this.failures((task) => task.from === from).filter(
      ({ failure }) => failure.reason !== 'refused-by-guard',
    );
    if (tries.length >= MAX_ATTEMPTS) return Infinity;
    const own = tries.filter(({ bot }) => bot === this.view.bot);
    return (searches.length + tries.length + own.length) * SETBACK_TICKS;
  }

  /** Whether a hunt has left a pair of the animal to breed. */
  isSpared(animal: string): boolean {
    return this.view.setbacks?.some(({ failure }) => failure.spared === animal) ?? false;
  }

  hasFailed(skill: string, item: string): boolean {
    return this.failures((task) => task.skill === skill && task.item === item).length > 0;
  }

  /** What the container held when it last lacked something; undefined until then. */
  contentsOf({ position }: Place): readonly string[] | undefined {
    const looks = this.failures(({ at }) => at !== undefined && distance(at, position) < 1);
    return looks.findLast(({ failure }) => failure.contents)?.failure.contents;
  }

  private failures(matches: (task: Task) => boolean): Setback[] {
    return this.setbacks.filter(({ task }) => matches(task));
  }

  private note(sighting: Sighting, inSight: boolean): void {
    // A search passes over what is somebody's, so that is a source only while it is in sight.
    if (sighting.owned && !(inSight && this.mayTry(sighting))) return;
    if (sighting.kind === 'player' || sighting.kind === 'item') return;
    if (this.view.containers && !sighting.owned && CONTAINERS.includes(sighting.name)) return;
    if (!inSight && this.searchedAt(sighting)) return;
    const known = this.places.get(sighting.name);
    if (known?.inSight && !inSight) return;
    const ticks = reachTicks(this.position, sighting);
    if (!known || ticks < known.ticks) this.places.set(sighting.name, { ...sighting, inSight, ticks });
  }

  private mayTry({ name }: Sighting): boolean {
    const refused = ({ task, failure }: Setback): boolean =>
      failure.reason === 'refused-by-guard' && task.from === name;
    return this.takeOwned && !this.setbacks.some(refused);
  }

  /** Word of a source that moves can keep coming, though nobody who goes there finds it. */
  private searchedAt({ name, position }: Sighting): boolean {
    const visits = this.failures(({ lookFor, at }) => at !== undefined && (lookFor?.includes(name) ?? false));
    return (
      visits.length >= MAX_VISITS ||
      visits.some(({ task }) => task.at && distance(task.at, position) < SAME_PLACE)
    );
  }
}
