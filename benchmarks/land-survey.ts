import type { Position } from '../src/domain/position.js';
import { Terrain } from '../src/practice/blocks/terrain.js';
import { stateOf } from '../src/practice/blocks/states.js';
import type { Controls } from '../src/practice/controls.js';
import type { World } from '../src/practice/world/world.js';

const MAX_DEPTH = 2;
const STEPS = [-1, 0, 1];

export interface LandFindings {
  /** Columns whose ground lies more than two blocks under both what it was and the ground on some side of it. */
  readonly openings: Position[];
  /** Logs beside a cut one that no longer join any log on the ground. */
  readonly floatingLogs: Position[];
  /** Tables, ovens, and blocks placed above the old ground. */
  readonly strays: Position[];
  readonly bareStumps: Position[];
  readonly stumps: number;
}

const keyOf = ({ x, y, z }: Position): string => `${x} ${y} ${z}`;
const unique = (cells: Position[]): Position[] => [
  ...new Map(cells.map((cell) => [keyOf(cell), cell])).values(),
];
const around = ({ x, y, z }: Position): Position[] =>
  STEPS.flatMap((dx) => STEPS.flatMap((dy) => STEPS.map((dz) => ({ x: x + dx, y: y + dy, z: z + dz }))));
const isGround = (block: string): boolean => stateOf(block).fullCube && !/_(log|leaves)$/.test(block);

/** Compares the server's blocks with those of a fresh copy of its world. It takes no bot's word. */
export class LandSurvey {
  private readonly before: Terrain;

  constructor(
    fresh: World,
    private readonly server: Controls,
  ) {
    this.before = new Terrain(fresh);
  }

  findings(): LandFindings {
    const { server, before } = this;
    const { broken, placed } = server.record;
    const cuts = broken.filter(({ block }) => block.endsWith('_log')).map(({ position }) => position);
    const stumps = unique(cuts).filter(({ x, y, z }) =>
      /^(dirt|grass_block)$/.test(before.at(x, y - 1, z).name),
    );
    const standing = placed.filter(({ block, position }) => server.blockAt(position) === block);
    return {
      openings: unique(broken.map(({ position }) => ({ ...position, y: 0 }))).filter((column) =>
        this.isOpening(column),
      ),
      floatingLogs: unique(unique(cuts.flatMap(around)).flatMap((cell) => this.floating(cell))),
      strays: unique(
        standing
          .filter(
            ({ block, position }) =>
              /table$|furnace$/.test(block) || (isGround(block) && position.y > this.oldGround(position)),
          )
          .map(({ position }) => position),
      ),
      bareStumps: stumps.filter((stump) => !server.blockAt(stump).endsWith('_sapling')),
      stumps: stumps.length,
    };
  }

  private oldGround({ x, z }: Position): number {
    let y = this.before.surface(x, z);
    while (!isGround(this.before.at(x, y, z).name) && !this.before.at(x, y, z).fluid) y -= 1;
    return y;
  }

  private ground({ x, z }: Position): number {
    let y = this.oldGround({ x, y: 0, z });
    while (
      !isGround(this.server.blockAt({ x, y, z })) &&
      !/^(water|lava)$/.test(this.server.blockAt({ x, y, z }))
    )
      y -= 1;
    return y;
  }

  private isOpening(column: Position): boolean {
    const rim = Math.max(...around(column).map((side) => this.ground(side)));
    return Math.min(rim, this.oldGround(column)) - this.ground(column) > MAX_DEPTH;
  }

  private floating(start: Position): Position[] {
    const isLog = (cell: Position): boolean => this.server.blockAt(cell).endsWith('_log');
    const logs = new Map(isLog(start) ? [[keyOf(start), start]] : []);
    for (const log of logs.values()) {
      if (isGround(this.server.blockAt({ ...log, y: log.y - 1 }))) return [];
      for (const next of around(log).filter(isLog)) logs.set(keyOf(next), next);
    }
    return [...logs.values()];
  }
}
