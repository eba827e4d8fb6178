import { distance, type Position } from '../../domain/position.js';
import { between, seededRandom, type Random } from '../../domain/random.js';
import { skyDarkening } from '../../rules/daylight.js';
import { boxAt, touches } from '../blocks/collision.js';
import { gameData } from '../game-data.js';
import type { Game } from '../game.js';
import { chunkKey, MIN_Y } from '../world/column.js';
import { Animal } from './animal.js';
import { Creeper } from './creeper.js';
import { Enderman } from './enderman.js';
import type { Mob, MobSpawn } from './mob.js';
import { DESPAWN_RANGE, Monster } from './monster.js';
import { Skeleton } from './skeleton.js';
import { speciesOf } from './species.js';

const NEAREST_SPAWN = 24;
/** Vanilla keeps 70 monsters within 128 blocks of a player. A smaller world gets as many for each chunk. */
const MONSTERS_PER_CHUNK = 70 / (Math.PI * (DESPAWN_RANGE / 16) ** 2);
const CENSUS_INTERVAL = 20;
const PACKS = 3;
const PACK_SIZE = 4;
const BABY_ZOMBIES = 0.05;
/** The weights of the plains, with zombie villagers counted as zombies. */
const WEIGHTS = { zombie: 100, skeleton: 100, creeper: 100, spider: 100, enderman: 10 };
const LOTS = Object.entries(WEIGHTS).flatMap(([type, weight]) => Array<string>(weight / 10).fill(type));

const BREEDS: Readonly<Record<string, typeof Monster>> = {
  creeper: Creeper,
  skeleton: Skeleton,
  enderman: Enderman,
};

export function spawnMob(game: Game, spawn: MobSpawn): Mob {
  const Breed = BREEDS[spawn.type] ?? (speciesOf(spawn.type).attack ? Monster : Animal);
  const mob = new Breed(game, spawn);
  game.add(mob);
  return mob;
}

/** Whether there is a floor and room for a monster of this type, whatever the light. */
function hasRoomFor({ terrain }: Game, type: string, { x, y, z }: Position): boolean {
  const floor = terrain.at(x, y - 1, z);
  if (!floor.opaque || floor.name === 'bedrock') return false;
  const { width, height } = gameData.entitiesByName[type] ?? {};
  const box = boxAt({ x: x + 0.5, y, z: z + 0.5 }, width ?? 1, height ?? 1);
  return !touches(terrain, box, ({ boxes, fluid }) => boxes.length > 0 || fluid !== null);
}

/** Vanilla's natural spawning: while there are too few monsters, each chunk tries one random cell a tick. */
export class Spawner {
  private readonly random: Random;
  private chunks: { x: number; z: number }[] = [];
  private vacancies = 0;

  constructor(private readonly game: Game) {
    this.random = seededRandom(game.seed, 'spawning');
  }

  tick(): void {
    const { game, random } = this;
    if (game.world.difficulty === 'peaceful' || !game.world.spawnMonsters) return;
    if (game.now % CENSUS_INTERVAL === 0) this.takeCensus();
    // Starting anywhere in the list gives every chunk the same chance of the last vacancy.
    const first = Math.floor(random() * this.chunks.length);
    for (let turn = 0; turn < this.chunks.length && this.vacancies > 0; turn++) {
      const chunk = this.chunks[(first + turn) % this.chunks.length];
      if (!chunk) continue;
      const x = chunk.x * 16 + between(random, 0, 15);
      const z = chunk.z * 16 + between(random, 0, 15);
      const y = between(random, MIN_Y, game.light.skyline(x, z));
      if (!game.terrain.at(x, y, z).opaque) this.spawnPacks({ x, y, z });
    }
  }

  private takeCensus(): void {
    const { game } = this;
    const radius = Math.min(DESPAWN_RANGE / 16, game.world.viewDistance);
    const chunks = new Map<number, { x: number; z: number }>();
    for (const player of game.players) {
      const [cx, cz] = [Math.floor(player.x) >> 4, Math.floor(player.z) >> 4];
      for (let x = cx - radius; x <= cx + radius; x++) {
        for (let z = cz - radius; z <= cz + radius; z++) {
          const corner = { x: x * 16, y: 0, z: z * 16 };
          const near = Math.hypot(x - cx, z - cz) <= DESPAWN_RANGE / 16 && player.chunks.covers(corner);
          if (near && game.world.column(x, z)) chunks.set(chunkKey(x, z), { x, z });
        }
      }
    }
    this.chunks = [...chunks.values()];
    this.vacancies = Math.round(chunks.size * MONSTERS_PER_CHUNK);
    for (const entity of game.entities.values())
      if (entity instanceof Monster && entity.despawns) this.vacancies -= 1;
  }

  private spawnPacks(start: Position): void {
    const { game, random } = this;
    const stray = (): number => between(random, 0, 5) - between(random, 0, 5);
    for (let pack = 0, spawned = 0; pack < PACKS; pack++) {
      const type = LOTS[Math.floor(random() * LOTS.length)] ?? 'zombie';
      let cell = start;
      for (let member = 0; member < PACK_SIZE; member++) {
        cell = { x: cell.x + stray(), y: cell.y, z: cell.z + stray() };
        const position = { x: cell.x + 0.5, y: cell.y, z: cell.z + 0.5 };
        if (!hasRoomFor(game, type, cell) || !this.isAwayFromPlayers(position) || !this.isDark(cell))
          continue;
        const baby = type === 'zombie' && random() < BABY_ZOMBIES;
        const monster = spawnMob(game, { type, position, baby });
        if (monster instanceof Monster) monster.despawns = true;
        this.vacancies -= 1;
        if (++spawned === PACK_SIZE) return;
      }
    }
  }

  private isAwayFromPlayers(position: Position): boolean {
    const nearest = Math.min(...[...this.game.players].map((player) => distance(player, position)));
    return nearest > NEAREST_SPAWN && nearest <= DESPAWN_RANGE;
  }

  /** The darker the sky, the likelier. Any light from a block rules it out. */
  private isDark(cell: Position): boolean {
    const { game, random } = this;
    const sky = game.light.sky(cell);
    return (
      sky <= between(random, 0, 31) &&
      sky - skyDarkening(game.time) <= between(random, 0, 7) &&
      game.light.block(cell, 1) === 0
    );
  }
}
