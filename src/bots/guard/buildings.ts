import type { Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { SIDES } from '../terrain/cell.js';
import { keyOf, type PlacedBlocks } from './placed-blocks.js';
import { anyWithin, FACES, type Surroundings, type Test } from './surroundings.js';
import { Trees } from './trees.js';
import type { Woods } from './woods.js';

const ROOF_HEIGHT = 7;
/** How far from a door, a window or other work a thin wall of natural blocks is taken for part of it. */
const WALL_REACH = 4;
const GARDEN_REACH = 2;
/** How far a crown reaches from its logs. */
const CROWN_REACH = 3;
const MAX_VERDICTS = 200_000;

const WEEDS =
  /^(short_grass|grass|tall_grass|fern|large_fern|snow|dead_bush|(tall_)?seagrass|vine|glow_lichen|leaf_litter)$/;
const FALLING = /^((red_)?sand|gravel)$/;
/** Solid blocks that people grow. */
const PRODUCE = /^(pumpkin|melon|cactus|bamboo|cocoa)$/;

/** Tells what somebody built from what grew or lay there, and from what the crew put down. */
export class Buildings {
  readonly trees: Trees;
  private readonly verdicts = new Map<number, string | null>();
  private readonly hedges = new Map<number, boolean>();

  constructor(
    private readonly world: Surroundings,
    private readonly placedBlocks: PlacedBlocks,
    private readonly woods: Woods,
  ) {
    this.trees = new Trees(world, placedBlocks, woods);
  }

  forget(): void {
    this.verdicts.clear();
    this.hedges.clear();
    this.trees.forget();
  }

  /** Whether the block itself is somebody's work. */
  isWork(x: number, y: number, z: number): boolean {
    const { kind, name } = this.world.at(x, y, z);
    if (kind === 'air' || kind === 'liquid') return false;
    const maker = this.placedBlocks.makerOf(x, y, z, name);
    if (maker) return maker.kind === 'player' || maker.kind === 'building';
    if (kind === 'placed-leaves') return !this.woods.arePasted() || this.isHedge(x, y, z);
    return kind === 'made' || (kind === 'log' && !this.trees.isTree(x, y, z));
  }

  /** Why breaking the block would damage something of somebody's, or null. */
  whyKeep({ x, y, z }: Position): string | null {
    const key = keyOf(x, y, z);
    let why = this.verdicts.get(key);
    if (why === undefined) {
      if (this.verdicts.size >= MAX_VERDICTS) this.verdicts.clear();
      this.verdicts.set(key, (why = this.examine(x, y, z)));
    }
    return why;
  }

  /** Whether the first thing over this free space is a roof that somebody built. */
  isIndoors(x: number, y: number, z: number): boolean {
    for (let height = y; height <= y + ROOF_HEIGHT; height++) {
      if (this.world.at(x, height, z).solid) return this.isWork(x, height, z);
    }
    return false;
  }

  private examine(x: number, y: number, z: number): string | null {
    const { kind, name, solid } = this.world.at(x, y, z);
    const because = (clause: string): string => `the ${spoken(name)} ${clause}`;
    const maker = this.placedBlocks.makerOf(x, y, z, name);
    if (maker?.kind === 'player') return because(`was placed by ${maker.name}`);
    if (this.isWork(x, y, z))
      return because(kind === 'log' ? 'is part of a building, not a tree' : 'was put there by somebody');
    if (kind !== 'wild' || WEEDS.test(name)) return null;
    if (!solid || PRODUCE.test(name))
      return this.isNearWork(x, y, z, GARDEN_REACH) ? because("grows in somebody's garden") : null;

    let top = y + 1;
    while (FALLING.test(this.world.at(x, top, z).name)) top++;
    if (this.isWork(x, top, z)) return because('holds up something built');
    if (this.isIndoors(x, y + 1, z)) return because('is the floor of a building');
    const joinsWork = FACES.some(([dx, dy, dz]) => this.isWork(x + dx, y + dy, z + dz));
    return joinsWork || (this.isThin(x, y, z) && this.isNearWork(x, y, z, WALL_REACH))
      ? because('is part of a building')
      : null;
  }

  /** Placed leaves that are no crown: they are by something built, or stand on the ground with no tree near. */
  private isHedge(x: number, y: number, z: number): boolean {
    const key = keyOf(x, y, z);
    let verdict = this.hedges.get(key);
    if (verdict !== undefined) return verdict;
    const holds =
      (kinds: RegExp, test: Test): Test =>
      (...at) =>
        kinds.test(this.world.at(...at).kind) && test(...at);
    let foot = y - 1;
    while (this.world.at(x, foot, z).kind === 'placed-leaves') foot--;
    const { kind, solid } = this.world.at(x, foot, z);
    verdict =
      anyWithin(
        x,
        y,
        z,
        GARDEN_REACH,
        holds(/^(made|log)$/, (...at) => this.isWork(...at)),
      ) ||
      (kind === 'wild' &&
        solid &&
        !anyWithin(
          x,
          y,
          z,
          CROWN_REACH,
          holds(/^log$/, (...at) => this.trees.isTree(...at)),
        ));
    this.hedges.set(key, verdict);
    return verdict;
  }

  /** Shaped like a wall, a roof or the corner of two walls. */
  private isThin(x: number, y: number, z: number): boolean {
    const open = (dx: number, dy: number, dz: number): boolean =>
      !this.world.at(x + dx, y + dy, z + dz).solid;
    return (
      (open(0, 1, 0) && open(0, -1, 0)) ||
      SIDES.some(
        ([dx, dz]) =>
          open(dx, 0, dz) &&
          (open(-dx, 0, -dz) ||
            open(-dx, -1, -dz) ||
            (open(dz, 0, -dx) && (open(-dx - dz, 0, dx - dz) || open(-dx - dz, -1, dx - dz)))),
      )
    );
  }

  private isNearWork(x: number, y: number, z: number, reach: number): boolean {
    return anyWithin(x, y, z, reach, (atX, atY, atZ) => this.isWork(atX, atY, atZ));
  }
}
