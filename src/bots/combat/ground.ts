import { distance, type Position } from '../../domain/position.js';
import type { BotSession, Entity } from '../bot-session.js';
import { spotsAround, wayTo, type Spot } from './footwork.js';
import { SPARING_RANGE, type Situation, type Stance } from './stance.js';
import { isInView, type Manner, type Threat } from './threats.js';

/** Passing within `range` of a monster costs `weight` blocks of walking for each block nearer. */
const PASSING: Readonly<Record<Manner, { range: number; weight: number }>> = {
  strikes: { range: 3, weight: 4 },
  shoots: { range: 0, weight: 0 },
  explodes: { range: 4, weight: 6 },
  overwhelms: { range: 6, weight: 6 },
};
/** What a block of distance from each is worth, up to the range at which it loses interest. */
const DISTANCE: Readonly<Record<Manner, number>> = {
  strikes: 1.5,
  shoots: 1.2,
  explodes: 2.5,
  overwhelms: 3,
};
const OUT_OF_RANGE = 20;
const WORTH = { cover: 5, walking: 0.4, sparing: 1.5, lurker: 0.6 };
const LURKER_RANGE = 15;

function best(spots: readonly Spot[], badness: (spot: Spot) => number): Spot[] {
  let chosen = { spot: spots[0], badness: Infinity };
  for (const spot of spots) {
    const value = badness(spot);
    if (value < chosen.badness) chosen = { spot, badness: value };
  }
  return chosen.spot ? wayTo(chosen.spot) : [];
}

function passing(threats: readonly Threat[]): (place: Position) => number {
  return (place) =>
    threats.reduce((sum, { manner, position }) => {
      const { range, weight } = PASSING[manner];
      return sum + weight * Math.max(0, range - distance(place, position));
    }, 0);
}

/** The way to the target, or as near to it as the ground allows, round the other monsters. */
export function wayIn(session: BotSession, { threats }: Situation, { target }: Stance): Spot[] {
  // The search spreads towards the target, since a step away from it costs more.
  const start = distance(session.bot.entity.position, target.position);
  const others = passing(threats.filter((threat) => threat !== target));
  const risk = (place: Position): number =>
    others(place) + (distance(place, target.position) > start + 1 ? 2 : 0);
  return best(
    spotsAround(session, risk),
    (spot) => Math.max(1.5, distance(spot, target.position)) + spot.cost / 10,
  );
}

/**
 * The way to the safest spot near by: far from the threats, out of the archers' view, and not towards the `lurkers`
 * that have yet to notice. With a creeper behind, it also leads away from what is precious.
 */
export function wayOut(
  session: BotSession,
  { threats, precious }: Situation,
  lurkers: readonly Entity[],
): Spot[] {
  const spared = threats.some(({ manner }) => manner === 'explodes') ? precious : [];
  return best(spotsAround(session, passing(threats)), (spot) => {
    let badness = spot.cost * WORTH.walking;
    for (const threat of threats) {
      badness += DISTANCE[threat.manner] * Math.max(0, OUT_OF_RANGE - distance(spot, threat.position));
      if (threat.manner === 'shoots' && isInView(session.terrain, spot, threat)) badness += WORTH.cover;
    }
    for (const { position } of lurkers)
      badness += WORTH.lurker * Math.max(0, LURKER_RANGE - distance(spot, position));
    const clearance = spared.reduce(
      (least, place) => Math.min(least, distance(spot, place)),
      SPARING_RANGE + 3,
    );
    return badness - WORTH.sparing * clearance;
  });
}
