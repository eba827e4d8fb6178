import { z } from 'zod';
import { InputError } from '../domain/errors.js';
import type { Member } from '../domain/mind.js';
import { describePosition, positionSchema, type Position } from '../domain/position.js';
import { listed } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import { homeOf } from '../store/areas.js';
import type { ObjectiveKind } from './objective.js';
import { after, readPlayer, requireNoMore, takePosition } from './words.js';

const isFree = ({ tasks }: Member): boolean => tasks.length === 0;

/** With neither a player nor a place, they go home. */
const comeSchema = z.object({ to: z.string().optional(), at: positionSchema.optional() });

export const come: ObjectiveKind<z.infer<typeof comeSchema>> = {
  kind: 'come',
  schema: comeSchema,
  describe: ({ to, at }) => (to ? `come to ${to}` : at ? `come to ${describePosition(at)}` : 'go home'),

  read(words, context) {
    if (words === 'go home') return {};
    const place = after('come', words);
    if (place === null) return null;
    const { position, rest } = takePosition(place);
    requireNoMore(rest, 'come, or come 12 64 -3');
    return position ? { at: position } : { to: readPlayer('', context, 'come 12 64 -3') };
  },

  start({ to, at }, { world, store }) {
    const place = at ?? (to ? undefined : homeOf(store));
    if (place === null) throw new InputError('We have no home yet. Stand there and say !sethome.');
    const middle = place && { ...place, x: place.x + 0.5, z: place.z + 0.5 };
    const arrived = new Set<string | null | undefined>();
    return {
      follow(entry) {
        if (entry.type === 'task-ended' && entry.outcome.ok) arrived.add(entry.actor);
      },
      assess({ crew, setbacks }) {
        const away = crew.filter(({ name }) => !arrived.has(name));
        const walking = away.filter(({ name }) => !setbacks.some(({ bot }) => bot === name));
        const stuck = listed(away.map(({ name }) => name));
        const task = { skill: 'go-to', to, at: middle ?? world.whereIs(to ?? '') };
        const hint = to ? ' Say !come X Y Z, with where you are.' : '';
        return {
          met: crew.length > 0 && away.length === 0,
          missing: `${stuck} on the way`,
          progress: { done: crew.length - away.length, total: crew.length },
          work: walking.filter(isFree).map(({ name }) => ({ bot: name, tasks: [task] })),
          failure:
            away.length > 0 && walking.length === 0
              ? `${stuck} could not come: ${setbacks.at(-1)?.failure.detail}.${hint}`
              : undefined,
        };
      },
      conclude: ({ status }) =>
        status === 'met' ? { text: place && !at ? 'We are home.' : 'We are here.' } : {},
    };
  },
};

export const follow: ObjectiveKind<{ player: string }> = {
  kind: 'follow',
  schema: z.object({ player: z.string() }),
  tier: () => 'company',
  describe: ({ player }) => `follow ${player}`,

  read(words, context) {
    const who = after('follow', words);
    return who === null ? null : { player: readPlayer(who, context, 'follow Steve') };
  },

  start: ({ player }, { world }) => ({
    assess({ crew, setbacks }) {
      // Once the trail has been lost, they wait to see the player again.
      const lost = setbacks.length > 0 && !world.isInSight(player);
      const task: Task = { skill: 'follow', to: player, at: world.whereIs(player) };
      const free = lost ? [] : crew.filter((member) => isFree(member) && member.name !== player);
      return {
        met: false,
        missing: lost ? `${player}, who is out of sight` : 'nothing',
        work: free.map(({ name }) => ({ bot: name, tasks: [task] })),
      };
    },
  }),
};

export const stay: ObjectiveKind<object> = {
  kind: 'stay',
  schema: z.object({}),
  tier: () => 'company',
  describe: () => 'stay',
  read: (words) => (words === 'stay' ? {} : null),

  start() {
    const posts = new Map<string, Position>();
    return {
      follow(entry) {
        // One who cannot get back stays where it is.
        if (entry.type === 'task-ended' && !entry.outcome.ok && entry.outcome.reason === 'unreachable')
          posts.delete(entry.actor ?? '');
      },
      assess({ crew }) {
        for (const { name, position } of crew) if (!posts.has(name)) posts.set(name, position);
        const work = crew
          .filter(isFree)
          .map(({ name }) => ({ bot: name, tasks: [{ skill: 'stay', at: posts.get(name) }] }));
        return { met: false, missing: 'nothing', work };
      },
    };
  },
};
