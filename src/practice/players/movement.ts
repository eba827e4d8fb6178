import type { Position } from '../../domain/position.js';
import { boxAt, grown, obstacles, overlap, sweep, touches } from '../blocks/collision.js';
import { translated } from '../net/packets.js';
import type { MovePacket } from '../net/serverbound.js';
import type { Player } from './player.js';

const MAX_STRIDE = 10;
const STEP_HEIGHT = 0.6;
/** How far a claimed position may be from where the blocks would have let the player go. */
const TOLERANCE = 0.25;
const MAX_FLOATING_MOVES = 80;
const WORLD_LIMIT = 3e7;
const CLIMBABLE = /^(ladder|scaffolding|cobweb|.*vines?(_plant)?)$/;

/**
 * Vanilla's checks on where a client says it is. They count packets where vanilla counts ticks, so a burst of
 * packets, or a client that runs slower than a sped-up server, is not taken for cheating.
 */
export class Movement {
  private teleportId = 0;
  private confirmed = true;
  private floatingMoves = 0;

  constructor(private readonly player: Player) {}

  /** Moves are ignored until the client has confirmed this. */
  teleport({ x, y, z }: Position): void {
    const { player } = this;
    [player.x, player.y, player.z] = [x, y, z];
    this.confirmed = false;
    this.floatingMoves = 0;
    const { yaw, pitch } = player;
    player.send('position', {
      teleportId: ++this.teleportId,
      x,
      y,
      z,
      dx: 0,
      dy: 0,
      dz: 0,
      yaw,
      pitch,
      flags: {},
    });
  }

  confirm(teleportId: number): void {
    if (teleportId === this.teleportId) this.confirmed = true;
  }

  /** The client applies knock-back itself, so the server only needs it for the packet. */
  tick(): void {
    this.player.velocity = { x: 0, y: 0, z: 0 };
  }

  move(packet: MovePacket): void {
    const { player } = this;
    const { x = player.x, y = player.y, z = player.z, yaw = player.yaw, pitch = player.pitch } = packet;
    if (![x, y, z].every((value) => Math.abs(value) < WORLD_LIMIT) || !Number.isFinite(yaw + pitch)) {
      player.refuse('move', 'not a position');
      return player.connection.kick(translated('multiplayer.disconnect.invalid_player_movement'));
    }
    if (!this.confirmed || !player.alive || player.game.beds.bedOf(player)) return;
    [player.yaw, player.pitch] = [yaw % 360, Math.max(-90, Math.min(90, pitch))];
    const step = { x: x - player.x, y: y - player.y, z: z - player.z };
    const fault = this.faultOf(step, { x, y, z });
    if (fault) {
      player.refuse('move', fault);
      return this.teleport(player.position);
    }
    const jumped = player.onGround && !packet.flags.onGround && step.y > 0;
    [player.x, player.y, player.z, player.onGround] = [x, y, z, packet.flags.onGround];
    this.feel(step, jumped);
  }

  private faultOf(step: Position, target: Position): string | null {
    const { player } = this;
    const { terrain } = player.game;
    const stride = Math.hypot(step.x, step.y, step.z);
    if (stride === 0) return null;
    if (stride > MAX_STRIDE) return 'moved too quickly';
    const before = grown(player.box, -1e-5);
    const after = grown(boxAt(target, player.width, player.height), -1e-5);
    const borneBelow = player.sneaking ? -Infinity : player.y;
    if (obstacles(terrain, after, borneBelow).some((solid) => !overlap(solid, before)))
      return 'moved into a block';
    const allowed = sweep(terrain, player.box, step, STEP_HEIGHT, borneBelow);
    const sideways = Math.hypot(allowed.x - step.x, allowed.z - step.z) > TOLERANCE;
    const throughFloor = Math.abs(allowed.y - step.y) > player.height;
    return (sideways || throughFloor) && obstacles(terrain, before).length === 0
      ? 'moved through a block'
      : null;
  }

  /** An open trapdoor carries on the ladder beneath it, if they face the same way. */
  private climbs(): boolean {
    const { x, y, z, game } = this.player;
    const [{ name, properties }, below] = [
      game.terrain.get({ x, y, z }),
      game.terrain.get({ x, y: y - 1, z }),
    ];
    const hatch = name.endsWith('_trapdoor') && properties.open === true && below.name === 'ladder';
    return CLIMBABLE.test(name) || (hatch && below.properties.facing === properties.facing);
  }

  /** What an accepted move costs: hunger, fall damage, and in the end a kick for flying. */
  private feel(step: Position, jumped: boolean): void {
    const { player } = this;
    const { terrain } = player.game;
    const { box } = player;
    const swimming = touches(terrain, box, ({ fluid }) => fluid === 'water');
    if (jumped) player.vitals.exhaust(player.sprinting ? 0.2 : 0.05);
    const effort = swimming ? 0.01 : player.sprinting && player.onGround ? 0.1 : 0;
    player.vitals.exhaust(effort * Math.hypot(step.x, step.z));
    player.trackFall(step.y, swimming || this.climbs());

    const [x0, y0, z0, x1, y1, z1] = grown(box, 0.0625);
    const floating =
      step.y >= -0.03125 && !touches(terrain, [x0, y0 - 0.55, z0, x1, y1, z1], ({ air }) => !air);
    this.floatingMoves = floating ? this.floatingMoves + 1 : 0;
    if (this.floatingMoves <= MAX_FLOATING_MOVES) return;
    player.refuse('move', 'flying');
    player.connection.kick(translated('multiplayer.disconnect.flying'));
  }
}
