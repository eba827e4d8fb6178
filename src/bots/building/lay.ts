import { finishingOf, matches } from '../../blueprints/matching.js';
import { itemOf, plantIn, toolFor } from '../../blueprints/materials.js';
import type { CellJob } from '../../blueprints/worklist.js';
import { DIRECTIONS } from '../../domain/compass.js';
import { distance, type Position } from '../../domain/position.js';
import { addTo, spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { ANSWER_TICKS } from '../actions/break-block.js';
import { heldItems } from '../inventory.js';
import { face } from '../movement/steering.js';
import { sendBlockClick, sneak } from '../protocol/interaction.js';
import { keyOf, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import type { Click } from './aim.js';
import type { Site } from './site.js';

/** A held button repeats this often. */
export const PLACE_TICKS = 4;
/** A look goes out on the next tick, and vanilla turns the head on the one after. */
const TURN_TICKS = 2;
const DRIFT = 0.01;

export interface SiteJob extends CellJob {
  /** It is to be taken down again. */
  readonly scaffold?: { readonly serves?: Position };
}

export function scaffoldJob({ context }: Site, cell: Position, item: string, serves?: Position): SiteJob {
  const wanted = { name: item, properties: {} };
  return { cell, kind: 'place', wanted, actual: context.terrain.kindOf(cell), scaffold: { serves } };
}

/** What the click uses up, and what must be in hand for it. `held` is undefined if the bot has no such tool. */
export function handFor(
  { context }: Site,
  { wanted, actual }: CellJob,
): { spent?: string; held?: string | null } {
  const finishing = finishingOf(wanted, actual);
  if (finishing === 'click') return { held: null };
  const tool = finishing === 'item' && toolFor(wanted);
  if (tool) return { held: heldItems(context.bot).find(({ name }) => name.endsWith(`_${tool}`))?.name };
  const spent = (finishing === 'item' && plantIn(wanted)) || itemOf(wanted);
  return { spent, held: spent };
}

/** Makes the click. It does nothing, and succeeds, if the cell, the bot's hand or its place has changed meanwhile. */
export async function lay(
  site: Site,
  job: SiteJob,
  { block, face: side, point, sneaks }: Click,
): Promise<Outcome> {
  const { context, gang, me } = site;
  const { bot, terrain, guard, clock, memory, hands } = context;
  const { cell, wanted, actual, scaffold } = job;
  const { spent, held } = handFor(site, job);
  const changed = (): boolean => terrain.kindOf(cell) !== actual;
  const aimedFrom = bot.entity.position.clone();
  const equipped = held ? await hands.equip(held) : done;
  if (!equipped.ok) return equipped;
  // From close by, a body that is still sliding to a halt would come to look another way.
  if (wanted.properties.facing && distance(aimedFrom, bot.entity.position) > DRIFT) return done;
  face(bot, point);
  const due = Math.max(clock.now() + TURN_TICKS, memory.nextPlaceTick);
  await until(context, () => clock.now() >= due, Infinity);
  if (changed() || (held && bot.heldItem?.name !== held)) return done;
  if (scaffold) gang.scaffolds.set(keyOf(cell), { cell, owner: me, ...scaffold });
  const outcome = await guard.attempt(
    { kind: 'place', block: spent ?? wanted.name, position: cell },
    async () => {
      if (sneaks) sneak(bot, true);
      if (/^(water|lava)_bucket$/.test(held ?? '')) bot.activateItem();
      else sendBlockClick(bot, block, DIRECTIONS.indexOf(side), offset(point, -block.x, -block.y, -block.z));
      bot.swingArm('right');
      if (sneaks) sneak(bot, false);
      memory.nextPlaceTick = clock.now() + PLACE_TICKS;
      return (await until(context, changed, ANSWER_TICKS))
        ? done
        : failed('refused-by-server', `the server would not take the ${spoken(wanted.name)}`);
    },
  );
  if (!outcome.ok) {
    if (scaffold) gang.scaffolds.delete(keyOf(cell));
    return outcome;
  }
  if (spent && !scaffold && site.budget) addTo(site.budget, spent, -1);
  const result = terrain.kindOf(cell);
  if (!matches(wanted, result) && !finishingOf(wanted, result))
    site.giveUp([cell], `the ${spoken(wanted.name)} would not come out as drawn`);
  else if (job.kind === 'place' && wanted.properties.hinge) await checkHinge(site, job);
  return done;
}

async function checkHinge(site: Site, { cell, wanted }: SiteJob): Promise<void> {
  const { context } = site;
  const upper = offset(cell, 0, 1, 0);
  const hinge = (): unknown => context.terrain.kindOf(upper).properties.hinge;
  if (
    !(await until(context, () => hinge() !== undefined, ANSWER_TICKS)) ||
    hinge() === wanted.properties.hinge
  )
    return;
  site.gang.hingesNeedPosts = true;
  site.giveUp([upper], 'the hinge would not come out as drawn');
}
