import { isFitting, isLaying, type CellJob } from '../../blueprints/worklist.js';
import { contains, grown } from '../../domain/box.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import type { Permit } from '../../domain/conduct.js';
import type { Position } from '../../domain/position.js';
import { failed, type Outcome } from '../../domain/task.js';
import type { Shift } from '../../domain/world-actions.js';
import type { SessionContext } from '../bot-session.js';
import { travel } from '../movement/travel.js';
import { cellOf } from '../terrain/cell.js';
import { until } from '../until.js';
import { Builder } from './builder.js';
import { affordable } from './choose.js';
import { abandonDrops, materialsIn, sweep } from './drops.js';
import { permitAt, Site } from './site.js';
import { Stint } from './stint.js';
import { adoptTower } from './towers.js';

/** A job can outrun the notice that carries its plan. */
const NOTICE_TICKS = 100;
const APPROACH = 3;

export async function workOn(context: SessionContext, corner: Position, shift: Shift): Promise<Outcome> {
  await until(context, () => permitAt(context, corner) !== undefined, NOTICE_TICKS);
  const permit = permitAt(context, corner);
  if (!permit) return failed('bad-task', 'I have no plan for that site');
  const arrival = await goToSite(context, permit);
  if (!arrival.ok) return arrival;
  const site = new Site(context, permit, shift.using);
  try {
    const builder = new Builder(site);
    const outcome = await new Stint(site, builder, shift).run();
    await builder.dismantle();
    if (shift.waits) await helpDismantle(site, builder);
    await sweep(site, shift.using && materialsIn(site));
    const left = await builder.leave();
    if (shift.using) abandonDrops(site);
    return outcome.ok ? left : outcome;
  } finally {
    site.close();
  }
}

/** For a bot whose task is called off. */
export async function leaveSites(context: SessionContext): Promise<void> {
  const { order } = context.memory;
  const permit = /^(build|clear)$/.test(order?.skill ?? '') && order?.at && permitAt(context, order.at);
  if (!permit) return;
  const site = new Site(context, permit, order.using);
  try {
    const builder = new Builder(site);
    await builder.dismantle();
    if (!order.using) await sweep(site);
    await builder.leave();
  } finally {
    site.close();
  }
}

/** A bot with nothing left to lay takes down its mates' scaffolding. Once only fittings are left, it waits for more. */
async function helpDismantle(site: Site, builder: Builder): Promise<void> {
  const { clock, signal } = site.context;
  const toLay = (): CellJob[] => site.worklist.all().filter(isLaying);
  while (site.follow() && affordable(site, toLay()).length === 0) {
    if (site.myScaffolds().length > 0) await builder.getOff().then(() => builder.dismantle());
    if (site.myScaffolds().length > 0) return;
    if (adoptTower(site)) await builder.dismantle();
    else if (!site.matesAreAloft() || !toLay().every(isFitting)) return;
    else await builder.getOff().then(() => clock.wait(TICKS_PER_SECOND, signal));
  }
}

function goToSite(context: SessionContext, { box }: Permit): Promise<Outcome> {
  const { position } = context.bot.entity;
  const { min, max } = box;
  const clamp = (axis: 'x' | 'z'): number =>
    Math.max(min[axis], Math.min(max[axis], Math.floor(position[axis])));
  const [x, z] = [clamp('x'), clamp('z')];
  const ground = context.terrain.isLoaded(x, z) ? context.terrain.surface(x, z) + 1 : min.y;
  const around = grown(box, APPROACH, Math.max(0, min.y - ground) + APPROACH, APPROACH);
  const holds = (feet: Position): boolean =>
    contains(around, feet) &&
    (ground > max.y || context.terrain.depth(cellOf(feet)) < 2 || contains(box, feet));
  return travel(context, {
    centre: { x, y: Math.min(max.y, ground), z },
    slack: APPROACH,
    heightSlack: 1,
    holds,
  });
}
