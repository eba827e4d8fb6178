import { getSectionGeometry, type SectionGeometry } from 'prismarine-viewer/viewer/lib/models.js';
import type { Position } from '../../../domain/position.js';
import { SECTION_SIZE, type BlockLook, type SectionFrame } from '../../../domain/view-feed.js';
import type { BlockModel } from '../../block-model.js';

/** The mesher leaves out faces below y=0, so it is shown the world this much higher. */
const LIFT = 2048;

/** A block as prismarine-viewer's mesher reads it. */
interface MesherBlock {
  readonly name: string;
  readonly type: string;
  readonly isCube: boolean;
  readonly transparent: boolean;
  /** A liquid's level. */
  readonly metadata: number;
  /** Water draws no wall against a `plant`. */
  readonly material: string;
  readonly biome: { readonly name: string };
  position: Position;
  getProperties(): Record<string, string | boolean>;
}

interface Section {
  readonly palette: readonly MesherBlock[];
  readonly cells: Uint16Array;
  readonly at: Position;
}

const AIR: BlockLook = { name: 'air', properties: {}, cube: false, transparent: true };
/** Columns round a bot, further off than the walls of a cottage. */
const AROUND = [-6, 0, 6].flatMap((dx) => [-6, 0, 6].map((dz) => [dx, dz] as const));
/** More than a roof. */
const COVER_BLOCKS = 3;

/** The sections of a view feed, as the world that prismarine-viewer's mesher asks about. */
export class Terrain {
  private readonly sections = new Map<number, Section>();
  private readonly models: Record<string, BlockModel> = {};
  private readonly air = toMesher(AIR, 'plains');
  /** While a section is meshed: the height above which all counts as air. */
  private top = Infinity;

  /** The names in `frames` that have no model yet. */
  strangers(frames: readonly SectionFrame[]): string[] {
    const names = new Set(frames.flatMap((frame) => frame.palette.map((look) => look.name)));
    return [...names].filter((name) => !Object.hasOwn(this.models, mesherName(name)));
  }

  learn(models: Record<string, BlockModel>): void {
    for (const [name, model] of Object.entries(models)) this.models[mesherName(name)] = model;
  }

  put({ at, palette, runs, biome }: SectionFrame): void {
    const cells = new Uint16Array(SECTION_SIZE ** 3);
    for (let run = 0, cell = 0; run < runs.length; run += 2) {
      cells.fill(runs[run] ?? 0, cell, (cell += runs[run + 1] ?? 0));
    }
    this.sections.set(slot(at.x, at.y, at.z), {
      at,
      cells,
      palette: palette.map((look) => toMesher(look, biome, this.models[mesherName(look.name)]?.usual)),
    });
  }

  has({ x, y, z }: Position): boolean {
    return this.sections.has(slot(x, y, z));
  }

  /** The corners of the sections that hold the height `y`. */
  level(y: number): Position[] {
    return [...this.sections.values()].map(({ at }) => at).filter((at) => at.y >> 4 === y >> 4);
  }

  forget({ x, y, z }: Position): void {
    this.sections.delete(slot(x, y, z));
  }

  clear(): void {
    this.sections.clear();
  }

  /** Whether nearly all the ground round `feet` lies overhead. */
  isUnderground({ x, y, z }: Position): boolean {
    const covered = AROUND.filter(([dx, dz]) => {
      const above = Array.from({ length: 3 * SECTION_SIZE }, (_, dy) =>
        this.blockAt(x + dx, y + 2 + dy, z + dz),
      );
      return (
        above.filter((block) => block?.isCube && !block.transparent && !/_(leaves|log)$/.test(block.name))
          .length >= COVER_BLOCKS
      );
    });
    return covered.length >= AROUND.length - 2;
  }

  /** Null when there is nothing to draw. If the section holds the height `cut`, it is drawn only up to there. */
  mesh({ x, y, z }: Position, cut = Infinity): SectionGeometry | null {
    if (this.sections.get(slot(x, y, z))?.palette.every((block) => block.name === 'air') ?? true) return null;
    this.top = cut >= y && cut < y + SECTION_SIZE ? cut : Infinity;
    const geometry = getSectionGeometry(x, y + LIFT, z, this, this.models);
    return geometry.indices.length > 0 ? { ...geometry, sy: geometry.sy - LIFT } : null;
  }

  /** For the mesher, in lifted coordinates. Those of turned models are a rounding error off whole. */
  getBlock(position: Position): MesherBlock | null {
    const [x, y, z] = [Math.round(position.x), Math.round(position.y) - LIFT, Math.round(position.z)];
    const block = y > this.top ? this.air : this.blockAt(x, y, z);
    if (!block) return null;
    block.position = position;
    return block;
  }

  private blockAt(x: number, y: number, z: number): MesherBlock | undefined {
    const section = this.sections.get(slot(x, y, z));
    return section?.palette[section.cells[((y & 15) << 8) | ((z & 15) << 4) | (x & 15)] ?? 0];
  }
}

/** Wraps round every 1,024 sections, which is far wider than any view. */
function slot(x: number, y: number, z: number): number {
  return (((x >> 4) & 1023) << 20) | (((y >> 4) & 1023) << 10) | ((z >> 4) & 1023);
}

/** The mesher takes any name that contains "air" for air. */
function mesherName(name: string): string {
  return name.replace('stairs', 'steps');
}

function toMesher(look: BlockLook, biome: string, usual = AIR): MesherBlock {
  const properties = {
    ...usual.properties,
    ...look.properties,
    waterlogged: look.properties.waterlogged === 'true',
  };
  return {
    name: mesherName(look.name),
    type: look.name,
    isCube: look.cube ?? usual.cube ?? false,
    transparent: look.transparent ?? usual.transparent ?? true,
    metadata: Number(look.properties.level ?? 0),
    material: /seagrass|^kelp/.test(look.name) ? 'plant' : '',
    biome: { name: biome },
    position: { x: 0, y: 0, z: 0 },
    getProperties: () => properties,
  };
}
