import type { Bot } from 'mineflayer';
import type { Position } from '../../domain/position.js';
import { FACES } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';

const ROCK = /^(stone|deepslate)$/;
/** Paper's anti-xray works up to y=64 unless it is told otherwise. */
const SAMPLED_BELOW = 48;
const SAMPLE = 200;
/** In true rock, nearly every ore is buried. */
const LEAST_BURIED_SHARE = 0.1;
/** No section of true rock is a quarter ore. */
const TOO_RICH = 1024;
const RICH_SECTIONS = 3;
/** Rock that turns to ore, or ore to rock, this often is no player's doing. */
const MAX_CHANGES = 6;

const isOre = (name: string): boolean => name.endsWith('_ore');

/** Whether what the server says of buried ores can be believed. The bots of a worker share it. */
export class OreHonesty {
  deceptive = false;
  private sampled = false;
  private readonly changed = new Set<string>();

  /** Anti-xray tells the truth about a block once its neighbour is dug. */
  watch(bot: Bot): void {
    bot.on('blockUpdate', (old, { name, position }) => {
      const names = [old?.name ?? '', name];
      if (this.deceptive || !names.some(isOre) || !names.some((each) => ROCK.test(each))) return;
      this.deceptive = this.changed.add(position.toString()).size >= MAX_CHANGES;
    });
  }

  /** Looks for rock that is mostly ore, or for generated land that has none buried. */
  examine(terrain: Terrain, from: Position): void {
    if (this.sampled || this.deceptive) return;
    const isBuried = ({ x, y, z }: Position): boolean =>
      FACES.map((face) => terrain.at(x + face.x, y + face.y, z + face.z).name).every(
        (name) => ROCK.test(name) || isOre(name),
      );
    const deep = terrain.sections().filter(({ corner }) => corner.y < SAMPLED_BELOW);
    let [ores, buried, rich] = [0, 0, 0];
    for (const section of deep) {
      const places = [...section.names].filter(isOre).flatMap((name) => [...section.placesOf(name)]);
      if (places.length > TOO_RICH) rich += 1;
      else {
        ores += places.length;
        buried += places.filter((place) => isBuried(section.cellAt(place))).length;
      }
      if (ores >= SAMPLE || rich >= RICH_SECTIONS) break;
    }
    const hidden =
      buried <= ores * LEAST_BURIED_SHARE &&
      deep.some(({ names }) => names.has('stone')) &&
      isUneven(terrain, from);
    this.deceptive = hidden || rich >= RICH_SECTIONS;
    this.sampled = ores >= SAMPLE && buried > ores * LEAST_BURIED_SHARE;
  }
}

/** A flat world may well have no ores. One that the game has generated always has. */
function isUneven(terrain: Terrain, from: Position): boolean {
  const columns = new Map<number, number>();
  for (let x = Math.floor(from.x) - 32; x <= from.x + 32; x += 4) {
    for (let z = Math.floor(from.z) - 32; z <= from.z + 32; z += 4) {
      const y = terrain.surface(x, z);
      if (terrain.isLoaded(x, z) && terrain.at(x, y, z).name !== 'barrier')
        columns.set(y, (columns.get(y) ?? 0) + 1);
    }
  }
  const counts = [...columns.values()];
  return Math.max(...counts) < 0.75 * counts.reduce((sum, count) => sum + count, 0);
}
