import type { Bot } from 'mineflayer';
import { Vec3 } from 'vec3';
import type { Position } from '../../domain/position.js';
import { type BlockKind, BlockKinds } from './block-kind.js';
import { SIDES } from './cell.js';
import { Section, type StoredSection } from './section.js';

interface StoredColumn {
  readonly sections: readonly (StoredSection | null | undefined)[];
  getBlockStateId(position: Vec3): number;
}

interface Column {
  readonly x: number;
  readonly z: number;
  readonly minY: number;
  readonly stored: StoredColumn;
  /** By section and place: one more than the block's state, once asked for. */
  readonly states: (Uint16Array | undefined)[];
  readonly sections: (Section | undefined)[];
  /** Height of the ground at each x and z, once asked for. */
  readonly surface: Int16Array;
}

const UNMEASURED = -32768;
const placeOf = (x: number, y: number, z: number): number => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
const columnKey = (x: number, z: number): number => ((x >> 4) & 0x3fff) | (((z >> 4) & 0x3fff) << 14);

/** The bot's loaded world, read without making a Block for every look. Coordinates are whole numbers. */
export class Terrain {
  readonly kinds: BlockKinds;
  /** Rises whenever a block changes. */
  revision = 0;
  private readonly columns = new Map<number, Column>();
  private readonly cursor = new Vec3(0, 0, 0);
  private lastKey = -1;
  private last: Column | undefined;

  constructor(private readonly bot: Bot) {
    this.kinds = BlockKinds.for(bot);
    bot.on('chunkColumnLoad', (corner) => this.load(corner));
    bot.on('chunkColumnUnload', (corner) => this.load(corner));
    bot.on('blockUpdate', (_, block) => this.forget(block.position));
  }

  get minY(): number {
    return (this.bot.game as { minY?: number }).minY ?? 0;
  }

  at(x: number, y: number, z: number): BlockKind {
    const column = this.column(x, z);
    if (!column) return this.kinds.unknown;
    if (y < column.minY) return this.kinds.unknown;
    const states = (column.states[(y - column.minY) >> 4] ??= new Uint16Array(4096));
    const place = placeOf(x, y, z);
    const known = (states[place] ||=
      1 + (column.stored.getBlockStateId(this.cursor.set(x & 15, y, z & 15)) || 0));
    return this.kinds.of(known - 1);
  }

  kindOf({ x, y, z }: Position): BlockKind {
    return this.at(x, y, z);
  }

  isLoaded(x: number, z: number): boolean {
    return this.column(x, z) !== undefined;
  }

  /** Whether a body fits here and is held up, by a floor or by water. */
  canStand(x: number, y: number, z: number): boolean {
    const feet = this.at(x, y, z);
    return feet.open && this.at(x, y + 1, z).open && (feet.water || feet.mat || this.at(x, y - 1, z).floor);
  }

  /** Whether a body climbs here. An open trapdoor carries on the ladder beneath it, if they face the same way. */
  isClimbable({ x, y, z }: Position): boolean {
    const { ladder, trapdoor, properties } = this.at(x, y, z);
    if (!trapdoor || properties.open !== true) return ladder;
    const below = this.at(x, y - 1, z);
    return below.name === 'ladder' && below.properties.facing === properties.facing;
  }

  /** Whether a climber can be here: on a ladder, or just over one, where its top edge or a trapdoor holds them. */
  isRung(x: number, y: number, z: number): boolean {
    const feet = this.at(x, y, z);
    return feet.ladder || ((feet.open || feet.trapdoor) && this.at(x, y - 1, z).name === 'ladder');
  }

  /** The y of the highest ground or liquid, under any trees. */
  surface(x: number, z: number): number {
    const column = this.column(x, z);
    if (!column) return this.minY;
    const index = ((z & 15) << 4) | (x & 15);
    const known = column.surface[index] ?? UNMEASURED;
    if (known !== UNMEASURED) return known;
    const sections = column.stored.sections.findLastIndex((section) => section && !section.isEmpty());
    let y = this.minY + sections * 16 + 15;
    for (; y > this.minY; y--) {
      const kind = this.at(x, y, z);
      if (kind.ground || kind.water || kind.lava) break;
    }
    return (column.surface[index] = y);
  }

  /** How far the cell lies under the ground. */
  depth({ x, y, z }: Position): number {
    return Math.max(0, this.surface(x, z) - y);
  }

  /** As `depth`, but the foot of an open shaft is as deep as its walls are high. */
  climbOut({ x, y, z }: Position): number {
    const [, second = 0] = SIDES.map(([dx, dz]) => this.depth({ x: x + dx, y, z: z + dz })).sort(
      (a, b) => a - b,
    );
    return Math.max(this.depth({ x, y, z }), second);
  }

  /** The height of the land at a cell, as it would be without a shaft there. */
  groundLevel(cell: Position): number {
    const climb = this.climbOut(cell);
    return climb > 0 ? cell.y + climb : this.surface(cell.x, cell.z);
  }

  /** Every loaded section that holds more than air. */
  sections(): Section[] {
    const found: Section[] = [];
    const { minY } = this;
    for (const { x, z, stored, sections } of this.columns.values()) {
      stored.sections.forEach((section, index) => {
        if (!section || section.isEmpty()) return;
        found.push((sections[index] ??= new Section({ x, y: minY + index * 16, z }, section, this.kinds)));
      });
    }
    return found;
  }

  private column(x: number, z: number): Column | undefined {
    const key = columnKey(x, z);
    if (key === this.lastKey) return this.last;
    this.lastKey = key;
    return (this.last = this.columns.get(key));
  }

  private load({ x, z }: Position): void {
    const stored = this.bot.world.getColumn(x >> 4, z >> 4) as unknown as StoredColumn | undefined;
    const surface = new Int16Array(256).fill(UNMEASURED);
    if (stored)
      this.columns.set(columnKey(x, z), { x, z, minY: this.minY, stored, states: [], sections: [], surface });
    else this.columns.delete(columnKey(x, z));
    this.lastKey = -1;
    this.revision += 1;
  }

  private forget({ x, y, z }: Position): void {
    this.revision += 1;
    const column = this.column(x, z);
    if (!column) return;
    const index = (y - column.minY) >> 4;
    column.sections[index] = undefined;
    column.states[index]?.fill(0, placeOf(x, y, z), placeOf(x, y, z) + 1);
    column.surface[((z & 15) << 4) | (x & 15)] = UNMEASURED;
  }
}
