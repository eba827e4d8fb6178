import type { Goal } from '../domain/goal.js';

const BY_KIND = new Map([
  ['build', 'bricks'],
  ['clear', 'iron_shovel'],
  ['come', 'leather_boots'],
  ['farm', 'wheat'],
  ['follow', 'lead'],
  ['guard', 'iron_sword'],
  ['light', 'torch'],
  ['stay', 'campfire'],
  ['tidy', 'oak_sapling'],
  ['sort', 'hopper'],
  ['store', 'barrel'],
]);

/** The item whose picture stands for a goal, if any does. */
export function emblemOf({
  items,
  families,
  objective,
}: Pick<Goal, 'items' | 'families' | 'objective'>): string | undefined {
  const members = families?.[0]?.anyOf ?? [];
  const member = members.find((item) => /^(oak_|white_|bread$)/.test(item)) ?? members[0];
  return BY_KIND.get(objective?.kind ?? '') ?? Object.keys(items)[0] ?? member;
}
