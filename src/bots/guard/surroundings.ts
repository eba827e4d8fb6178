import type { Bot } from 'mineflayer';
import loadBlock from 'prismarine-block';
import { Vec3 } from 'vec3';
import type { RuleBook } from '../../rules/rule-book.js';

/** A block state, as far as the guard cares. */
export interface Material {
  readonly name: string;
  /** `wild` is any other natural block, and `made` any that terrain does not hold. */
  readonly kind: 'air' | 'liquid' | 'log' | 'leaves' | 'placed-leaves' | 'wild' | 'made';
  readonly solid: boolean;
  /** Keeps an animal in, though it is only one block high. */
  readonly barrier: boolean;
}

export const FACES = [
  [0, 1, 0],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
] as const;

export type Test = (x: number, y: number, z: number) => boolean;

/** Whether the test holds anywhere in the cube that reaches this far from the block. */
export function anyWithin(x: number, y: number, z: number, reach: number, test: Test): boolean {
  for (let atX = x - reach; atX <= x + reach; atX++) {
    for (let atZ = z - reach; atZ <= z + reach; atZ++) {
      for (let atY = y - reach; atY <= y + reach; atY++) if (test(atX, atY, atZ)) return true;
    }
  }
  return false;
}

/** Reads the bot's world without making a `Block` for every look. What is not loaded reads as air. */
export class Surroundings {
  private readonly materials: (Material | undefined)[] = [];
  private readonly cursor = new Vec3(0, 0, 0);
  private readonly Block: ReturnType<typeof loadBlock>;
  private column: ReturnType<Bot['world']['getColumn']> | undefined;
  private columnX = NaN;
  private columnZ = NaN;

  constructor(
    private readonly bot: Bot,
    private readonly rules: RuleBook,
  ) {
    this.Block = loadBlock(bot.registry);
    const forget = (): void => void (this.columnX = NaN);
    bot.on('chunkColumnLoad', forget).on('chunkColumnUnload', forget);
  }

  at(x: number, y: number, z: number): Material {
    if (x >> 4 !== this.columnX || z >> 4 !== this.columnZ) {
      this.columnX = x >> 4;
      this.columnZ = z >> 4;
      this.column = this.bot.world.getColumn(this.columnX, this.columnZ);
    }
    return this.of(this.column?.getBlockStateId(this.cursor.set(x & 15, y, z & 15)) ?? 0);
  }

  of(state: number): Material {
    return (this.materials[state] ??= this.classify(state));
  }

  private classify(state: number): Material {
    const block = this.Block.fromStateId(state, 0);
    const { name } = block;
    return {
      name,
      kind: String(block.getProperties()['persistent']) === 'true' ? 'placed-leaves' : this.kindOf(name),
      solid: block.boundingBox === 'block' && name !== 'snow' && !name.endsWith('_carpet'),
      barrier: /_(fence|fence_gate|wall|door)$/.test(name),
    };
  }

  private kindOf(name: string): Material['kind'] {
    if (/^(cave_|void_)?air$/.test(name)) return 'air';
    if (name === 'water' || name === 'lava') return 'liquid';
    // Barriers mark the edge of a map, not a building.
    if (!this.rules.isNatural(name) && name !== 'barrier') return 'made';
    if (/_log$|^(crimson|warped)_stem$/.test(name)) return 'log';
    return /_leaves$|_wart_block$/.test(name) ? 'leaves' : 'wild';
  }
}
