import { TICKS_PER_SECOND } from '../domain/clock.js';
import { seededRandom, type Random } from '../domain/random.js';
import type { RuleBook } from '../rules/rule-book.js';
import { Light } from './blocks/light.js';
import { Terrain } from './blocks/terrain.js';
import { BlockUpdates } from './blocks/updates.js';
import type { Entity } from './entities/entity.js';
import { spawnMob, Spawner } from './entities/spawning.js';
import { encode } from './net/packets.js';
import type { Player } from './players/player.js';
import { Beds } from './players/sleep.js';
import { Recorder } from './record.js';
import { Containers } from './windows/containers.js';
import type { World } from './world/world.js';

const TRACKING_INTERVAL = 10;

/** Everything in one running world, and the order in which it ticks. */
export class Game {
  /** Ticks since the server started. */
  now = 0;
  /** Ticks since the first sunrise. */
  time: number;
  readonly random: Random;
  readonly terrain: Terrain;
  readonly light: Light;
  readonly beds = new Beds(this);
  readonly updates = new BlockUpdates(this);
  readonly containers = new Containers(this);
  readonly record = new Recorder(() => this.now);
  readonly entities = new Map<number, Entity>();
  readonly players = new Set<Player>();
  /** Whoever has joined, online or not, by name. */
  readonly everyone = new Map<string, Player>();
  /** Who placed each block that still stands, by its position's key. */
  readonly placedBy = new Map<string, string>();
  private readonly spawner: Spawner;
  private lastEntityId = 0;

  constructor(
    readonly world: World,
    readonly rules: RuleBook,
    readonly seed: number,
    public speed: number,
  ) {
    this.random = seededRandom(seed, 'practice');
    this.terrain = new Terrain(world);
    this.light = new Light(this.terrain);
    this.terrain.onChange = (position): void => this.light.forget(position);
    this.spawner = new Spawner(this);
    this.time = world.time;
    for (const contents of world.containers) this.containers.fill(contents);
    for (const animal of world.animals) spawnMob(this, animal);
  }

  tick(): void {
    this.now += 1;
    this.time += 1;
    this.updates.tick();
    this.containers.tick();
    this.beds.tick();
    this.spawner.tick();
    for (const entity of this.entities.values()) {
      entity.age += 1;
      entity.tick();
      if (!this.entities.has(entity.id)) continue;
      if ((this.now + entity.id) % TRACKING_INTERVAL === 0) this.track(entity);
      if (entity.jolted || entity.age % entity.updateInterval === 0) entity.sendPosition();
    }
    if (this.now % TICKS_PER_SECOND === 0) this.broadcast('update_time', this.timePacket());
  }

  nextEntityId(): number {
    return ++this.lastEntityId;
  }

  add(entity: Entity): void {
    this.entities.set(entity.id, entity);
    this.track(entity);
  }

  /** Shows an entity to the players in range of it, and hides it from the rest. */
  track(entity: Entity): void {
    const range = Math.min(entity.trackingRange, this.world.viewDistance) * 16;
    for (const player of this.players) {
      if (player === entity) continue;
      const seen =
        (player.x - entity.x) ** 2 + (player.z - entity.z) ** 2 <= range ** 2 && player.chunks.covers(entity);
      if (!seen) entity.hideFrom(player);
      else if (!entity.viewers.has(player)) entity.showTo(player);
    }
  }

  broadcast(name: string, params: object): void {
    const frame = encode(name, params);
    for (const player of this.players) player.connection.sendFrame(frame);
  }

  timePacket(): object {
    return { age: BigInt(this.now), time: BigInt(this.time), tickDayTime: true };
  }
}
