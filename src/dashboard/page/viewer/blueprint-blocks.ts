import { GROUND } from '../../../blueprints/matching.js';
import { packPatch, parseState } from '../../../domain/block-state.js';
import { cellsOf, contains, grown, sizeOf, type Box } from '../../../domain/box.js';
import type { Position } from '../../../domain/position.js';
import { SECTION_SIZE, sectionKey, type SectionFrame } from '../../../domain/view-feed.js';
import type { BuildState } from '../fold/build-state.js';
import { Landscape, type Finish } from './landscape.js';

/** Solid, the blocks of a build that are right. As a ghost, the rest. */
export class BlueprintBlocks extends Landscape {
  private plan: BuildState['plan'] | undefined;
  /** 1 for each cell that is drawn. */
  private shown = new Uint8Array(0);

  constructor(
    changed: () => void,
    failed: () => void,
    private readonly finish: Finish,
  ) {
    super(changed, failed, finish);
  }

  /** Up to the height `top`. Only the sections that have changed are meshed again. */
  show(build: BuildState | undefined, top = Infinity): void {
    const isNew = build?.plan !== this.plan;
    this.plan = build?.plan;
    if (isNew) this.take([{ type: 'reset' }], undefined);
    if (!build) return;
    const { box } = build.plan.layout;
    const wanted = this.finish === 'solid' ? 1 : 0;
    const before = this.shown;
    this.shown = build.right.map((right, cell) =>
      Number(right === wanted && (build.layerOf(cell)?.y ?? 0) <= top),
    );
    // The mesher draws no face against a section that it lacks, so those round the box are sent as well.
    const corners = new Map((isNew ? sectionsOver(grown(box, 1)) : []).map((at) => [sectionKey(at), at]));
    let cell = 0;
    for (const { x, y, z } of isNew ? [] : cellsOf(box)) {
      const at = this.shown[cell] !== before[cell++] && {
        x: x & -SECTION_SIZE,
        y: y & -SECTION_SIZE,
        z: z & -SECTION_SIZE,
      };
      if (at) corners.set(sectionKey(at), at);
    }
    this.take(
      [...corners.values()].map((at) => this.sectionAt(at, build)),
      undefined,
    );
  }

  private sectionAt(at: Position, { plan: { layout }, cells }: BuildState): SectionFrame {
    const { min } = layout.box;
    const size = sizeOf(layout.box);
    const last = SECTION_SIZE - 1;
    const max = { x: at.x + last, y: at.y + last, z: at.z + last };
    const { palette, runs } = packPatch({ min: at, max }, (place) => {
      const cell = ((place.y - min.y) * size.z + place.z - min.z) * size.x + place.x - min.x;
      return (contains(layout.box, place) && this.shown[cell] && layout.palette[cells[cell] ?? -1]) || 'air';
    });
    const looks = palette.map((state) => parseState(state === GROUND ? 'dirt' : state));
    return { type: 'section', at, biome: 'plains', palette: looks, runs };
  }
}

function sectionsOver({ min, max }: Box): Position[] {
  const scaled = ({ x, y, z }: Position, by: number): Position => ({
    x: Math.floor(x * by),
    y: Math.floor(y * by),
    z: Math.floor(z * by),
  });
  const sections = { min: scaled(min, 1 / SECTION_SIZE), max: scaled(max, 1 / SECTION_SIZE) };
  return Array.from(cellsOf(sections), (section) => scaled(section, SECTION_SIZE));
}
