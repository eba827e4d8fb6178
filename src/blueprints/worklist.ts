import { isAir, type BlockState } from '../domain/block-state.js';
import { cellsOf, grown } from '../domain/box.js';
import { COMPASS, isSide, opposite, toward, type Direction } from '../domain/compass.js';
import type { Position } from '../domain/position.js';
import type { Layout } from './layout.js';
import { finishingOf, isGround, isVacant, matches, type AnyState } from './matching.js';
import { openAirOf } from './open-air.js';
import { heldFrom, hingeSide, isSecondPart, partnerSide, placedFrom } from './parts.js';

/** What one cell needs next. To `plug` is to fill a liquid's source, so that it can be dug. */
export interface CellJob {
  readonly cell: Position;
  readonly kind: 'dig' | 'plug' | 'place' | 'finish';
  readonly wanted: BlockState;
  readonly actual: AnyState;
}

/** The blocks that may go down now. */
export interface Course {
  /** The lowest unfinished layer, and the highest in which work may go on. */
  readonly level: number;
  readonly top: number;
  readonly ready: readonly CellJob[];
  /** Those of them that hold nothing up, and can be got at when all the rest stands. */
  readonly extras: ReadonlySet<CellJob>;
  /** These have nothing to be placed against, and will get nothing. */
  readonly floating: readonly CellJob[];
}

const GIVES_WAY = /(^|_)air$|^(water|lava|fire|(short_)?grass|fern|(tall_)?seagrass)$/;
/** What stays up, or comes down harmlessly, when the block beneath it goes. */
const GROWTH = /_(leaves|log)$|^vine$/;
/** A ceiling waits for what is this near beneath it, which it would put out of reach. */
const CEILING_RADIUS = 4;
/** So that a slow corner does not hold up the whole of a building. */
const LAYERS_AHEAD = 2;
/** So few blocks do not hold their layer open, if they can as well be laid later. */
const STRAGGLERS = 3;
/** Nor do so few holes in a layer that the work has left behind. */
const HOLES = 8;
const PROPS_AT_ONCE = 3;

function kindOf(wanted: BlockState, actual: AnyState): CellJob['kind'] | null {
  if (matches(wanted, actual)) return null;
  if (isVacant(wanted) && /^(water|lava)$/.test(actual.name))
    return Number(actual.properties.level) === 0 ? 'plug' : null;
  if (isVacant(wanted)) return 'dig';
  if (isSecondPart(wanted))
    return GIVES_WAY.test(actual.name) || (actual.name === wanted.name && !hingeSide(wanted)) ? null : 'dig';
  const finishing = finishingOf(wanted, actual);
  if (finishing) return finishing === 'partner' ? null : 'finish';
  return GIVES_WAY.test(actual.name) ? 'place' : 'dig';
}

/** Whether a click on the neighbour at `side` can give the wanted half, and would not add to the neighbour. */
function offersFace({ name, properties }: AnyState, side: Direction, wanted: BlockState): boolean {
  const isShut = name.endsWith('_trapdoor') && String(properties.open) !== 'true';
  const fills = name.endsWith('_slab') ? properties.type : isShut && properties.half;
  if (fills !== 'top' && fills !== 'bottom') return true;
  if (!isSide(side)) return isShut || name !== wanted.name || (fills === 'top') === (side === 'down');
  return (wanted.properties.half ?? wanted.properties.type) !== (fills === 'top' ? 'bottom' : 'top');
}

export const isLaying = (job?: CellJob): job is CellJob & { kind: 'place' | 'finish' } =>
  job?.kind === 'place' || job?.kind === 'finish';

/** A torch or a carpet bears nothing, so the layers above it need not wait. */
export const isFitting = ({ wanted, kind }: CellJob): boolean =>
  kind === 'finish' ||
  wanted.name.endsWith('_trapdoor') ||
  (heldFrom(wanted) !== null && !/_door$|sand$|gravel$|powder$/.test(wanted.name));

/** What is left to do on a plan, and in which order. The coordinator and each bot keep one, from what they see. */
export class Worklist {
  /** By height, and by place in the plan. */
  private readonly layers: Map<number, CellJob>[];
  /** By height: how many blocks the plan places. */
  private readonly sizes: number[] = [];
  private readonly dropped = new Set<number>();
  private readonly besideDoors = new Set<number>();
  private openAir: ((cell: Position) => boolean) | undefined;
  private course: Course | undefined;
  private jobs: readonly CellJob[] | undefined;

  /** `blockAt` gives undefined for a cell that is out of sight. */
  constructor(
    readonly plan: Layout,
    private readonly blockAt: (cell: Position) => AnyState | undefined,
  ) {
    this.layers = Array.from({ length: plan.box.max.y - plan.box.min.y + 1 }, () => new Map());
    for (const [cell, wanted] of plan.entries()) {
      this.refresh(cell);
      const height = cell.y - plan.box.min.y;
      if (!isVacant(wanted) && !isSecondPart(wanted)) this.sizes[height] = (this.sizes[height] ?? 0) + 1;
      if (hingeSide(wanted))
        for (const side of COMPASS) this.besideDoors.add(plan.indexOf(toward(cell, side)));
    }
  }

  /** Looks at the cell again. */
  refresh(cell: Position): void {
    const [index, wanted] = [this.plan.indexOf(cell), this.plan.at(cell)];
    const actual = wanted && !this.dropped.has(index) && this.blockAt(cell);
    const kind = actual && kindOf(wanted, actual);
    if (this.jobAt(cell)?.actual === (kind ? actual : undefined)) return;
    if (kind) this.layerAt(cell.y)?.set(index, { cell, kind, wanted, actual });
    else this.layerAt(cell.y)?.delete(index);
    this.course = this.jobs = undefined;
  }

  /** The rest goes on without this cell. */
  drop(cell: Position): void {
    this.dropped.add(this.plan.indexOf(cell));
    this.refresh(cell);
  }

  jobAt(cell: Position): CellJob | undefined {
    return this.layerAt(cell.y)?.get(this.plan.indexOf(cell));
  }

  /** From the bottom up. */
  all(): readonly CellJob[] {
    if (this.jobs) return this.jobs;
    const jobs: CellJob[] = [];
    for (const layer of this.layers) for (const job of layer.values()) jobs.push(job);
    return (this.jobs = jobs);
  }

  /** Ground goes from the top down, and leaves no step that a jump would not climb. Trees go in any order. */
  toClear(counts: (job: CellJob) => boolean = () => true): CellJob[] {
    const jobs = this.all().filter((job) => !isLaying(job) && counts(job));
    const columnOf = (x: number, z: number): number => x * 1024 + z;
    const tops = new Map<number, number>();
    for (const { cell, kind, actual } of jobs)
      if (kind === 'dig' && !/_leaves$|^vine$/.test(actual.name)) tops.set(columnOf(cell.x, cell.z), cell.y);
    const topAt = ({ x, z }: Position): number => tops.get(columnOf(x, z)) ?? -Infinity;
    return jobs.filter(
      ({ cell, kind, actual }) =>
        kind === 'plug' ||
        GROWTH.test(actual.name) ||
        (topAt(cell) === cell.y && COMPASS.every((side) => topAt(toward(cell, side)) <= cell.y + 1)),
    );
  }

  toLay(): Course {
    return (this.course ??= this.nextCourse());
  }

  /** Whether the cell can still be got at when the building stands. */
  isInOpenAir(cell: Position): boolean {
    return (this.openAir ??= openAirOf(this.plan))(cell);
  }

  /** Whether the block has something to be placed against. */
  isBacked({ cell, wanted, kind }: CellJob): boolean {
    const holder = heldFrom(wanted);
    const bears = (side: Direction): boolean => {
      const next = this.blockAt(toward(cell, side));
      if (!next || side === holder) return next !== undefined && !GIVES_WAY.test(next.name);
      return (
        isGround(next) &&
        offersFace(next, side, wanted) &&
        !/torch$|sign$|banner$|button$|plate$|rail$|^(lever|wheat|redstone_wire)$/.test(next.name)
      );
    };
    return kind === 'finish' || placedFrom(wanted).some(bears);
  }

  /** Whether a block is still to come on that side, and will not hang on this one. */
  private isComing(cell: Position, side: Direction): boolean {
    const next = this.jobAt(toward(cell, side));
    return isLaying(next) && heldFrom(next.wanted) !== opposite(side);
  }

  private layerAt(y: number): Map<number, CellJob> | undefined {
    return this.layers[y - this.plan.box.min.y];
  }

  private nextCourse(): Course {
    const due = new Set<CellJob>();
    const mayLag = (job: CellJob): boolean =>
      !job.wanted.properties.facing && this.isInOpenAir(job.cell) && this.isBacked(job);
    const reached = this.layers.findLastIndex((layer, height) => layer.size < (this.sizes[height] ?? 0));
    let level = Infinity;
    for (const [height, layer] of this.layers.entries()) {
      if (this.plan.box.min.y + height > level + LAYERS_AHEAD) break;
      const jobs = [...layer.values()].filter((job) => isLaying(job) && !this.waits(job));
      for (const job of jobs) due.add(job);
      const bearing = jobs.filter((job) => !isFitting(job));
      const isMending =
        height + LAYERS_AHEAD < reached &&
        bearing.length <= HOLES &&
        bearing.every((job) => this.isBacked(job));
      if (!isMending && (bearing.length > STRAGGLERS || !bearing.every(mayLag)))
        level = Math.min(level, this.plan.box.min.y + height);
    }
    const extras = new Set([...due].filter((job) => isFitting(job) && this.isInOpenAir(job.cell)));
    const isLast = [...due].every(isFitting);
    const fittings = [...due].filter((job) => isFitting(job) && !extras.has(job));
    const isDueNear = (centre: Position, radius: number): boolean => {
      for (const cell of cellsOf(grown({ min: centre, max: centre }, radius, 0))) {
        const job = this.jobAt(cell);
        if (job && due.has(job) && !isFitting(job)) return true;
      }
      return false;
    };
    const isEarly = ({ cell }: CellJob): boolean => {
      const under = this.plan.at(toward(cell, 'down'));
      const radius = under && isAir(under) ? CEILING_RADIUS : 1;
      const isBeneath = ({ cell: { x, y, z } }: CellJob): boolean =>
        y < cell.y && Math.max(Math.abs(x - cell.x), Math.abs(z - cell.z)) <= radius;
      if (radius > 1 && fittings.some(isBeneath)) return true;
      if (isDueNear(toward(cell, 'down'), 0)) return true;
      for (let y = level; y < cell.y; y++)
        if (isDueNear({ ...cell, y }, y < cell.y - 1 ? CEILING_RADIUS : radius)) return true;
      return false;
    };
    const backed = new Set([...due].filter((job) => this.isBacked(job)));
    const lowest = [...due].filter((job) => job.cell.y === level && !isFitting(job));
    const isAlone = ({ cell, wanted }: CellJob): boolean =>
      !placedFrom(wanted).some((side) => side !== 'up' && this.isComing(cell, side));
    const isForsaken = ({ cell, wanted }: CellJob): boolean =>
      cell.y <= level && !placedFrom(wanted).some((side) => this.isComing(cell, side));
    const loose = lowest.filter((job) => !backed.has(job));
    return {
      level: Math.min(level, this.plan.box.max.y),
      top: Math.min(level + LAYERS_AHEAD, this.plan.box.max.y),
      ready: [...backed].filter((job) => isFitting(job) || !isEarly(job)),
      extras,
      floating: [
        ...loose.filter(
          (job, place) => isAlone(job) || (loose.length === lowest.length && place < PROPS_AT_ONCE),
        ),
        ...[...due].filter((job) => isFitting(job) && !backed.has(job) && (isLast || isForsaken(job))),
      ],
    };
  }

  /** Whether the cell is on the latch side of a door that is still to be hung. */
  private flanksDoor(cell: Position): boolean {
    if (!this.besideDoors.has(this.plan.indexOf(cell))) return false;
    return COMPASS.some((side) =>
      [toward(cell, side), toward(toward(cell, side), 'down')].some((beside) => {
        const door = this.jobAt(beside);
        if (door?.kind !== 'place' || hingeSide(door.wanted) !== side) return false;
        return this.isBacked(door) || this.jobAt(toward(beside, 'down')) !== undefined;
      }),
    );
  }

  /** Whether another block must come first, whatever its layer. */
  private waits(job: CellJob): boolean {
    const { cell, wanted } = job;
    const next = (side: Direction): CellJob | undefined => this.jobAt(toward(cell, side));
    const holder = heldFrom(wanted);
    // A wall on one side of a door decides its hinge, so the post goes first and the other side last.
    const hinge = job.kind === 'place' && hingeSide(wanted);
    const post = hinge ? next(hinge) : undefined;
    if (post && !heldFrom(post.wanted) && !this.flanksDoor(post.cell)) return true;
    // Halves of a large chest that go down at the same moment stay single.
    const partner = wanted.properties.type === 'right' && partnerSide(wanted);
    if (partner && next(partner)?.wanted.properties.type === 'left') return true;
    if (holder) return next(holder) !== undefined || !this.isBacked(job);
    if (/^(water|lava)$/.test(wanted.name))
      return [...COMPASS, 'down' as const].some(
        (side) => next(side) && next(side)?.wanted.name !== wanted.name,
      );
    if (this.flanksDoor(cell)) return true;
    const above = next('up');
    const hangs = isLaying(above) && !heldFrom(above.wanted) && placedFrom(wanted).includes('up');
    return (
      hangs &&
      !this.isBacked(job) &&
      !placedFrom(wanted).some((side) => side !== 'up' && this.isComing(cell, side))
    );
  }
}
