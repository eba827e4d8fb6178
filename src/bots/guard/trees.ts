import type { Position } from '../../domain/position.js';
import { SIDES } from '../terrain/cell.js';
import { keyOf, type PlacedBlocks } from './placed-blocks.js';
import { anyWithin, FACES, type Surroundings } from './surroundings.js';
import type { Woods } from './woods.js';

/** Enough for a giant jungle tree. The rest of a larger mass is judged from where it is asked about. */
const MAX_LOGS = 300;
/** Worked ground, which a tree may well stand beside. */
const NO_BUILDING = /^(dirt_path|grass_path|farmland|torch|wall_torch)$|_sapling$/;
const SOIL = /^(grass_block|(coarse_|rooted_)?dirt|podzol|mycelium|moss_block|mud|(muddy_)?mangrove_roots)$/;
/** A tree with placed leaves that stands this near anything built is an ornament. */
const CLEARANCE = 5;

/** Tells a tree's logs from a cabin's, by looking at all the logs that are joined together. */
export class Trees {
  private readonly verdicts = new Map<number, boolean>();

  constructor(
    private readonly world: Surroundings,
    private readonly placedBlocks: PlacedBlocks,
    private readonly woods: Woods,
  ) {}

  isTree(x: number, y: number, z: number): boolean {
    return this.verdicts.get(keyOf(x, y, z)) ?? this.survey({ x, y, z }, this.world.at(x, y, z).name);
  }

  forget(): void {
    this.verdicts.clear();
  }

  /**
   * A tree has leaves that grew there, touches nothing made, and has no row of logs along the ground.
   * `start` counts as a `log` even when it has just been cut, so that the stump beneath is remembered.
   */
  survey(start: Position, log: string): boolean {
    const logs = this.joined(start, log);
    const grown =
      [...logs].some(([key, position]) => this.placedBlocks.treeLogs.has(key) || this.hasLeaves(position)) ||
      this.isPastedTree([...logs.values()]);
    const isTree =
      grown &&
      ![...logs.values()].some((position) => this.touchesWork(position) || this.isInWall(position, logs));
    for (const key of logs.keys()) {
      this.verdicts.set(key, isTree);
      if (isTree) this.placedBlocks.treeLogs.add(key);
    }
    return isTree;
  }

  private joined(start: Position, log: string): Map<number, Position> {
    const logs = new Map([[keyOf(start.x, start.y, start.z), start]]);
    for (const from of logs.values()) {
      if (logs.size > MAX_LOGS) break;
      // Branches join by their corners.
      for (let i = 0; i < 27; i++) {
        const [x, y, z] = [
          from.x + (i % 3) - 1,
          from.y + Math.floor(i / 9) - 1,
          from.z + (Math.floor(i / 3) % 3) - 1,
        ];
        if (this.world.at(x, y, z).name !== log || this.placedBlocks.makerOf(x, y, z, log)) continue;
        logs.set(keyOf(x, y, z), { x, y, z });
      }
    }
    return logs;
  }

  private hasLeaves({ x, y, z }: Position): boolean {
    return FACES.some(([dx, dy, dz]) => this.world.at(x + dx, y + dy, z + dz).kind === 'leaves');
  }

  /** Where all trees have placed leaves, shape must tell: a bare trunk that rises from soil into a crown. */
  private isPastedTree(logs: readonly Position[]): boolean {
    const leafySides = ({ x, y, z }: Position): number =>
      SIDES.filter(([dx, dz]) => this.world.at(x + dx, y, z + dz).kind === 'placed-leaves').length;
    const foot = logs.reduce((lowest, log) => (log.y < lowest.y ? log : lowest));
    // Each log of a trunk that is two wide has only two free sides.
    const freeSides = ({ x, y, z }: Position): number =>
      SIDES.filter(([dx, dz]) => this.world.at(x + dx, y, z + dz).kind !== 'log').length;
    return (
      logs.some((log) => log.y >= foot.y + 2 && leafySides(log) >= Math.max(2, freeSides(log))) &&
      leafySides(foot) <= 1 &&
      SOIL.test(this.world.at(foot.x, foot.y - 1, foot.z).name) &&
      this.woods.arePasted() &&
      !anyWithin(foot.x, foot.y, foot.z, CLEARANCE, (x, y, z) => this.isMade(x, y, z))
    );
  }

  private touchesWork({ x, y, z }: Position): boolean {
    return FACES.some(
      ([dx, dy, dz]) =>
        this.isMade(x + dx, y + dy, z + dz) && !NO_BUILDING.test(this.world.at(x + dx, y + dy, z + dz).name),
    );
  }

  private isMade(x: number, y: number, z: number): boolean {
    const { kind, name } = this.world.at(x, y, z);
    if (kind !== 'made' && kind !== 'placed-leaves') return false;
    const maker = this.placedBlocks.makerOf(x, y, z, name);
    return maker ? maker.kind === 'player' : kind === 'made' || !this.woods.arePasted();
  }

  /** No trunk is more than two logs wide. */
  private isInWall({ x, y, z }: Position, logs: ReadonlyMap<number, Position>): boolean {
    const isFooting = (atX: number, atZ: number): boolean => {
      const below = this.world.at(atX, y - 1, atZ);
      return logs.has(keyOf(atX, y, atZ)) && below.kind === 'wild' && below.solid;
    };
    return (
      isFooting(x, z) &&
      SIDES.some(([dx, dz]) => isFooting(x + dx, z + dz) && isFooting(x + 2 * dx, z + 2 * dz))
    );
  }
}
