import type { Sighting } from '../domain/bot-state.js';
import type { Member } from '../domain/mind.js';

const byCrew = new WeakMap<readonly Member[], Map<string, Sighting[]>>();

/**
 * What a crew sees between them, by name, with each place once. It is worked out once for a discussion, so that
 * a turn does not go through every crew mate's sightings.
 */
export function sharedSight(crew: readonly Member[]): ReadonlyMap<string, readonly Sighting[]> {
  let named = byCrew.get(crew);
  if (named) return named;
  byCrew.set(crew, (named = new Map<string, Sighting[]>()));
  const noted = new Set<string>();
  for (const sighting of crew.flatMap(({ sightings }) => sightings)) {
    const { kind, name, position, buried, owned } = sighting;
    const key = [kind, name, position.x, position.y, position.z, buried, owned].join();
    if (!noted.has(key) && !named.get(name)?.push(sighting)) named.set(name, [sighting]);
    noted.add(key);
  }
  return named;
}

/** What the others can tell a bot: a thing that is in its own sight, and free to take, it need not be told of. */
export function newsFor(member: Member, crew: readonly Member[]): Sighting[] {
  const own = new Map(member.sightings.filter(({ owned }) => !owned).map(({ name, kind }) => [name, kind]));
  const news: Sighting[] = [];
  for (const [name, sightings] of sharedSight(crew)) {
    const known = own.get(name);
    for (const sighting of sightings) if (sighting.kind !== known && !sighting.owned) news.push(sighting);
  }
  return news;
}
