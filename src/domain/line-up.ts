import type { Body } from './body.js';
import type { Position } from './position.js';
import { isBelow, stopAbove } from './shaft.js';
import { done, failed, type Outcome } from './task.js';

const CLIMB_SECONDS = 15;
/** Near enough to be seen by a player who is asked to stop. */
const HAILING_DISTANCE = 12;
/** Seconds from first seeing a player on the move. */
const AFTER = { asking: 2, usingBeat: 8, givingUp: 75 };

const away = (player: string): Outcome => failed('player-away', `I cannot find ${player}`);

/** Gives a crew mate in a shaft the time to come up. */
export async function waitAbove(body: Body, mate: string): Promise<void> {
  if (!(await stopAbove(body, mate))) return;
  const end = body.seconds() + CLIMB_SECONDS;
  while (isBelow(body, mate) && body.seconds() < end) await body.wait(5);
}

/** Keeps up with a player until they stand still. One who will not, but walks round and round, has a `beat`. */
export async function catchUp(
  body: Body,
  player: string,
  askToStop: () => void,
): Promise<Outcome & { beat?: Position }> {
  for (let since: number | undefined; ;) {
    const [seen] = body.findEntities('player', [player]);
    if (!seen) return away(player);
    await body.follow(seen.id, HAILING_DISTANCE);
    if (await body.standsStill(player)) return done;
    const waited = body.seconds() - (since ??= body.seconds());
    if (waited > AFTER.asking) askToStop();
    const beat = waited > AFTER.usingBeat && body.beatOf(player);
    if (beat) return { ...done, beat };
    if (waited > AFTER.givingUp) return failed('not-received', `${player} did not stop for me`);
  }
}

/** Gets to where a throw reaches the receiver alone, or failing that, right up to them. */
export async function lineUp(body: Body, to: string): Promise<Outcome> {
  for (let tries = 0; tries < 8; tries++) {
    const [receiver] = body.findEntities('player', [to]);
    if (!receiver) return away(to);
    const walk = await body.follow(receiver.id, tries < 5 ? 3.5 : 1.5);
    const settled = await body.standsStill(to);
    if (settled && body.canThrowTo(to)) return done;
    if (!walk.ok) return walk;
    const spot = body.clearSpots(to)[tries];
    if (settled && spot && tries < 5) await body.goTo(spot, 0.5);
  }
  return done;
}

/** Gets to where a throw reaches a spot that the receiver will pass. */
export async function lineUpOn(body: Body, to: string, beat: Position): Promise<Outcome> {
  for (const spot of body.clearSpots(to, beat)) {
    if ((await body.goTo(spot, 0.5)).ok && body.canThrowTo(to, beat)) return done;
  }
  return body.goTo(beat, 1);
}
