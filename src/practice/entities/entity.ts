import type { Position } from '../../domain/position.js';
import { boxAt, sweep } from '../blocks/collision.js';
import type { Box } from '../blocks/states.js';
import { gameData } from '../game-data.js';
import type { Game } from '../game.js';
import { encode } from '../net/packets.js';
import type { Player } from '../players/player.js';

/** Values by minecraft-data's name for the key, each with the protocol's name for its type. */
export type Metadata = Record<string, readonly [type: string, value: unknown]>;

function angleByte(degrees: number): number {
  return (Math.floor((degrees * 256) / 360) << 24) >> 24;
}

export abstract class Entity implements Position {
  readonly id: number;
  readonly viewers = new Set<Player>();
  x: number;
  y: number;
  z: number;
  velocity: Position = { x: 0, y: 0, z: 0 };
  yaw = 0;
  pitch = 0;
  onGround = false;
  width: number;
  height: number;
  age = 0;
  /** The tick at which viewers were last told of a new position. */
  movedAt = -Infinity;
  /** Set to tell viewers the position now, without waiting for the next regular update. */
  jolted = false;
  /** Ticks between position updates. */
  abstract readonly updateInterval: number;
  /** How many chunks away it is seen, when the view distance allows. */
  abstract readonly trackingRange: number;
  private readonly kind: { id: number; metadataKeys?: string[] };
  private told = { x: NaN, y: NaN, z: NaN, yaw: NaN, pitch: NaN };

  constructor(
    readonly game: Game,
    readonly type: string,
    { x, y, z }: Position,
  ) {
    const kind = gameData.entitiesByName[type];
    if (!kind) throw new Error(`There is no entity called ${type}.`);
    this.kind = kind;
    this.id = game.nextEntityId();
    [this.x, this.y, this.z] = [x, y, z];
    [this.width, this.height] = [kind.width ?? 0, kind.height ?? 0];
  }

  abstract tick(): void;

  protected abstract metadata(): Metadata;

  get uuid(): string {
    return `00000000-0000-4000-8000-${this.id.toString(16).padStart(12, '0')}`;
  }

  get position(): Position {
    return { x: this.x, y: this.y, z: this.z };
  }

  get box(): Box {
    return boxAt(this, this.width, this.height);
  }

  /** Tells everyone who sees this entity. */
  broadcast(name: string, params: object): void {
    if (this.viewers.size === 0) return;
    const frame = encode(name, params);
    for (const viewer of this.viewers) viewer.connection.sendFrame(frame);
  }

  showTo(viewer: Player): void {
    this.viewers.add(viewer);
    viewer.send('spawn_entity', {
      entityId: this.id,
      objectUUID: this.uuid,
      type: this.kind.id,
      ...this.position,
      pitch: angleByte(this.pitch),
      yaw: angleByte(this.yaw),
      headPitch: angleByte(this.yaw),
      objectData: this.spawnData(),
      velocity: this.wireVelocity(),
    });
    viewer.send('entity_metadata', this.metadataPacket());
  }

  hideFrom(viewer: Player): void {
    if (this.viewers.delete(viewer)) viewer.send('entity_destroy', { entityIds: [this.id] });
  }

  remove(): void {
    for (const viewer of this.viewers) this.hideFrom(viewer);
    this.game.entities.delete(this.id);
  }

  /** Like `broadcast`, but a player hears it too. */
  announce(name: string, params: object): void {
    this.broadcast(name, params);
  }

  sendMetadata(): void {
    this.announce('entity_metadata', this.metadataPacket());
  }

  sendPosition(): void {
    const { x, y, z, yaw, pitch, told, onGround } = this;
    this.jolted = false;
    if (x === told.x && y === told.y && z === told.z && yaw === told.yaw && pitch === told.pitch) return;
    if (Math.hypot(x - told.x, y - told.y, z - told.z) > 0) this.movedAt = this.game.now;
    this.told = { x, y, z, yaw, pitch };
    const { x: dx, y: dy, z: dz } = this.velocity;
    this.broadcast('sync_entity_position', { entityId: this.id, x, y, z, dx, dy, dz, yaw, pitch, onGround });
    if (yaw !== told.yaw)
      this.broadcast('entity_head_rotation', { entityId: this.id, headYaw: angleByte(yaw) });
  }

  protected spawnData(): number {
    return 0;
  }

  protected wireVelocity(): Position {
    const scaled = (speed: number): number => Math.trunc(Math.max(-3.9, Math.min(3.9, speed)) * 8000);
    return { x: scaled(this.velocity.x), y: scaled(this.velocity.y), z: scaled(this.velocity.z) };
  }

  /** Moves by the velocity, as far as blocks allow. Returns whether a wall was in the way. */
  protected move(stepHeight = 0): boolean {
    const wanted = this.velocity;
    const { x, y, z } = sweep(this.game.terrain, this.box, wanted, this.onGround ? stepHeight : 0);
    this.x += x;
    this.y += y;
    this.z += z;
    this.onGround = wanted.y < 0 && y > wanted.y;
    this.velocity = { x: x === wanted.x ? x : 0, y: y === wanted.y ? y : 0, z: z === wanted.z ? z : 0 };
    return x !== wanted.x || z !== wanted.z;
  }

  protected slow(sideways: number, vertically: number): void {
    this.velocity.x *= sideways;
    this.velocity.y *= vertically;
    this.velocity.z *= sideways;
  }

  private metadataPacket(): object {
    const metadata = Object.entries(this.metadata())
      .map(([name, [type, value]]) => ({ key: this.kind.metadataKeys?.indexOf(name) ?? -1, type, value }))
      .filter(({ key }) => key >= 0);
    return { entityId: this.id, metadata };
  }
}
