import type { Sighting } from '../domain/bot-state.js';
import { describePosition, distance } from '../domain/position.js';
import { spoken } from '../domain/stock.js';
import type { Plan } from '../planning/plan.js';
import { CROPS, FRUIT } from '../rules/block-lists.js';
import type { Desk } from './desk.js';

const FIELD_BLOCKS = [...CROPS.keys(), ...FRUIT, 'sugar_cane'];

/** When a plan must search for, or do without, what is in plain sight but somebody's: how to let the crew have it. */
export function offLimits({ coordinator, areas }: Desk, plan: Plan): string | null {
  const { rules, roster } = coordinator.deps;
  const sought = new Set([
    ...plan.steps.flatMap(({ task }) => task.lookFor ?? []),
    ...Object.keys(plan.missing).flatMap((item) => rules.sources(item).map(({ from }) => from)),
  ]);

  function advice({ kind, name, position }: Sighting): string[] {
    const where = `${spoken(name)} at ${describePosition(position)}`;
    if (areas.policy.protect.some(({ centre, radius }) => distance(centre, position) <= radius))
      return [`The ${where} is in a protected area: see !areas, and !forget N to lift it.`];
    if (kind !== 'animal' && !FIELD_BLOCKS.includes(name)) return [];
    return [
      `Your ${kind === 'animal' ? 'pen' : 'farm'} has some ${where}: stand there and say !allow to let us use it.`,
    ];
  }

  const seen = roster.online().flatMap(({ sightings }) => sightings);
  return seen.filter(({ owned, name }) => owned && sought.has(name)).flatMap(advice)[0] ?? null;
}
