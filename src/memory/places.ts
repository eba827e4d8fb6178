import pluralize from 'pluralize';
import type { Sighting } from '../domain/bot-state.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { spoken } from '../domain/stock.js';
import { CONTAINERS, STATIONS } from '../rules/block-lists.js';
import type { MemoryOf } from './memory.js';
import type { Stream } from './stream.js';

/** Sightings of one thing this close together are one place. */
export const PLACE_RADIUS = 24;
/** Within the shortest view distance that a server can have, so a bot this near would see what was there. */
const IN_PLAIN_SIGHT = 24;
const PLACES_OF_A_KIND = 8;
/** A place that is as it was is noted again no more often than this, in game seconds. */
const REFRESH_SECONDS = 60;
const DRIFT = 8;

const EVERYWHERE =
  /^(grass_block|dirt|stone|deepslate|andesite|diorite|granite|tuff|(short_|tall_)?grass)$|_leaves$/;

const IMPORTANCE = { first: 5, further: 1, gone: 6 };

type Place = MemoryOf<'place'>;

/** "cows", "sugar cane". */
export function thingsOf({ kind, name }: Pick<Sighting, 'kind' | 'name'>): string {
  if (STATIONS.includes(name) || CONTAINERS.includes(name)) return `a ${spoken(name)}`;
  return kind === 'animal' || name.endsWith('_log') ? pluralize.plural(spoken(name)) : spoken(name);
}

/** Notes what a bot sees. `events` are the journal's nearest account of it, since sightings are not journalled. */
export function notePlaces(stream: Stream, sightings: readonly Sighting[], events: number[]): void {
  const places = stream.places();
  for (const sighting of sightings) {
    if (sighting.presumed) continue;
    if (sighting.kind === 'player' || sighting.kind === 'item' || EVERYWHERE.test(sighting.name)) continue;
    const alike = places.filter((place) => isAlike(place.sighting, sighting));
    const known = nearest(alike, sighting.position);
    const text = `I saw ${describePlace(sighting)}.`;
    if (!known) addPlace(stream, alike, { sighting, text, events });
    else if (stream.now - known.accessed > REFRESH_SECONDS || apart(known, sighting.position) > DRIFT)
      stream.revise(known, { kind: 'place', sighting, text, events, importance: known.importance });
  }
}

/** Notes a place that a crew mate has spoken of, unless the bot knows it. */
export function hearOfPlace(stream: Stream, sighting: Sighting, teller: string, events: number[]): void {
  const alike = stream.places().filter((place) => isAlike(place.sighting, sighting));
  if (nearest(alike, sighting.position)) return;
  addPlace(stream, alike, { sighting, text: `${teller} told me of ${describePlace(sighting)}.`, events });
}

/**
 * The remembered places that a bot at `position` ought to see, and does not. It reports only the nearest of each
 * thing, so one that is nearer than the place, or not much further, says nothing against it.
 */
export function missingPlaces(stream: Stream, position: Position, sightings: readonly Sighting[]): Place[] {
  return stream.places().filter((place) => {
    const away = apart(place, position);
    const accounts = (seen: Sighting): boolean =>
      isAlike(seen, place.sighting) &&
      distance(seen.position, position) + seen.buried <= away + place.sighting.buried + PLACE_RADIUS;
    return away <= IN_PLAIN_SIGHT && !sightings.some(accounts);
  });
}

export function hasComeToPlace(stream: Stream, from: Position, to: Position): boolean {
  return stream
    .places()
    .some((place) => apart(place, to) <= IN_PLAIN_SIGHT && apart(place, from) > IN_PLAIN_SIGHT);
}

/** `witness` is the crew mate who found it missing, if the bot did not itself. */
export function correctPlace(stream: Stream, place: Place, witness: string | null, events: number[]): void {
  const { name, position } = place.sighting;
  const text = `${witness ?? 'I'} no longer found ${describePlace(place.sighting)}.`;
  stream.forget([place]);
  const importance = place.importance > IMPORTANCE.further ? IMPORTANCE.gone : IMPORTANCE.further;
  stream.add({ kind: 'gone', name, position, text, events, importance });
}

function addPlace(
  stream: Stream,
  alike: readonly Place[],
  place: Pick<Place, 'sighting' | 'text' | 'events'>,
): void {
  const importance = alike.length === 0 ? IMPORTANCE.first : IMPORTANCE.further;
  stream.forget(alike.toSorted((a, b) => b.accessed - a.accessed).slice(PLACES_OF_A_KIND - 1));
  stream.add({ kind: 'place', ...place, importance });
}

function describePlace(sighting: Sighting): string {
  const notes = `${sighting.owned ? ", somebody's" : ''}${sighting.buried > 0 ? ', under ground' : ''}`;
  return `${thingsOf(sighting)} at ${describePosition(sighting.position)}${notes}`;
}

function nearest(places: readonly Place[], position: Position): Place | undefined {
  return places
    .filter((place) => apart(place, position) <= PLACE_RADIUS)
    .sort((a, b) => apart(a, position) - apart(b, position))[0];
}

function apart({ sighting }: Place, position: Position): number {
  return distance(sighting.position, position);
}

function isAlike(a: Sighting, b: Sighting): boolean {
  return a.name === b.name && a.kind === b.kind && a.owned === b.owned;
}
