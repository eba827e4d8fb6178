import type { Position } from '../../domain/position.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { recordBreaking, setBlock } from '../blocks/changes.js';
import { distanceToBox } from '../blocks/collision.js';
import { cellOf } from '../blocks/directions.js';
import { stateOf } from '../blocks/states.js';
import type { Metadata } from '../entities/entity.js';
import { ItemEntity, toss, TOSS_DELAY } from '../entities/item-entity.js';
import { Living } from '../entities/living.js';
import type { Game } from '../game.js';
import type { Connection } from '../net/connection.js';
import { offlineUuid } from '../net/login.js';
import { translated } from '../net/packets.js';
import type { Inventory } from '../windows/inventory.js';
import type { MenuUser } from '../windows/menu.js';
import { Screens } from '../windows/screens.js';
import { resized, stackOf, type Stack } from '../windows/stack.js';
import { ChunkStream } from './chunk-stream.js';
import { Digging } from './digging.js';
import { Equipment } from './equipment.js';
import { Movement } from './movement.js';
import { BLOCK_REACH } from './reach.js';
import { Shield } from './shield.js';
import { Vitals } from './vitals.js';

const POSE = { standing: 0, sleeping: 2, sneaking: 5 };

export class Player extends Living implements MenuUser {
  readonly updateInterval = 2;
  readonly trackingRange = 32;
  readonly chunks = new ChunkStream(this);
  readonly movement = new Movement(this);
  readonly digging = new Digging(this);
  readonly vitals = new Vitals(this);
  readonly equipment = new Equipment(this);
  readonly shield = new Shield(this);
  readonly screens: Screens;
  sneaking = false;
  sprinting = false;
  spam = 0;
  /** When the attack cooldown last began. */
  swungAt = -Infinity;
  /** The highest sequence number not yet acknowledged. */
  sequence = -1;

  constructor(
    game: Game,
    readonly connection: Connection,
    private readonly username: string,
    position: Position,
    readonly inventory: Inventory,
  ) {
    super(game, 'player', position);
    this.screens = new Screens(this);
  }

  override get name(): string {
    return this.username;
  }

  override get uuid(): string {
    return offlineUuid(this.username);
  }

  override get eye(): Position {
    return { x: this.x, y: this.y + (this.sneaking ? 1.27 : 1.62), z: this.z };
  }

  get rules(): RuleBook {
    return this.game.rules;
  }

  tick(): void {
    if (this.spam > 0) this.spam -= 1;
    this.chunks.tick();
    this.movement.tick();
    if (this.alive) {
      this.digging.tick();
      this.vitals.tick();
    }
    this.screens.tick();
    this.equipment.tick();
    this.vitals.sendChanges();
    if (this.sequence >= 0) this.send('acknowledge_player_digging', { sequenceId: this.sequence });
    this.sequence = -1;
  }

  send(name: string, params: object): void {
    this.connection.send(name, params);
  }

  override announce(name: string, params: object): void {
    this.broadcast(name, params);
    this.send(name, params);
  }

  override showTo(viewer: Player): void {
    super.showTo(viewer);
    this.equipment.showTo(viewer);
  }

  refuse(action: string, reason: string): void {
    this.game.record.add('refused', { player: this.name, action, reason });
  }

  /** Corrects whatever the client has predicted for a block. */
  resendBlock(location: Position): void {
    if (this.chunks.covers(location))
      this.send('block_change', { location, type: this.game.terrain.get(location).id });
  }

  /** Measured from the eyes to the nearest point of the block. */
  reaches({ x, y, z }: Position, reach = BLOCK_REACH): boolean {
    return distanceToBox(this.eye, [x, y, z, x + 1, y + 1, z + 1]) <= reach;
  }

  toss(stack: Stack): void {
    toss(this, stack);
  }

  /** What does not fit is tossed. */
  give(stack: Stack): void {
    const left = this.inventory.add(stack);
    if (left) this.toss(left);
  }

  /** Uses up one of the held items, and gives `replacement` for it, in the same hand if that is now empty. */
  spend(hand: number, replacement: string | null = null): void {
    const held = this.inventory.held(hand);
    const rest = held && resized(held, held.count - 1);
    const gained = replacement === null ? null : stackOf(replacement, 1);
    this.inventory.hold(rest ?? gained, hand);
    if (rest && gained) this.give(gained);
  }

  /** Wears the held item, if it is one that wears. */
  wear(hand: number, uses: number): void {
    const held = this.inventory.held(hand);
    const durability = held ? this.rules.durability(held.item) : 0;
    if (!held || durability === 0) return;
    const damage = held.damage + uses;
    this.inventory.hold(damage < durability ? { ...held, damage } : null, hand);
    if (damage >= durability) this.announce('entity_status', { entityId: this.id, entityStatus: 47 + hand });
  }

  /** A monster's blow is scaled by the difficulty, and then meets the shield. */
  override hurt(
    amount: number,
    cause: string,
    attacker: Living | null = null,
    from: Position | null = attacker,
  ): boolean {
    const scaled = {
      peaceful: 0,
      easy: Math.min(amount, amount / 2 + 1),
      normal: amount,
      hard: amount * 1.5,
    };
    const blow = attacker && attacker.type !== 'player' ? scaled[this.game.world.difficulty] : amount;
    if (!from || !this.shield.stops(blow, cause, from)) return super.hurt(blow, cause, attacker, from);
    if (cause.endsWith('_attack')) attacker?.knockBack(0.5, from.x - this.x, from.z - this.z);
    return false;
  }

  /** Lets go of the right button. */
  stopUsing(): void {
    this.vitals.stopEating();
    this.shield.lower();
  }

  protected override metadata(): Metadata {
    const flags = (this.burningTicks > 0 ? 1 : 0) | (this.sneaking ? 2 : 0) | (this.sprinting ? 8 : 0);
    const bed = this.game.beds.bedOf(this);
    return {
      ...super.metadata(),
      shared_flags: ['byte', flags],
      air_supply: ['int', this.vitals.air],
      pose: ['pose', bed ? POSE.sleeping : this.sneaking ? POSE.sneaking : POSE.standing],
      sleeping_pos: ['optional_block_pos', bed],
    };
  }

  protected override afterArmour(amount: number, cause: string): number {
    return this.equipment.soften(amount, cause);
  }

  protected override landOnFarmland(fallen: number): void {
    if (this.game.random() >= fallen - 0.5) return;
    const floor = cellOf({ x: this.x, y: this.y - 0.2, z: this.z });
    recordBreaking(this.game, floor, this.name);
    setBlock(this.game, floor, stateOf('dirt'));
    this.movement.teleport({ x: this.x, y: floor.y + 1, z: this.z });
  }

  protected onHurt(): void {
    this.vitals.exhaust(0.1);
    this.game.beds.wake(this);
  }

  protected die(cause: string, attacker: Living | null): void {
    const { game, inventory } = this;
    game.beds.wake(this);
    this.screens.close();
    this.screens.own.close();
    for (const stack of inventory.cells) {
      if (!stack) continue;
      const item = new ItemEntity(game, { ...this.position, y: this.eye.y - 0.3 }, stack, TOSS_DELAY);
      const [angle, speed] = [game.random() * 2 * Math.PI, game.random() * 0.5];
      item.velocity = { x: Math.cos(angle) * speed, y: 0.2, z: Math.sin(angle) * speed };
      game.add(item);
    }
    inventory.cells.fill(null);
    const key = cause
      .replace(/_attack$/, '')
      .replace('player_explosion', 'explosion.player')
      .replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    const message = translated(`death.attack.${key}`, this.name, ...(attacker ? [attacker.name] : []));
    this.send('death_combat_event', { playerId: this.id, message });
    game.broadcast('system_chat', { content: message, isActionBar: false });
  }
}
