import { SCAFFOLDING } from '../../blueprints/matching.js';
import { billOf } from '../../blueprints/materials.js';
import { contains } from '../../domain/box.js';
import type { Outcome } from '../../domain/task.js';
import { collect } from '../actions/collect.js';
import { shun } from '../bot-session.js';
import { onSite } from './site-search.js';
import type { Site } from './site.js';

/** What a builder has broken to get by may be the only one of its kind. */
export function materialsIn({ plan }: Site): string[] {
  return Object.keys(billOf(plan)).filter((item) => !SCAFFOLDING.includes(item));
}

/** Picks up what the bot has dug, with no scaffolding and no digging off the plan. */
export function sweep(site: Site, items?: readonly string[]): Promise<Outcome> {
  const walker = onSite(site);
  const judge: typeof walker.guard.judge = (act) =>
    act.kind === 'place'
      ? {
          kind: 'vandalism',
          target: act.block,
          position: act.position,
          why: 'a drop is not worth scaffolding',
        }
      : walker.guard.judge(act);
  return collect({ ...walker, guard: { ...walker.guard, judge } }, items);
}

/** A bot that is sent for more scaffolding would first go back for these, and might not get out again. */
export function abandonDrops({ context, building }: Site): void {
  for (const { id, position } of context.drops.all())
    if (contains(building, position)) shun(context, context.memory.shunnedEntities, id);
}
