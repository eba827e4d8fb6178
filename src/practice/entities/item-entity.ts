import type { Position } from '../../domain/position.js';
import { grown, obstacles, overlap } from '../blocks/collision.js';
import { beside, cellOf, lookVector, SIDES } from '../blocks/directions.js';
import { currentAt } from '../blocks/depth.js';
import type { Game } from '../game.js';
import type { Player } from '../players/player.js';
import { alike, stackLimit, toWire, type Stack } from '../windows/stack.js';
import { MIN_Y } from '../world/column.js';
import { Entity, type Metadata } from './entity.js';

const DROP_DELAY = 10;
export const TOSS_DELAY = 40;
const LIFETIME = 6000;

/** Clients are told its position as seldom as vanilla tells them: once a second, and when it hits something. */
export class ItemEntity extends Entity {
  readonly updateInterval = 20;
  readonly trackingRange = 6;
  tossedBy: string | null = null;

  constructor(
    game: Game,
    position: Position,
    public stack: Stack,
    private pickUpDelay: number,
  ) {
    super(game, 'item', position);
  }

  tick(): void {
    if (this.pickUpDelay > 0) this.pickUpDelay -= 1;
    const resting = this.onGround && Math.hypot(this.velocity.x, this.velocity.z) < 0.003;
    if (!resting || (this.age + this.id) % 4 === 0) {
      const { name } = this.game.terrain.get(this);
      if (this.age >= LIFETIME || this.y < MIN_Y - 64 || /^(lava|fire|cactus)$/.test(name))
        return this.remove();
      this.fall();
    }
    if (this.age % (resting ? 40 : 2) === 0) this.merge();
    if (this.pickUpDelay > 0) return;
    for (const player of this.game.players) {
      if (Math.abs(player.x - this.x) > 2 || !player.alive) continue;
      if (overlap(grown(player.box, 1, 0.5), this.box) && this.giveTo(player)) return;
    }
  }

  protected metadata(): Metadata {
    return { item: ['item_stack', toWire(this.stack)] };
  }

  private fall(): void {
    const { terrain } = this.game;
    const before = { ...this.velocity };
    if (obstacles(terrain, this.box).length > 0) return this.squeezeOut();
    if (terrain.get({ x: this.x, y: this.y + 0.2, z: this.z }).fluid === 'water') {
      const current = currentAt(terrain, { x: this.x, y: this.y + 0.2, z: this.z });
      this.velocity.x += current.x * 0.014;
      this.velocity.z += current.z * 0.014;
      this.slow(0.99, 1);
      if (this.velocity.y < 0.06) this.velocity.y += 0.0005;
      this.jolted ||= this.age % 4 === 0;
    } else this.velocity.y -= 0.04;
    this.move();
    this.slow(this.onGround ? 0.6 * 0.98 : 0.98, 0.98);
    const { x, y, z } = this.velocity;
    this.jolted ||= Math.hypot(x - before.x, y - before.y, z - before.z) > 0.1;
  }

  /** Inside a block, it drifts to the nearest open side, or else upwards. */
  private squeezeOut(): void {
    const cell = cellOf(this);
    const gap = ({ x, y, z }: Position): number =>
      Math.hypot(x + 0.5 - this.x, y + 0.5 - this.y, z + 0.5 - this.z);
    const exits = [...SIDES, 'up' as const].map((face) => beside(cell, face));
    const open = exits
      .filter((exit) => !this.game.terrain.get(exit).fullCube)
      .toSorted((a, b) => gap(a) - gap(b));
    const exit = this.game.terrain.get(cell).boxes.length > 0 ? (open[0] ?? beside(cell, 'up')) : null;
    this.velocity = exit
      ? { x: (exit.x - cell.x) * 0.1, y: (exit.y - cell.y) * 0.1, z: (exit.z - cell.z) * 0.1 }
      : {
          x: (cell.x + 0.5 - this.x) * 0.2,
          y: (cell.y + 0.375 - this.y) * 0.2,
          z: (cell.z + 0.5 - this.z) * 0.2,
        };
    this.x += this.velocity.x;
    this.y += this.velocity.y;
    this.z += this.velocity.z;
    this.onGround = false;
  }

  /** The larger stack takes in the smaller, when both fit in one. */
  private merge(): void {
    for (const other of this.game.entities.values()) {
      if (!(other instanceof ItemEntity) || other === this || !alike(other.stack, this.stack)) continue;
      const count = this.stack.count + other.stack.count;
      if (count > stackLimit(this.stack) || other.stack.count > this.stack.count) continue;
      if (!overlap(grown(this.box, 0.5, 0), other.box)) continue;
      this.stack = { ...this.stack, count };
      this.pickUpDelay = Math.max(this.pickUpDelay, other.pickUpDelay);
      this.age = Math.min(this.age, other.age);
      this.tossedBy ??= other.tossedBy;
      other.remove();
      this.sendMetadata();
    }
  }

  /** Returns whether all of it was taken. */
  private giveTo(player: Player): boolean {
    const left = player.inventory.add(this.stack);
    const count = this.stack.count - (left?.count ?? 0);
    if (count === 0) return false;
    const { tossedBy, stack } = this;
    if (tossedBy !== null)
      this.game.record.add('pickUps', { player: player.name, tossedBy, item: stack.item, count });
    this.broadcast('collect', {
      collectedEntityId: this.id,
      collectorEntityId: player.id,
      pickupItemCount: count,
    });
    player.screens.current.sendChanges();
    if (left) {
      this.stack = left;
      this.sendMetadata();
    } else this.remove();
    return !left;
  }
}

/** Drops a stack with a small hop in a random direction. */
export function dropAt(game: Game, position: Position, stack: Stack, delay = DROP_DELAY): void {
  const item = new ItemEntity(game, position, stack, delay);
  item.velocity = { x: game.random() * 0.2 - 0.1, y: 0.2, z: game.random() * 0.2 - 0.1 };
  game.add(item);
}

/** Drops a stack from near the middle of a block. */
export function popOut(game: Game, { x, y, z }: Position, stack: Stack, delay = DROP_DELAY): void {
  const near = (corner: number): number => corner + 0.25 + game.random() * 0.5;
  dropAt(game, { x: near(x), y: near(y) - 0.125, z: near(z) }, stack, delay);
}

/** Throws a stack the way that the player is looking. */
export function toss(player: Player, stack: Stack): void {
  const { game, eye } = player;
  const item = new ItemEntity(game, { ...eye, y: eye.y - 0.3 }, stack, TOSS_DELAY);
  const look = lookVector(player.yaw, player.pitch);
  const [angle, spread] = [game.random() * 2 * Math.PI, game.random() * 0.02];
  item.velocity = {
    x: look.x * 0.3 + Math.cos(angle) * spread,
    y: look.y * 0.3 + 0.1 + (game.random() - game.random()) * 0.1,
    z: look.z * 0.3 + Math.sin(angle) * spread,
  };
  item.tossedBy = player.name;
  game.add(item);
}
