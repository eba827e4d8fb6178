import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { distance, type Position } from '../../domain/position.js';
import { seededRandom } from '../../domain/random.js';
import { cellOf } from '../blocks/directions.js';
import type { Game } from '../game.js';
import type { Connection } from '../net/connection.js';
import { MAX_PLAYERS } from '../net/login.js';
import { translated } from '../net/packets.js';
import { Inventory } from '../windows/inventory.js';
import { stacksOf } from '../windows/stack.js';
import { GAME_MODES } from '../world/world.js';
import { Player } from './player.js';

const SPAWN_RADIUS = 2;
const WORLD_STATE = {
  dimension: 0,
  name: 'minecraft:overworld',
  hashedSeed: 0n,
  previousGamemode: 255,
  isDebug: false,
  isFlat: false,
  portalCooldown: 0,
  seaLevel: 63,
};

const worldStateOf = ({ world }: Game): object => ({
  ...WORLD_STATE,
  gamemode: world.gameMode ?? 'survival',
});

/** A player who has been here before comes back as they left. One who is still here is kicked first. */
export function join(game: Game, connection: Connection, name: string): Player {
  const earlier = game.everyone.get(name);
  earlier?.connection.kick(translated('multiplayer.disconnect.duplicate_login'));
  const position = earlier?.alive ? earlier.position : spawnPoint(game, name);
  const player = new Player(game, connection, name, position, earlier?.inventory ?? new Inventory());
  if (earlier?.alive) {
    [player.health, player.yaw, player.pitch] = [earlier.health, earlier.yaw, earlier.pitch];
    [player.vitals.food, player.vitals.saturation] = [earlier.vitals.food, earlier.vitals.saturation];
  } else if (!earlier && Object.hasOwn(game.world.inventories, name)) {
    for (const stack of stacksOf(game.world.inventories[name] ?? {})) player.give(stack);
  }
  const { viewDistance, difficulty, spawn } = game.world;
  player.send('login', {
    entityId: player.id,
    isHardcore: false,
    worldNames: [WORLD_STATE.name],
    maxPlayers: MAX_PLAYERS,
    viewDistance,
    simulationDistance: viewDistance,
    reducedDebugInfo: false,
    enableRespawnScreen: true,
    doLimitedCrafting: false,
    worldState: worldStateOf(game),
    enforcesSecureChat: false,
  });
  player.send('difficulty', { difficulty, difficultyLocked: false });
  player.send('abilities', { flags: 0, flyingSpeed: 0.05, walkingSpeed: 0.1 });
  player.send('set_ticking_state', { tick_rate: TICKS_PER_SECOND * game.speed, is_frozen: false });
  player.send('spawn_position', { location: cellOf(spawn), angle: 0 });
  game.broadcast('system_chat', {
    content: translated('multiplayer.player.joined', name),
    isActionBar: false,
  });
  game.broadcast('player_info', listing([player]));
  game.players.add(player);
  game.everyone.set(name, player);
  player.send('player_info', listing([...game.players]));
  enter(player, position);
  return player;
}

export function leave(player: Player): void {
  const { game } = player;
  game.beds.wake(player);
  player.screens.close();
  player.screens.own.close();
  player.remove();
  game.players.delete(player);
  for (const entity of game.entities.values()) entity.viewers.delete(player);
  game.broadcast('player_remove', { players: [player.uuid] });
  game.broadcast('system_chat', {
    content: translated('multiplayer.player.left', player.name),
    isActionBar: false,
  });
}

export function respawn(player: Player): void {
  player.remove();
  player.health = 20;
  player.burningTicks = 0;
  player.trackFall(0, true);
  player.vitals.reset();
  player.send('respawn', { worldState: worldStateOf(player.game), copyMetadata: 0 });
  enter(player, player.game.beds.respawnPoint(player.name) ?? spawnPoint(player.game, player.name));
}

function enter(player: Player, position: Position): void {
  const { game } = player;
  player.send('held_item_slot', { slot: player.inventory.selected });
  player.movement.teleport(position);
  player.send('update_time', game.timePacket());
  player.send('game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 });
  player.chunks.tick();
  player.screens.own.sendAll();
  game.add(player);
  for (const entity of game.entities.values()) game.track(entity);
  // Mineflayer takes this as the sign that it has spawned, so it comes last.
  player.vitals.sendChanges();
}

function listing(players: readonly Player[]): object {
  return {
    action: { add_player: true, update_game_mode: true, update_listed: true, update_latency: true },
    data: players.map(({ uuid, name, game }) => ({
      uuid,
      player: { name, properties: [] },
      gamemode: GAME_MODES.indexOf(game.world.gameMode ?? 'survival'),
      listed: 1,
      latency: 0,
    })),
  };
}

/** Dry ground near the world's spawn, chosen by seed and name, away from other players if there is room. */
function spawnPoint(game: Game, name: string): Position {
  const random = seededRandom(game.seed, `spawn/${name}`);
  const centre = cellOf(game.world.spawn);
  const open = (x: number, y: number, z: number): boolean =>
    game.terrain.at(x, y, z).boxes.length === 0 && !game.terrain.at(x, y, z).fluid;
  const spots: Position[] = [];
  for (let x = centre.x - SPAWN_RADIUS; x <= centre.x + SPAWN_RADIUS; x++) {
    for (let z = centre.z - SPAWN_RADIUS; z <= centre.z + SPAWN_RADIUS; z++) {
      const y = [centre.y, centre.y + 1, centre.y - 1].find(
        (feet) => game.terrain.at(x, feet - 1, z).fullCube && open(x, feet, z) && open(x, feet + 1, z),
      );
      if (y !== undefined)
        spots.splice(Math.floor(random() * (spots.length + 1)), 0, { x: x + 0.5, y, z: z + 0.5 });
    }
  }
  const free = spots.find((spot) => [...game.players].every((other) => distance(other, spot) >= 2));
  return (
    free ?? spots[0] ?? { x: centre.x + 0.5, y: game.terrain.surface(centre.x, centre.z), z: centre.z + 0.5 }
  );
}
