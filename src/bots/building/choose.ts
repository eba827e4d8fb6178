import { AIR } from '../../blueprints/layout.js';
import { isVacant } from '../../blueprints/matching.js';
import type { CellJob } from '../../blueprints/worklist.js';
import type { Position } from '../../domain/position.js';
import { countOf, spoken } from '../../domain/stock.js';
import { stockOf } from '../inventory.js';
import { holdsBack } from '../movement/moves.js';
import { keyOf, offset } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';
import { handFor, scaffoldJob, type SiteJob } from './lay.js';
import type { Site } from './site.js';

export function takeDown({ context }: Site, cell: Position): SiteJob {
  return { cell, kind: 'dig', wanted: AIR, actual: context.terrain.kindOf(cell) };
}

/** Those of the jobs that the bot has the things for. */
export function affordable(site: Site, jobs: readonly CellJob[]): SiteJob[] {
  const { teamwork } = site.context;
  return jobs.filter((job) => {
    const hand = handFor(site, job);
    if (!hand.spent) return hand.held !== undefined && !teamwork.doors.has(keyOf(job.cell));
    return site.mayLay(hand.spent);
  });
}

/** The tool that the bot holds without which the block would drop nothing. Null if it needs none. */
export function toolToKeep({ context: { rules, bot } }: Site, block: string): string | null | undefined {
  const tools = rules.harvestTools(block);
  const held = stockOf(bot);
  return tools.length === 0 ? null : tools.find((tool) => countOf(held, tool) > 0);
}

/** Whether digging the cell lets the liquid in, there or where sand or gravel stood on it. */
function letsIn(terrain: Terrain, { x, y, z }: Position, liquid: 'water' | 'lava'): boolean {
  if (holdsBack(terrain, x, y, z, liquid)) return true;
  return terrain.at(x, y + 1, z).falls && letsIn(terrain, { x, y: y + 1, z }, liquid);
}

/** Why nobody is to do the job, if that is so. */
function objectionTo(
  site: Site,
  { cell, kind, actual, wanted }: CellJob,
): { why: string; guarded: boolean } | null {
  const { guard, rules, terrain } = site.context;
  const act = kind === 'dig' ? { kind, block: actual.name } : { kind: 'place' as const, block: wanted.name };
  const offence = guard.judgeOrdered({ ...act, position: cell });
  if (offence) return { why: offence.why, guarded: true };
  if (kind !== 'dig') return null;
  if (rules.digTicks(actual.name, null) === Infinity)
    return { why: `${spoken(actual.name)} cannot be broken`, guarded: false };
  const liquids = isVacant(wanted) ? (['lava', 'water'] as const) : (['lava'] as const);
  const liquid = liquids.find((each) => letsIn(terrain, cell, each));
  return liquid && !terrain.kindOf(cell).water ? { why: `it holds back ${liquid}`, guarded: false } : null;
}

/** Gives up those that nobody is to do, and gives the rest. */
export function permitted(site: Site, jobs: readonly SiteJob[]): SiteJob[] {
  return jobs.filter((job) => {
    const objection =
      site.worklist.jobAt(job.cell) === job && !site.ownerOf(job.cell) && objectionTo(site, job);
    if (objection) site.giveUp([job.cell], objection.why, objection.guarded);
    return !objection;
  });
}

/** What the bot can clear now. Liquids are plugged before anything is dug beside them. */
export function clearingJobs(site: Site, byHand: readonly string[] = []): SiteJob[] {
  const { terrain } = site.context;
  const jobs = site.worklist.toClear(({ cell }) => !site.ownerOf(cell));
  const plugs = jobs.filter(({ kind }) => kind === 'plug');
  const { item } = site.spare();
  const isWet = ({ x, y, z }: Position): boolean =>
    holdsBack(terrain, x, y, z, 'water') || holdsBack(terrain, x, y, z, 'lava');
  const diggable = new Map<string, boolean>();
  const digs = jobs.filter(({ cell, kind, actual: { name } }) => {
    if (!diggable.has(name))
      diggable.set(name, byHand.includes(name) || toolToKeep(site, name) !== undefined);
    return (
      kind === 'dig' &&
      diggable.get(name) &&
      !site.ownerOf(offset(cell, 0, 1, 0)) &&
      !(plugs.length > 0 && isWet(cell))
    );
  });
  const fills = plugs.flatMap(({ cell }) =>
    item ? { ...scaffoldJob(site, cell, item), scaffold: undefined } : [],
  );
  return [...digs, ...fills.filter((job) => site.worklist.isBacked(job))];
}
