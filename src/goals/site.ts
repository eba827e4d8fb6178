import { z } from 'zod';
import { grown, type Box } from '../domain/box.js';
import { describePosition, positionSchema } from '../domain/position.js';
import type { Assessment, TeamView } from './objective.js';

export const SITE_LIMITS = { radius: 12, maxRadius: 32 };
const HEIGHT = 4;
const IN_VIEW = 16;

/** Where a chore is done: the square of `radius` blocks each way from `at`, and a few blocks up and down. */
export const siteSchema = z.object({
  at: positionSchema,
  radius: z.number().int().min(1).max(SITE_LIMITS.maxRadius),
});
export type Site = z.infer<typeof siteSchema>;

export function boxOf({ at, radius }: Site): Box {
  return grown({ min: at, max: at }, radius, HEIGHT);
}

export function describeSite({ at, radius }: Site): string {
  return `within ${radius} blocks of ${describePosition(at)}`;
}

/** For a site whose blocks have not been reported yet: sends a bot there, unless one is near. */
export function goAndSee(site: Site, { crew, setbacks }: TeamView): Assessment {
  const { at } = site;
  const near = crew.some(
    ({ position, tasks }) => tasks.length > 0 || Math.hypot(position.x - at.x, position.z - at.z) < IN_VIEW,
  );
  const failure = setbacks.find(({ task }) => task.skill === 'go-to')?.failure;
  return {
    met: false,
    missing: `a look at ${describePosition(at)}`,
    work: near ? [] : [{ tasks: [{ skill: 'go-to', at }] }],
    failure: failure && !near ? `We cannot get to ${describePosition(at)}: ${failure.detail}.` : undefined,
  };
}
