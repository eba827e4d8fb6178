import { Layout } from '../../blueprints/layout.js';
import { isScaffolding } from '../../blueprints/matching.js';
import { Worklist, type CellJob } from '../../blueprints/worklist.js';
import type { Patch } from '../../domain/block-state.js';
import { cellsOf } from '../../domain/box.js';
import type { Report } from '../../domain/link.js';
import type { Member } from '../../domain/mind.js';
import { describePosition, distance, type Position } from '../../domain/position.js';
import type { Task } from '../../domain/task.js';
import type { WatchedBlocks } from '../../world/blocks.js';

const MAX_TRIES = 3;
const REASONS_GIVEN = 2;

interface Skipped {
  readonly cell: Position;
  readonly why: string;
  readonly guarded: boolean;
  readonly tries: number;
}

/** A plan as the coordinator follows it: what is left, and what the bots have given up. */
export class SiteState {
  worklist!: Worklist;
  /** How many blocks were to be dug at the start. */
  readonly toDig: number;
  private readonly skipped = new Map<number, Skipped>();
  /** Those of them that are left out of this pass. */
  private readonly passedOver = new Set<number>();
  /** The cells that have had something to dig from the start. What turns up elsewhere may be scaffolding in use. */
  private readonly untouched: Set<number>;
  private packed: Patch | undefined;

  constructor(
    public plan: Layout,
    private readonly blocks: WatchedBlocks,
  ) {
    this.replan(plan);
    this.untouched = new Set(
      this.worklist.all().flatMap((job) => (isClearing(job) ? plan.indexOf(job.cell) : [])),
    );
    this.toDig = this.untouched.size;
  }

  get corner(): Position {
    return this.plan.box.min;
  }

  get dug(): number {
    return this.toDig - this.untouched.size;
  }

  /** For the bots. */
  get patch(): Patch {
    const { plan, passedOver } = this;
    return (this.packed ??= Layout.of(plan.box, (cell) =>
      passedOver.has(plan.indexOf(cell)) ? null : plan.at(cell),
    ).pack());
  }

  /** The box must stay the same. */
  replan(plan: Layout): void {
    [this.plan, this.packed] = [plan, undefined];
    this.worklist = new Worklist(plan, (cell) => this.blocks.at(cell));
    for (const [index, { cell }] of this.skipped) if (this.passedOver.has(index)) this.worklist.drop(cell);
  }

  hear(report: Report): void {
    if (report.type === 'stuck') this.skip(report.cells, report.why, report.guarded);
    if (report.type !== 'blocks') return;
    for (const cell of report.patches.flatMap(({ box }) => [...cellsOf(box)])) {
      this.worklist.refresh(cell);
      const [index, job] = [this.plan.indexOf(cell), this.worklist.jobAt(cell)];
      if (!this.passedOver.has(index) && !(job && isClearing(job))) this.untouched.delete(index);
    }
  }

  skip(cells: readonly Position[], why: string, guarded = false): void {
    for (const cell of cells) {
      const index = this.plan.indexOf(cell);
      if (index < 0 || this.passedOver.has(index)) continue;
      this.skipped.set(index, { cell, why, guarded, tries: (this.skipped.get(index)?.tries ?? 0) + 1 });
      this.passedOver.add(index);
      this.worklist.drop(cell);
      this.packed = undefined;
    }
  }

  /** Takes up again what was given up, since the work round it may have opened a way. False if there is no such thing. */
  retry(most = MAX_TRIES): boolean {
    const before = this.passedOver.size;
    for (const [index, { guarded, tries }] of this.skipped)
      if (!guarded && tries < most) this.passedOver.delete(index);
    if (this.passedOver.size < before) this.replan(this.plan);
    return this.passedOver.size < before;
  }

  /** Whether there is nothing left to do, and nothing was given up. */
  get isDone(): boolean {
    return this.passedOver.size === 0 && this.worklist.all().length === 0;
  }

  /** The bot's task here, be it in hand or still to come. */
  taskOf({ tasks }: Member): Task | undefined {
    return tasks.find(
      ({ skill, at }) => /^(build|clear)$/.test(skill) && at && distance(at, this.corner) === 0,
    );
  }

  /** Whether the job is one for those who clear, going by who is at work. */
  isToClear(job: CellJob, crew: readonly Member[]): boolean {
    return isClearing(job) && !(this.mayBeScaffolding(job) && crew.some((member) => this.taskOf(member)));
  }

  mayBeScaffolding({ cell, actual }: CellJob): boolean {
    return isScaffolding(actual) && !this.untouched.has(this.plan.indexOf(cell));
  }

  /** Sentences on what was given up. `order` is what would overrule the guard. */
  describeSkipped(order: string): string[] {
    const skipped = [...this.skipped].flatMap(([index, each]) => (this.passedOver.has(index) ? each : []));
    const reasons = [...new Set(skipped.map(({ why }) => why))];
    const sentences = reasons.slice(0, REASONS_GIVEN).flatMap((reason) => {
      const [first, ...more] = skipped.filter(({ why }) => why === reason);
      const others = more.length > 0 ? ` and ${more.length} more` : '';
      return first ? `We left the block at ${describePosition(first.cell)}${others}: ${reason}.` : [];
    });
    const rest = skipped.filter(({ why }) => reasons.indexOf(why) >= REASONS_GIVEN).length;
    return [
      ...sentences,
      ...(rest > 0 ? [`We left ${rest} more for other reasons.`] : []),
      ...(skipped.some(({ guarded }) => guarded) ? [`To overrule that, say !${order} confirm`] : []),
    ];
  }
}

export function isClearing({ kind }: CellJob): boolean {
  return kind === 'dig' || kind === 'plug';
}
