import type { BlockState } from '../domain/block-state.js';
import { contains, type Box } from '../domain/box.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { Game } from '../rules/game-data.js';
import { lightingOf, MAX_LIGHT, walkLight, type Lighting } from '../rules/light.js';
import type { RuleBook } from '../rules/rule-book.js';

const TORCH = 14;
/** Before 1.18, monsters spawned at any block light up to 7. */
const SAFE_LIGHT = { now: 1, before: 8 };
const NEIGHBOURS = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const;

/** What a block state means to a monster and to a torch. */
interface Footing {
  readonly lighting: Lighting;
  /** A monster can spawn in it. */
  readonly empty: boolean;
  /** A monster can spawn on it, and a torch stand on it. */
  readonly bears: boolean;
  /** A torch takes its place. */
  readonly yields: boolean;
  readonly natural: boolean;
}
const UNKNOWN: Footing = {
  lighting: { glow: 0, shade: true, dims: true },
  empty: false,
  bears: false,
  yields: false,
  natural: false,
};

const stepsBetween = (a: Position, b: Position): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.z - b.z);

/** Works out where monsters can spawn among reported blocks, and where torches would stop them. */
export class Darkness {
  private readonly game: Game;
  private readonly safe: number;
  private readonly footings = new Map<BlockState, Footing>();

  constructor(
    private readonly rules: RuleBook,
    private readonly blockAt: (cell: Position) => BlockState | undefined,
  ) {
    this.game = new Game(rules.version);
    this.safe = this.game.since('1.18') ? SAFE_LIGHT.now : SAFE_LIGHT.before;
  }

  /**
   * The cells of `box` where a monster can spawn, row by row, by their keys. Only the space that opens on `from`
   * counts, doors and windows being openings, so a sealed cave under the lawn does not. Lamps are looked for in `view`.
   */
  spawnable(box: Box, view: Box, from: Position): Map<string, Position> {
    const start = { ...from };
    while (start.y < view.max.y && this.at(start).lighting.shade) start.y += 1;
    const [open, seen] = [[start], new Set([describePosition(start)])];
    const [floors, lamps]: [Position[], Position[]] = [[], []];
    for (const cell of open) {
      const { lighting, empty } = this.at(cell);
      if (lighting.glow > 0) lamps.push(cell);
      if (lighting.shade) continue;
      if (empty && contains(box, cell) && this.at(cell, -1).bears && this.at(cell, 1).empty)
        floors.push(cell);
      for (const [dx, dy, dz] of NEIGHBOURS) {
        const next = { x: cell.x + dx, y: cell.y + dy, z: cell.z + dz };
        if (contains(view, next) && seen.size < seen.add(describePosition(next)).size) open.push(next);
      }
    }
    const dark = new Map(
      floors.sort((a, b) => a.x - b.x || a.z - b.z).map((cell) => [describePosition(cell), cell]),
    );
    for (const lamp of lamps) this.shine(lamp, this.at(lamp).lighting.glow, dark);
    return dark;
  }

  /** Few spots whose torches light all that can be lit, in an order that is short to walk. None is near a `shunned` one. */
  torchesFor(spawnable: ReadonlyMap<string, Position>, box: Box, shunned: readonly Position[]): Position[] {
    const dark = new Map(spawnable);
    const range = TORCH - this.safe;
    const torches: Position[] = [];
    for (const first of dark.values()) {
      const near = [...dark.values()].filter((cell) => stepsBetween(cell, first) <= 2 * range);
      let best: { spot: Position; worth: number } | undefined;
      walkLight(this.lightingAt, first, range + 1, (x, y, z) => {
        const spot = { x, y, z };
        const { bears, natural } = this.at(spot, -1);
        if (!bears || !this.at(spot).yields || !contains(box, spot)) return false;
        if (shunned.some((other) => distance(other, spot) < 3)) return false;
        // The ground is easier to get to than a roof, and a torch is less in the way there than on a floor.
        const worth = near.reduce(
          (sum, cell) => sum + Number(stepsBetween(cell, spot) <= range),
          natural ? near.length : 0,
        );
        if (worth > (best?.worth ?? 0)) best = { spot, worth };
        return false;
      });
      if (!best) continue;
      torches.push(best.spot);
      this.shine(best.spot, TORCH, dark);
    }
    return inWalkingOrder(torches);
  }

  private readonly lightingAt = (x: number, y: number, z: number): Lighting => this.at({ x, y, z }).lighting;

  private shine(lamp: Position, glow: number, dark: Map<string, Position>): void {
    walkLight(this.lightingAt, lamp, Math.min(MAX_LIGHT, glow - this.safe + 1), (x, y, z, _, { shade }) => {
      if (!shade) dark.delete(describePosition({ x, y, z }));
      return dark.size === 0;
    });
  }

  private at({ x, y, z }: Position, up = 0): Footing {
    const state = this.blockAt({ x, y: y + up, z });
    if (!state) return UNKNOWN;
    const footing = this.footings.get(state) ?? this.describe(state);
    this.footings.set(state, footing);
    return footing;
  }

  private describe({ name, properties }: BlockState): Footing {
    const type = this.game.blocks.get(name);
    if (!type || name === 'void_air') return UNKNOWN;
    const lighting = lightingOf(type, properties['lit'] && properties['lit'] === 'true');
    const solid = type.boundingBox === 'block';
    const upper = /^(top|double)$/.test(properties[name.endsWith('_slab') ? 'type' : 'half'] ?? '');
    const thinSnow = name === 'snow' && properties['layers'] === '1';
    return {
      lighting,
      empty: thinSnow || (!solid && !/water|lava|seagrass|kelp|rail$|^snow$/.test(name)),
      bears:
        solid && name !== 'bedrock' && (/_(slab|stairs)$/.test(name) ? upper : type.filterLight >= MAX_LIGHT),
      yields: thinSnow || /^((cave_)?air|(short_)?grass|fern)$/.test(name),
      natural: this.rules.isNatural(name),
    };
  }
}

/** Each time the nearest that is left. */
function inWalkingOrder(spots: readonly Position[]): Position[] {
  const left = [...spots];
  const walk: Position[] = [];
  for (let next; (next = left.shift());) {
    const here = next;
    walk.push(here);
    left.sort((a, b) => distance(a, here) - distance(b, here));
  }
  return walk;
}
