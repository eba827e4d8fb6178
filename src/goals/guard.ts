import { z } from 'zod';
import type { Member } from '../domain/mind.js';
import { countOf, isEmpty, type Stock } from '../domain/stock.js';
import { kitFor } from '../planning/kit.js';
import { planGoal } from '../planning/plan.js';
import { DAY_TICKS, darkTicks } from '../rules/daylight.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { ObjectiveKind } from './objective.js';
import { after, readPlayer } from './words.js';

/** A guard goes for a sword and food only while this much daylight is left, or while another stands in. */
const ERRAND_TICKS = 600;
/** The kit for so short a watch takes no furnace and no iron, and so is had in under a minute. */
const WATCH_TICKS = 2400;

/** What a guard should hold before it takes its post, as far as it can get that from what it sees. */
function armsFor(rules: RuleBook, guard: Member): Stock {
  const { inventory: stock, position, sightings } = guard;
  const inSight = sightings.map(({ name }) => name);
  const kit = kitFor(rules, guard, { ticks: WATCH_TICKS, underground: true, inSight });
  const canBeHad = ([item, count]: [string, number]): boolean => {
    const { feasible, steps } = planGoal(rules, { [item]: count }, { stock, position, sightings });
    return feasible && steps.every(({ task }) => task.skill !== 'explore');
  };
  return Object.fromEntries(
    Object.entries(kit)
      .filter(canBeHad)
      .map(([item, count]) => [item, count + countOf(guard.inventory, item)]),
  );
}

/** The bots stand round a player and fight whatever comes. */
export const guard: ObjectiveKind<{ player: string }> = {
  kind: 'guard',
  schema: z.object({ player: z.string() }),
  tier: () => 'company',
  describe: ({ player }) => `guard ${player}`,

  read(words, context) {
    const who = after('guard', words);
    return who === null ? null : { player: readPlayer(who, context, 'guard Steve') };
  },

  start({ player }, { rules, world }) {
    const arms = new Map<string, { stock: Stock; until: number }>();
    return {
      follow(entry) {
        if (entry.type !== 'task-ended' || !entry.actor) return;
        // A guard whose errand has failed makes do without.
        const planned = arms.get(entry.actor);
        if (entry.task.skill === 'guard') arms.delete(entry.actor);
        else if (planned && !entry.outcome.ok) planned.stock = {};
      },
      assess(team) {
        const guards = team.crew.filter(({ name }) => name !== player);
        const lost =
          !world.isInSight(player) && team.setbacks.some(({ failure }) => failure.reason === 'player-away');
        if (lost) return { met: false, missing: `${player}, who is out of sight` };
        const work = guards.flatMap((member, place) => {
          const { name, tasks, conditions } = member;
          if (tasks.length > 0) return [];
          const isLight = darkTicks(conditions?.timeOfDay ?? 0, ERRAND_TICKS) === 0;
          if (team.now > (arms.get(name)?.until ?? -1))
            arms.set(name, { stock: armsFor(rules, member), until: team.now + DAY_TICKS / 4 });
          const stock = arms.get(name)?.stock ?? {};
          const uses = !isEmpty(stock) && (isLight || place > 0) ? stock : undefined;
          const task = { skill: 'guard', to: player, at: world.whereIs(player), side: place / guards.length };
          return [{ bot: name, tasks: [task], uses }];
        });
        return { met: false, missing: 'nothing', work };
      },
    };
  },
};
