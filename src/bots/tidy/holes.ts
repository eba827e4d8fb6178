import type { Position } from '../../domain/position.js';
import { collect } from '../actions/collect.js';
import { dig } from '../actions/dig.js';
import { place } from '../actions/place.js';
import type { SessionContext } from '../bot-session.js';
import { scaffolding } from '../inventory.js';
import type { PathGoal } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { cellKey, centreOf, FACES, flatDistance, offset, SIDES } from '../terrain/cell.js';
import { wildGround } from '../sight/yards.js';
import type { Trace } from './traces.js';

/** A hole deeper than this is closed even if the block for it must be dug first. */
const HARMLESS_DEPTH = 2;
const ARM = 3;

/** The height to which water would fill a dug column, though no higher than it was. So a lowered hill is no hole. */
function rimOf({ terrain, teamwork }: SessionContext, hole: Trace): number {
  const { holes } = teamwork.traces;
  const met = new Set([cellKey(hole.cell.x, 0, hole.cell.z)]);
  const shore = [{ ...hole.cell, y: terrain.surface(hole.cell.x, hole.cell.z) }];
  for (let lowest; (lowest = shore.sort((a, b) => b.y - a.y).pop());) {
    if (lowest.y >= hole.cell.y || !holes.has(cellKey(lowest.x, 0, lowest.z)))
      return Math.min(lowest.y, hole.cell.y);
    for (const [dx, dz] of SIDES) {
      const [x, z] = [lowest.x + dx, lowest.z + dz];
      if (!met.has(cellKey(x, 0, z))) shore.push({ x, y: Math.max(lowest.y, terrain.surface(x, z)), z });
      met.add(cellKey(x, 0, z));
    }
  }
  return hole.cell.y;
}

/** The highest cell at or just under `top` that is over the hole's floor, and has a block to place against. */
function lidOf({ terrain }: SessionContext, top: Position): Position | undefined {
  return Array.from({ length: HARMLESS_DEPTH + 1 }, (_, down) => offset(top, 0, -down, 0))
    .filter(({ x, y, z }) => y > terrain.surface(x, z))
    .find((lid) => FACES.some(({ x, y, z }) => terrain.kindOf(offset(lid, x, y, z)).floor));
}

function beside(lid: Position): PathGoal {
  const centre = offset(lid, 0.5, 1, 0.5);
  const holds = (feet: Position): boolean =>
    feet.y > centre.y - 0.5 &&
    feet.y < centre.y + 2 &&
    flatDistance(feet, centre) > 0.85 &&
    flatDistance(feet, centre) < ARM;
  return { centre, slack: 1, heightSlack: 1, holds };
}

/** Takes one block of turf from flat ground, where it will hardly be missed. */
async function cutTurf(context: SessionContext, hole: Position): Promise<void> {
  const { terrain, teamwork, guard } = context;
  const turf = [4, 6, 8, 12]
    .flatMap((away) =>
      SIDES.map(([dx, dz]) => offset(wildGround(context, offset(hole, dx * away, 0, dz * away)), 0, -1, 0)),
    )
    .filter(({ x, z }) => !teamwork.traces.holes.has(cellKey(x, 0, z)))
    .find((position) => {
      const { name: block } = terrain.kindOf(position);
      const yields =
        /^(grass_block|dirt|podzol|stone)$/.test(block) && terrain.kindOf(offset(position, 0, -1, 0)).floor;
      return yields && !guard.judge({ kind: 'dig', block, position });
    });
  if (!turf) return;
  if ((await dig(context, turf)).ok) await collect(context, ['dirt', 'cobblestone']);
  const scrape = teamwork.traces.holes.get(cellKey(turf.x, 0, turf.z));
  if (scrape) scrape.by = null;
}

function hasPlayerIn({ bot, crew }: SessionContext, lid: Position): boolean {
  return Object.values(bot.players).some(
    ({ username, entity }) =>
      entity &&
      !crew.includes(username) &&
      entity.position.y <= lid.y &&
      flatDistance(entity.position, centreOf(lid)) < ARM,
  );
}

/**
 * Puts a lid on the hole. A shallow one gets it only if the bot has rubble to spare, and not where water would run out
 * of it. False while a deep one is still open.
 */
export async function closeHole(context: SessionContext, hole: Trace): Promise<boolean> {
  const { terrain } = context;
  const { x, y, z } = hole.cell;
  const isDeep = (): boolean => y - terrain.surface(x, z) > HARMLESS_DEPTH;
  const rubble = (): string | undefined => scaffolding(context, false)[0]?.item;
  const findLid = (): Position | undefined =>
    lidOf(context, { x, y: isDeep() ? y : rimOf(context, hole), z });
  if (isDeep() && findLid() && !rubble()) await cutTurf(context, hole.cell);
  const lid = findLid();
  if (lid && rubble() && !hasPlayerIn(context, lid)) {
    const walked = await travel(context, beside(lid));
    const item = rubble();
    if ((walked.ok || isDeep()) && item && terrain.surface(x, z) < lid.y) await place(context, item, lid);
  }
  if (isDeep()) return false;
  // What stays open still counts when its neighbours' rims are worked out.
  if (terrain.surface(x, z) < y) hole.by = null;
  return true;
}
