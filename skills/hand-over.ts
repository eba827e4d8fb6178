import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { HAND_OVER_TICKS } from '../src/actions/costs.js';
import type { Body } from '../src/domain/body.js';
import { TICKS_PER_SECOND } from '../src/domain/clock.js';
import { catchUp, lineUp, lineUpOn, waitAbove } from '../src/domain/line-up.js';
import type { Skill } from '../src/domain/skill.js';
import { counted, countOf, listed, spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

const THROWS = 3;
/** How long items lie on a walker's path, or before somebody who is making room for them. */
const PATIENCE_SECONDS = 30;
/** A player with room has picked an item up long before it has lain at their feet for this many ticks. */
const IGNORED_TICKS = 20;

interface Watch {
  /** Seconds for which what the receiver has not picked up may lie. */
  readonly patience: number;
  /** Called when the receiver turns out to have no room. Gives the seconds that they have to make some. */
  readonly onFull: () => number;
}

/** Keeps out of the way until what was thrown is picked up, and takes back what is not. */
async function seeThrough(
  body: Body,
  to: string,
  item: string,
  { patience, onFull }: Watch,
): Promise<Outcome> {
  let ignored = 0;
  let end = body.seconds() + patience;
  for (let parcel; ([parcel] = body.delivery(to, item).parcels) && parcel; await body.wait(1)) {
    const offered = parcel.overdue && parcel.inTheirReach && ignored < IGNORED_TICKS;
    if (offered && ++ignored === IGNORED_TICKS) end = body.seconds() + onFull();
    if (!parcel.overdue || offered || body.seconds() < end) {
      const [spot] = parcel.inMyReach ? body.clearSpots() : [];
      if (spot) await body.goTo(spot, 0.5);
      continue;
    }
    const walk = await body.pickUp(parcel.id);
    const left = body.delivery(to, item).parcels.some(({ id }) => id === parcel?.id);
    if (left && !walk.ok)
      return failed('not-received', `the ${spoken(item)} fell where neither of us can get it`);
  }
  return ignored < IGNORED_TICKS ? done : failed('not-received', `${to} has no room for the ${spoken(item)}`);
}

/** What was taken back shows in the inventory some time after it is seen to go. */
async function holds(body: Body, item: string, count: number): Promise<boolean> {
  for (let ticks = 0; body.count(item) < count && ticks < 2 * TICKS_PER_SECOND; ticks++) await body.wait(1);
  return body.count(item) >= count;
}

export default {
  name: 'hand-over',
  description: 'Brings `count` of `item` to the player `to`, and sees that they pick it up.',
  role: 'give',
  params: z.object({ item: param.item, count: param.count, to: param.player }),
  describe: ({ item = '', count = 1, to }) => `give ${counted(count, item)} to ${to}`,
  effect: ({ item = '', count = 1 }) => ({ uses: { [item]: count } }),
  cost: () => HAND_OVER_TICKS,
  deadline: () => 240,

  async run(body, { item, count = 1, hold, to, at, mate }) {
    if (!item || !to || to === body.name)
      return failed('bad-task', 'a hand-over needs an item and a receiver');
    const underway = body.delivery(to, item).parcels.reduce((total, parcel) => total + parcel.count, 0);
    const due = hold === undefined ? count : body.count(item) + underway - hold;

    const parcel = counted(due, item);
    let asked = false;
    const askToStop = (): void => {
      if (!asked && !mate) body.appeal(to, `Stand still for a moment: I have ${parcel} for you.`);
      asked = true;
    };
    const onFull = (): number => {
      if (!mate)
        body.appeal(to, `Your inventory is full. Make room, and pick up the ${spoken(item)} at your feet.`);
      return mate ? 0 : PATIENCE_SECONDS;
    };

    for (let throws = 0, patience = 0; ; throws++) {
      const seen = await body.uninterrupted(() => seeThrough(body, to, item, { patience, onFull }));
      const { collected, lost, unconfirmed } = body.delivery(to, item);
      const owed = due - countOf(collected, to);
      if (owed <= 0 && unconfirmed > 0 && !mate)
        body.appeal(
          to,
          `I threw you ${parcel}, but could not see who picked it up. Ask again if you have not got it.`,
        );
      if (owed <= 0) return done;
      const others = Object.keys(collected).filter((name) => name !== to);
      if (others.length > 0) return failed('not-received', `${listed(others)} picked up the ${spoken(item)}`);
      if (lost > 0) return failed('not-received', `${lost} ${spoken(item)} vanished on the way to ${to}`);
      const inHand = throws > 0 ? await holds(body, item, owed) : body.count(item) >= owed;
      if (!seen.ok) return seen;
      if (throws === THROWS)
        return failed('not-received', `${to} did not stay to pick up the ${spoken(item)}`);
      if (!inHand) return failed('missing-items', `I do not have ${owed} ${spoken(item)}`);
      if (throws > 0) askToStop();

      if (mate) await waitAbove(body, to);
      // The receiver may be coming the other way.
      if (at && body.findEntities('player', [to]).length === 0) await body.scout(at, [to]);
      const met = mate ? undefined : await catchUp(body, to, askToStop);
      if (met?.ok === false) return met;
      const linedUp = await (met?.beat ? lineUpOn(body, to, met.beat) : lineUp(body, to));
      const thrown = linedUp.ok ? await body.throwTo(to, item, owed, met?.beat) : linedUp;
      if (!thrown.ok) return thrown;
      patience = met?.beat ? PATIENCE_SECONDS : 0;
    }
  },
} satisfies Skill;
