import type { Position } from '../../domain/position.js';
import { breakBlock, recordBreaking, setBlock } from '../blocks/changes.js';
import { keyOf } from '../blocks/directions.js';
import { AIR } from '../blocks/states.js';
import { otherHalf } from '../blocks/support.js';
import type { Player } from './player.js';
import { isSpawnProtected } from './spawn-protection.js';

/** Vanilla believes a client that says it has finished from this much progress on. */
const ENOUGH_PROGRESS = 0.7;

interface Dig {
  readonly position: Position;
  readonly since: number;
}

/** Like vanilla, judges the whole of a dig by the tool, footing and water at the moment of asking. */
export class Digging {
  private current: Dig | null = null;
  /** A dig that the client finished too early. The block breaks when its time is up. */
  private held: Dig | null = null;

  constructor(private readonly player: Player) {}

  start(position: Position): void {
    if (!this.mayDig(position)) return;
    const dig = { position, since: this.player.game.now };
    if (this.player.game.world.gameMode === 'creative') return this.vanish(position);
    if (this.progress(dig) >= 1) return this.destroy(position);
    if (this.current) this.player.resendBlock(this.current.position);
    this.current = dig;
  }

  abort(): void {
    this.current = null;
  }

  finish(position: Position): void {
    const { current, player } = this;
    // Mineflayer also finishes a block that broke at the first touch.
    if (this.isEmpty(position)) return player.resendBlock(position);
    if (!this.mayDig(position)) return;
    if (!current || keyOf(current.position) !== keyOf(position))
      return this.refuse(position, 'never started');
    this.current = null;
    if (this.progress(current) >= ENOUGH_PROGRESS) return this.destroy(position);
    if (this.held) return this.refuse(position, 'finished too early, while another block was still held');
    player.refuse('dig', 'finished too early');
    this.held = current;
  }

  tick(): void {
    const { held } = this;
    if (!held) return;
    const gone = this.isEmpty(held.position);
    if (!gone && this.progress(held) < 1) return;
    this.held = null;
    if (!gone) this.destroy(held.position);
  }

  private isEmpty(position: Position): boolean {
    const { air, name } = this.player.game.terrain.get(position);
    return air || name === 'water' || name === 'lava';
  }

  private mayDig(position: Position): boolean {
    const { player } = this;
    if (!player.reaches(position)) this.refuse(position, 'out of reach');
    else if (/^(adventure|spectator)$/.test(player.game.world.gameMode ?? ''))
      this.refuse(position, 'game mode');
    else if (isSpawnProtected(player.game.world, position)) this.refuse(position, 'spawn protection');
    else if (this.isEmpty(position)) this.refuse(position, 'nothing there');
    else if (player.game.terrain.get(position).hardness < 0) this.refuse(position, 'unbreakable');
    else return true;
    return false;
  }

  private refuse(position: Position, reason: string): void {
    this.player.refuse('dig', reason);
    this.player.resendBlock(position);
  }

  private progress({ position, since }: Dig): number {
    const { game, inventory, onGround, eye } = this.player;
    const conditions = {
      inAir: !onGround,
      underWater: game.terrain.get(eye).fluid === 'water',
      efficiency: inventory.held()?.enchantments?.['efficiency'],
    };
    const ticks = game.rules.digTicks(
      game.terrain.get(position).name,
      inventory.held()?.item ?? null,
      conditions,
    );
    return (game.now - since + 1) / ticks;
  }

  private vanish(position: Position): void {
    recordBreaking(this.player.game, position, this.player.name);
    setBlock(this.player.game, position, AIR);
  }

  private destroy(position: Position): void {
    const { player } = this;
    const { game, name } = player;
    const state = game.terrain.get(position);
    const tool = player.inventory.held()?.item ?? null;
    recordBreaking(game, position, name);
    const other = otherHalf(position, state);
    if (other && game.terrain.get(other).name === state.name) {
      // Only a lower half or a bed's head has loot.
      const hasLoot = state.properties.half === 'lower' || state.properties.part === 'head';
      breakBlock(game, hasLoot ? position : other, tool);
      setBlock(game, hasLoot ? other : position, AIR);
    } else
      breakBlock(game, position, tool, player.inventory.held()?.enchantments?.['silk_touch'] !== undefined);
    player.vitals.exhaust(0.005);
    if (tool === 'shears') player.wear(0, 1);
    else if (state.hardness > 0 && /_(pickaxe|axe|shovel|hoe)$/.test(tool ?? '')) player.wear(0, 1);
    else if (state.hardness > 0 && tool?.endsWith('_sword')) player.wear(0, 2);
  }
}
