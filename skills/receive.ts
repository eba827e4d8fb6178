import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { SeenEntity } from '../src/domain/world-actions.js';
import { distance } from '../src/domain/position.js';
import { THROW_DEPTH } from '../src/domain/shaft.js';
import type { Skill } from '../src/domain/skill.js';
import { done } from '../src/domain/task.js';

/** The two go on walking for a moment, and should end a throw apart. */
const MEETING_DISTANCE = 5;

const THROWN_NEAR = 3.5;
const ELBOW_ROOM = 1.6;
const LOOK_TICKS = 5;
/** By then a thrown item has landed, and the server has said where. */
const LOOKS_TO_LAND = 6;

export default {
  name: 'receive',
  description:
    'Meets the player `from` halfway, then stands clear of others and picks up what is thrown to it.',
  role: 'move',
  params: z.object({ from: param.player.optional() }),
  describe: ({ from }) => `meet ${from}`,
  deadline: () => 600,

  async run(body, { from, at, item, hold }) {
    const giver = (): SeenEntity | undefined => (from ? body.findEntities('player', [from])[0] : undefined);
    while (at && !giver() && distance(body.position(), at) > 16) {
      if (!(await body.goTo(at, distance(body.position(), at) - 12)).ok) break;
    }
    const first = giver();
    // The one who is in a shaft comes up.
    const below = first && first.position.y > body.position().y + THROW_DEPTH;
    if (first) await body.follow(first.id, below ? THROW_DEPTH : MEETING_DISTANCE);

    const looks = new Map<number, number>();
    for (
      let crowded = 0;
      !item || hold === undefined || body.count(item) < hold;
      await body.wait(LOOK_TICKS)
    ) {
      const here = body.position();
      const others = body.findEntities('player').filter(({ name }) => name !== from && name !== body.name);
      const near = body.findEntities('item').filter(({ position }) => distance(position, here) < THROWN_NEAR);
      for (const { id } of near) looks.set(id, (looks.get(id) ?? 0) + 1);

      // What lies nearer to somebody else was thrown to them.
      const missed = near.find(({ id, position }) => {
        const away = distance(position, here);
        const mine = others.every((other) => distance(other.position, position) > away);
        return looks.get(id) === LOOKS_TO_LAND && (away > 1.2 || position.y < here.y - 0.7) && mine;
      });
      if (missed) await body.pickUp(missed.id);

      const expecting = near.some(({ id }) => (looks.get(id) ?? 0) <= 2 * LOOKS_TO_LAND);
      const jostled = others.some(({ position }) => distance(position, here) < ELBOW_ROOM);
      // Items sink and drift in water, so a meeting in mid-river moves to the bank.
      const afloat = body.blockAt({ ...here, y: here.y - 0.5 }) === 'water';
      crowded = (jostled || afloat) && !expecting ? crowded + 1 : 0;
      const [spot] = crowded % 4 === 1 ? body.clearSpots() : [];
      if (spot) await body.goTo(spot, 0.5);
    }
    return done;
  },
} satisfies Skill;
