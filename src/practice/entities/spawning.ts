import { distance } from '../../domain/position.js';
import type { Game } from '../game.js';
import { Animal } from './animal.js';
import type { Mob, MobSpawn } from './mob.js';
import { Monster } from './monster.js';
import { speciesOf } from './species.js';

const NEAREST_SPAWN = 24;
const FURTHEST_SPAWN = 64;
const MONSTERS_PER_PLAYER = 5;
const SPAWN_INTERVAL = 200;

export function spawnMob(game: Game, spawn: MobSpawn): Mob {
  const mob = speciesOf(spawn.type).attack ? new Monster(game, spawn) : new Animal(game, spawn);
  game.add(mob);
  return mob;
}

/** At night, now and then, puts a zombie or a spider on open ground some way from each player. */
export function spawnMonsters(game: Game): void {
  if (game.now % SPAWN_INTERVAL !== 0 || !game.night || game.world.difficulty === 'peaceful') return;
  const monsters = [...game.entities.values()].filter((entity) => entity instanceof Monster);
  for (const player of game.players) {
    if (
      monsters.filter((monster) => distance(monster, player) <= FURTHEST_SPAWN).length >= MONSTERS_PER_PLAYER
    )
      continue;
    const angle = game.random() * 2 * Math.PI;
    const range = NEAREST_SPAWN + game.random() * (FURTHEST_SPAWN - NEAREST_SPAWN);
    const [x, z] = [
      Math.floor(player.x + Math.cos(angle) * range),
      Math.floor(player.z + Math.sin(angle) * range),
    ];
    const position = { x: x + 0.5, y: game.terrain.surface(x, z), z: z + 0.5 };
    const crowded = [...game.players].some((other) => distance(other, position) < NEAREST_SPAWN);
    if (crowded || !game.terrain.at(x, position.y - 1, z).opaque) continue;
    const monster = new Monster(game, { type: game.random() < 0.5 ? 'zombie' : 'spider', position });
    monster.despawns = true;
    game.add(monster);
  }
}
