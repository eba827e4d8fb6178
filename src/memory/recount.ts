import type { Sighting } from '../domain/bot-state.js';
import type { Speech, Turn } from '../domain/mind.js';
import { describePosition, distance } from '../domain/position.js';
import { listed } from '../domain/stock.js';
import type { Split } from '../domain/task.js';
import { ofKind, type MemoryOf } from './memory.js';
import { PLACE_RADIUS, thingsOf } from './places.js';
import type { Stream } from './stream.js';
import type { Trust } from './trust.js';

/** A place this near to where a bot died is passed over, if another of its kind is known. */
const DEADLY_RADIUS = 12;
/** A place may have been seen again, a little way off, since the round began. */
const SAME_SPOT = 12;

export interface Relied {
  readonly bot: string;
  readonly place: MemoryOf<'place'>;
}

/** What the crew remembers between them, for the planner. */
export function placesToPlanFrom(streams: Iterable<Stream>, trust: Trust): Sighting[] {
  const all = [...streams];
  const deaths = all.flatMap((stream) => stream.dangers()).filter(({ fatal }) => fatal);
  const sightings = all
    .flatMap((stream) => stream.places())
    .filter((place) => !trust.doubts(place))
    .map(({ sighting }) => sighting);
  const places = [...new Map(sightings.map((each) => [keyOf(each), each])).values()];
  const safe = new Set(
    places.filter(({ position }) =>
      deaths.every((death) => distance(death.position, position) > DEADLY_RADIUS),
    ),
  );
  const haveSafe = new Set([...safe].filter(({ owned }) => !owned).map(({ name }) => name));
  return places.filter((place) => safe.has(place) || !haveSafe.has(place.name));
}

/** The remembered places that a proposal sends bots to look at, each with a bot that knows it: the speaker if it can. */
export function placesRelied(
  streams: ReadonlyMap<string, Stream>,
  speaker: string,
  proposal: Split,
): Relied[] {
  const searches = Object.values(proposal)
    .flat()
    .filter(({ skill }) => skill === 'explore');
  const bots = [speaker, ...streams.keys()];
  const relied = searches.flatMap(({ at, lookFor = [] }): Relied[] => {
    for (const bot of at ? bots : []) {
      const place = streams
        .get(bot)
        ?.places()
        .find(
          ({ sighting }) =>
            at && lookFor.includes(sighting.name) && distance(sighting.position, at) <= SAME_SPOT,
        );
      if (place) return [{ bot, place }];
    }
    return [];
  });
  return [...new Map(relied.map((each) => [each.place.sighting.name, each])).values()];
}

/** Has a planner mind say what it remembers of the places that it proposes, and of a mate that it objects to. */
export function recount(streams: ReadonlyMap<string, Stream>, turn: Turn, speech: Speech): Speech {
  const { speaker, situation } = turn;
  const inSight = situation.crew.flatMap(({ sightings }) => sightings);
  const relied = placesRelied(streams, speaker, speech.proposal).filter(
    ({ place: { sighting } }) =>
      !inSight.some(
        ({ name, position }) =>
          name === sighting.name && distance(position, sighting.position) <= PLACE_RADIUS,
      ),
  );
  const sentences = [...new Set(relied.map(({ bot }) => bot))].map((bot) => {
    const places = relied.filter((each) => each.bot === bot).map(({ place }) => place);
    streams.get(bot)?.touch(places);
    const told = places.map(
      ({ sighting }) => `${thingsOf(sighting)} at ${describePosition(sighting.position)}`,
    );
    return `${bot === speaker ? 'I remember' : `${bot} remembers`} ${listed(told)}.`;
  });
  const text = [...sentences, speech.text, ...grievance(streams.get(speaker), speech.objectsTo)].join(' ');
  return { ...speech, text };
}

function grievance(stream: Stream | undefined, culprit: string | null): string[] {
  if (!stream || culprit === null) return [];
  const lapses = ofKind(stream.all(), 'mate').filter(
    ({ mate, deed }) => mate === culprit && deed === 'strayed',
  );
  stream.touch(lapses.slice(-1));
  if (lapses.length === 0) return [];
  return [
    `I remember ${culprit} straying ${lapses.length === 1 ? 'once' : `${lapses.length} times`} before.`,
  ];
}

function keyOf({ name, owned, position }: Sighting): string {
  return `${name} ${owned} ${describePosition(position)}`;
}
