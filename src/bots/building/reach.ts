import { isVacant } from '../../blueprints/matching.js';
import { otherPart } from '../../blueprints/parts.js';
import { contains } from '../../domain/box.js';
import { toward } from '../../domain/compass.js';
import { distance, type Position } from '../../domain/position.js';
import type { Entity } from '../bot-session.js';
import { centreOf, eyesOf, feetCell, offset } from '../terrain/cell.js';
import { sightline } from '../terrain/sightline.js';
import type { Terrain } from '../terrain/terrain.js';
import { aimAt, type Click, type Leeway } from './aim.js';
import type { SiteJob } from './lay.js';
import type { Site } from './site.js';
import { hasWayOut, strands } from './way-out.js';

const PLAYER = { width: 0.6, height: 1.8 };
const MAX_FALL = 3;

function overlaps(
  feet: Position,
  { width, height }: typeof PLAYER,
  cell: Position,
  cellHeight: number,
): boolean {
  const across = (at: number, low: number): boolean => Math.abs(at - low - 0.5) < 0.52 + width / 2;
  return (
    across(feet.x, cell.x) &&
    across(feet.z, cell.z) &&
    feet.y < cell.y + cellHeight - 0.001 &&
    feet.y + height > cell.y
  );
}

/** Whether the job's block would go into the body, or the job would dig away its floor. */
export function isInTheWay(
  site: Site,
  { cell, kind, wanted }: SiteJob,
  feet: Position,
  body = PLAYER,
): boolean {
  if (kind === 'dig') return overlaps(feet, { ...body, height: 0.1 }, offset(cell, 0, 0.1, 0), 1);
  const { top, ladder } = site.kindOf(wanted.name);
  if (top === 0 && !ladder) return false;
  const second = otherPart(wanted);
  const cells = second ? [cell, toward(cell, second.direction)] : [cell];
  return cells.some((each) => overlaps(feet, body, each, Math.max(1, top)));
}

/** Scaffolding hides what lies behind it like any other block. */
function terrainWith(site: Site, scaffolds: readonly Position[]): Terrain {
  const { terrain } = site.context;
  if (scaffolds.length === 0) return terrain;
  const at: Terrain['at'] = (x, y, z) =>
    scaffolds.some((cell) => cell.x === x && cell.y === y && cell.z === z)
      ? site.kindOf('dirt')
      : terrain.at(x, y, z);
  return Object.assign(Object.create(terrain) as Terrain, { at });
}

/** How the job can be done from where `feet` stand. `scaffolds` are those that will have been put up to get there. */
export function actionFrom(
  site: Site,
  job: SiteJob,
  feet: Position,
  leeway: Leeway,
  scaffolds: readonly Position[] = [],
): Click | 'dig' | null {
  const { cell } = job;
  const eyes = eyesOf(feet);
  if (distance(eyes, centreOf(cell)) > leeway.reach + 0.8) return null;
  const terrain = terrainWith(site, scaffolds);
  if (job.kind !== 'dig') return isInTheWay(site, job, feet) ? null : aimAt(terrain, job, eyes, leeway);
  if (sightline(terrain, feet, cell, leeway.reach)?.leaves.length !== 0) return null;
  if (isInTheWay(site, job, feet)) {
    const below = Array.from({ length: MAX_FALL }, (_, down) =>
      terrain.at(cell.x, cell.y - 1 - down, cell.z),
    );
    if (!below.find(({ open }) => !open)?.floor) return null;
  }
  if (site.ownerOf(cell) !== site.me) return 'dig';
  const laidTo = job.scaffold ? site.worklist.toLay().top : undefined;
  return strands(site, feetCell(feet), [cell], { scaffolds, laidTo }) ? null : 'dig';
}

/** Whoever stands in the job's way, or would be walled in by it. That may be this bot. */
export function hindrance(site: Site, job: SiteJob): Entity | undefined {
  const { bot, crew, terrain } = site.context;
  // A crew mate does not mind a drop of one block.
  const minds = ({ username }: Entity): boolean =>
    username !== undefined && !(crew.includes(username) && terrain.kindOf(offset(job.cell, 0, -1, 0)).floor);
  const others = site.bystanders();
  const inTheWay = others.find(
    (other) => (job.kind !== 'dig' || minds(other)) && isInTheWay(site, job, other.position, other),
  );
  const { open, hinged } = site.kindOf(job.wanted.name);
  if (inTheWay || job.kind !== 'place' || open || hinged || isVacant(job.wanted)) return inTheWay;
  return [bot.entity, ...others].find((person) => {
    const feet = feetCell(person.position);
    if (person.type !== 'player' || feet.y > job.cell.y || !contains(site.building, feet)) return false;
    const stranger = person !== bot.entity;
    return !hasWayOut(site, feet, { stranger, filled: job.cell }) && hasWayOut(site, feet, { stranger });
  });
}
