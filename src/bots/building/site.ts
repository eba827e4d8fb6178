import type { Block } from 'prismarine-block';
import { Layout } from '../../blueprints/layout.js';
import { GROUND, isVacant, SCAFFOLDING } from '../../blueprints/matching.js';
import { Worklist } from '../../blueprints/worklist.js';
import type { Patch } from '../../domain/block-state.js';
import { boxAround, cellsOf, contains, type Box } from '../../domain/box.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import type { Permit } from '../../domain/conduct.js';
import { distance, type Position } from '../../domain/position.js';
import { countOf, shortfall, type Stock } from '../../domain/stock.js';
import type { BotSession, Entity, SessionContext } from '../bot-session.js';
import { countHeld, stockOf } from '../inventory.js';
import type { BlockKind } from '../terrain/block-kind.js';
import { cellKey, keyOf, plain } from '../terrain/cell.js';
import type { Gang, Scaffold } from './gang.js';

/** With no block changed for this long, the work is taken to have stopped. */
const QUIET_TICKS = 15 * TICKS_PER_SECOND;

export function permitAt({ policy }: BotSession, corner: Position): Permit | undefined {
  return policy().permits?.find(({ box, plan }) => plan && distance(box.min, corner) === 0);
}

/** One bot's view of a plan, for one stint of work. */
export class Site {
  readonly gang: Gang;
  readonly me: string;
  worklist: Worklist;
  /** Round the planned blocks. */
  readonly building: Box;
  /** The tick at which a block last changed on it. */
  changedAt: number;
  /** What the bot may still build with. Undefined while it clears. */
  readonly budget: Stock | undefined;
  /** What it came with besides. */
  private readonly kept: Stock;
  private patch: Patch | undefined;
  private readonly givenUp: Position[] = [];
  /** By column: the height of its highest planned block. */
  private readonly roof = new Map<number, number>();
  private readonly kinds = new Map<string, BlockKind>();

  constructor(
    readonly context: SessionContext,
    readonly permit: Permit,
    using?: Stock,
  ) {
    const { bot, teamwork, clock } = context;
    [this.gang, this.me, this.changedAt] = [teamwork.gang, bot.username, clock.now()];
    this.budget = using && { ...using };
    this.kept = shortfall(stockOf(bot), using ?? {});
    this.worklist = this.listOf(permit.plan);
    this.building = boxAround(Array.from(this.plan.blocks(), ([cell]) => cell));
    for (const [{ x, y, z }] of this.plan.blocks()) this.roof.set(cellKey(x, 0, z), y);
    for (const [key, { owner, cell }] of this.gang.scaffolds) {
      const isLeft = owner === this.me ? !context.terrain.kindOf(cell).floor : !this.gang.atWork.has(owner);
      if (isLeft) this.gang.scaffolds.delete(key);
    }
    this.gang.atWork.add(this.me);
    bot.on('blockUpdate', this.hear).on('chunkColumnLoad', this.load);
  }

  close(): void {
    this.context.bot.off('blockUpdate', this.hear).off('chunkColumnLoad', this.load);
    this.gang.atWork.delete(this.me);
    this.gang.claim(this.me, [], 0);
  }

  get plan(): Layout {
    return this.worklist.plan;
  }

  /** Takes up any change of plan. False once the order is over. */
  follow(): boolean {
    const plan = permitAt(this.context, this.permit.box.min)?.plan;
    if (plan && plan !== this.patch) this.worklist = this.listOf(plan);
    return plan !== undefined;
  }

  /** Leaves the cells undone, and tells the coordinator. */
  giveUp(cells: readonly Position[], why: string, guarded = false): void {
    for (const cell of cells) this.worklist.drop(cell);
    this.givenUp.push(...cells);
    this.context.report({ type: 'stuck', cells: cells.map(plain), why, guarded });
  }

  /** The block that the plan puts in the cell, as far as its name tells its shape. */
  plannedAt(cell: Position): BlockKind | undefined {
    const wanted = this.plan.at(cell);
    return wanted && !isVacant(wanted) ? this.kindOf(wanted.name) : undefined;
  }

  kindOf(name: string): BlockKind {
    const { bot, terrain } = this.context;
    const kind =
      this.kinds.get(name) ??
      terrain.kinds.of(bot.registry.blocksByName[name === GROUND ? 'dirt' : name]?.defaultState ?? 0);
    this.kinds.set(name, kind);
    return kind;
  }

  /** Scaffolding stands only where the plan will notice if it is left. */
  takesScaffold(cell: Position): boolean {
    const wanted = this.plan.at(cell);
    return wanted !== null && isVacant(wanted);
  }

  /** Whether the building will come to stand over the cell. */
  isCovered(cell: Position): boolean {
    return cell.y < (this.roof.get(cellKey(cell.x, 0, cell.z)) ?? -Infinity);
  }

  ownerOf(cell: Position): string | undefined {
    return this.gang.scaffolds.get(keyOf(cell))?.owner;
  }

  myScaffolds(): Scaffold[] {
    const { terrain } = this.context;
    return [...this.gang.scaffolds.values()].filter(
      ({ owner, cell }) => owner === this.me && terrain.kindOf(cell).floor,
    );
  }

  /** Whether others have scaffolding up, and the work goes on. */
  matesAreAloft(): boolean {
    const isQuiet = this.context.clock.now() - this.changedAt > QUIET_TICKS;
    return !isQuiet && [...this.gang.scaffolds.values()].some(({ owner }) => owner !== this.me);
  }

  /** Besides its share, a bot lays what it picks up: a block that was broken to get by is in nobody's share. */
  mayLay(item: string): boolean {
    const held = countHeld(this.context.bot, item);
    const isFound = !SCAFFOLDING.includes(item) && held > countOf(this.kept, item);
    return isFound || (held > 0 && countOf(this.budget ?? {}, item) > 0);
  }

  /** What to put up scaffolding with, and how much there is of all kinds. */
  spare(): { item: string | undefined; count: number } {
    const counts = SCAFFOLDING.map((item) =>
      Math.max(0, countHeld(this.context.bot, item) - countOf(this.budget ?? {}, item)),
    );
    return {
      item: SCAFFOLDING[counts.findIndex((count) => count > 0)],
      count: counts.reduce((a, b) => a + b),
    };
  }

  /** Players and creatures near the site, other than this bot. */
  bystanders(): Entity[] {
    const { bot } = this.context;
    return Object.values(bot.entities).filter(
      (entity) =>
        entity !== bot.entity && entity.height > 0.5 && distance(entity.position, bot.entity.position) < 48,
    );
  }

  private listOf(patch: Patch | undefined): Worklist {
    const { terrain } = this.context;
    this.patch = patch;
    const plan = patch ? Layout.unpack(patch) : new Layout(this.permit.box, []);
    const list = new Worklist(plan, (cell) =>
      terrain.isLoaded(cell.x, cell.z) ? terrain.kindOf(cell) : undefined,
    );
    for (const cell of this.givenUp) list.drop(cell);
    return list;
  }

  private readonly hear = (old: Block | null, { position, stateId }: Block): void => {
    if (old?.stateId === stateId || !contains(this.permit.box, position)) return;
    const { terrain, clock } = this.context;
    this.changedAt = clock.now();
    this.worklist.refresh(plain(position));
    if (this.ownerOf(position) === this.me && !terrain.kindOf(position).floor)
      this.gang.scaffolds.delete(keyOf(position));
  };

  private readonly load = ({ x, z }: Position): void => {
    const { min, max } = this.permit.box;
    const part = {
      min: { x: Math.max(x, min.x), y: min.y, z: Math.max(z, min.z) },
      max: { x: Math.min(x + 15, max.x), y: max.y, z: Math.min(z + 15, max.z) },
    };
    for (const cell of cellsOf(part)) this.worklist.refresh(cell);
  };
}
