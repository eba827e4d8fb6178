import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { HAND_OVER_TICKS } from '../src/actions/costs.js';
import type { Body } from '../src/domain/body.js';
import type { Position } from '../src/domain/position.js';
import { isBelow, stopAbove } from '../src/domain/shaft.js';
import type { Skill } from '../src/domain/skill.js';
import { counted, countOf, listed, spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

const THROWS = 3;
const CLIMB_SECONDS = 15;

/** Gives a crew mate in a shaft the time to come up. */
async function waitAbove(body: Body, to: string): Promise<void> {
  if (!(await stopAbove(body, to))) return;
  const end = body.seconds() + CLIMB_SECONDS;
  while (isBelow(body, to) && body.seconds() < end) await body.wait(5);
}

/** Gets to where a throw reaches the receiver alone, or failing that, right up to them. */
async function lineUp(body: Body, to: string, lastSeen?: Position): Promise<Outcome> {
  // The receiver may be coming the other way.
  if (lastSeen && body.findEntities('player', [to]).length === 0) await body.scout(lastSeen, [to]);
  for (let tries = 0; tries < 8; tries++) {
    const [receiver] = body.findEntities('player', [to]);
    if (!receiver) return failed('player-away', `I cannot find ${to}`);
    const walk = await body.follow(receiver.id, tries < 5 ? 3.5 : 1.5);
    const settled = await body.standsStill(to);
    if (settled && body.canThrowTo(to)) return done;
    if (!walk.ok) return walk;
    const spot = body.clearSpots(to)[tries];
    if (settled && spot && tries < 5) await body.goTo(spot, 0.5);
  }
  return done;
}

/** Keeps out of the way until what was thrown is picked up, and takes back what is not. */
async function seeThrough(body: Body, to: string, item: string): Promise<Outcome> {
  for (let parcel; ([parcel] = body.delivery(to, item).parcels) && parcel; await body.wait(1)) {
    const [spot] = parcel.inMyReach && !parcel.overdue ? body.clearSpots() : [];
    if (spot) await body.goTo(spot, 0.5);
    if (!parcel.overdue) continue;
    const walk = await body.pickUp(parcel.id);
    const left = body.delivery(to, item).parcels.some(({ id }) => id === parcel?.id);
    if (left && !walk.ok)
      return failed('not-received', `the ${spoken(item)} fell where neither of us can get it`);
  }
  return done;
}

export default {
  name: 'hand-over',
  description: 'Brings `count` of `item` to the player `to`, and sees that they pick it up.',
  role: 'give',
  params: z.object({ item: param.item, count: param.count, to: param.player }),
  describe: ({ item = '', count = 1, to }) => `give ${counted(count, item)} to ${to}`,
  effect: ({ item = '', count = 1 }) => ({ uses: { [item]: count } }),
  cost: () => HAND_OVER_TICKS,
  deadline: () => 180,

  async run(body, { item, count = 1, hold, to, at, mate }) {
    if (!item || !to || to === body.name)
      return failed('bad-task', 'a hand-over needs an item and a receiver');
    const underway = body.delivery(to, item).parcels.reduce((total, parcel) => total + parcel.count, 0);
    const due = hold === undefined ? count : body.count(item) + underway - hold;

    for (let throws = 0; ; throws++) {
      const seen = await seeThrough(body, to, item);
      const { collected, lost } = body.delivery(to, item);
      const owed = due - countOf(collected, to);
      if (owed <= 0) return done;
      if (!seen.ok) return seen;
      const others = Object.keys(collected).filter((name) => name !== to);
      if (others.length > 0) return failed('not-received', `${listed(others)} picked up the ${spoken(item)}`);
      if (lost > 0) return failed('not-received', `${lost} ${spoken(item)} vanished on the way to ${to}`);
      if (throws === THROWS) return failed('not-received', `${to} does not pick it up, and may have no room`);
      if (body.count(item) < owed) return failed('missing-items', `I do not have ${owed} ${spoken(item)}`);

      if (mate) await waitAbove(body, to);
      const linedUp = await lineUp(body, to, at);
      const thrown = linedUp.ok ? await body.throwTo(to, item, owed) : linedUp;
      if (!thrown.ok) return thrown;
    }
  },
} satisfies Skill;
