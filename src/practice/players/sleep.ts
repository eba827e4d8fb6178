import type { Position } from '../../domain/position.js';
import { DAY_TICKS, isDaytime } from '../../rules/daylight.js';
import { setBlock } from '../blocks/changes.js';
import { changed } from '../blocks/states.js';
import { otherHalf } from '../blocks/support.js';
import { Monster } from '../entities/monster.js';
import type { Game } from '../game.js';
import { translated } from '../net/packets.js';
import type { Player } from './player.js';

const FALLING_ASLEEP_TICKS = 100;
const MATTRESS = 0.6875;

/** Who lies in which bed, and the skipping of the night once every player has lain in one for five seconds. */
export class Beds {
  private readonly sleepers = new Map<Player, { head: Position; since: number; from: Position }>();
  /** The bed that each player used last, and where they stood, which is where they come back to life. */
  private readonly homes = new Map<string, { head: Position; from: Position }>();
  private announced = '';

  constructor(private readonly game: Game) {}

  bedOf(player: Player): Position | undefined {
    return this.sleepers.get(player)?.head;
  }

  respawnPoint(name: string): Position | undefined {
    const home = this.homes.get(name);
    return home && this.isBed(home.head) ? home.from : undefined;
  }

  /** A right click on either half of a bed. */
  use(player: Player, position: Position): void {
    const { game } = this;
    const state = game.terrain.get(position);
    const head = state.properties.part === 'head' ? position : (otherHalf(position, state) ?? position);
    const refuse = (why: string): void => {
      player.refuse('sleep', why.replaceAll('_', ' '));
      player.send('system_chat', { content: translated(`block.minecraft.bed.${why}`), isActionBar: true });
    };
    const within = (other: Position, sideways: number, upAndDown: number, cell = head): boolean =>
      Math.max(Math.abs(other.x - cell.x - 0.5), Math.abs(other.z - cell.z - 0.5)) <= sideways &&
      Math.abs(other.y - cell.y) <= upAndDown;
    if (this.sleepers.has(player) || !this.isBed(head)) return;
    if (state.properties.occupied === true) return refuse('occupied');
    if (!within(player, 3, 2) && !within(player, 3, 2, position)) return refuse('too_far_away');
    this.homes.set(player.name, { head, from: player.position });
    if (isDaytime(game.time)) return refuse('no_sleep');
    for (const entity of game.entities.values())
      if (entity instanceof Monster && entity.alive && within(entity, 8, 5)) return refuse('not_safe');
    this.sleepers.set(player, { head, since: game.now, from: player.position });
    this.occupy(head, true);
    player.movement.teleport({ x: head.x + 0.5, y: head.y + MATTRESS, z: head.z + 0.5 });
    player.sendMetadata();
  }

  wake(player: Player): void {
    const sleeper = this.sleepers.get(player);
    if (!sleeper) return;
    this.sleepers.delete(player);
    this.occupy(sleeper.head, false);
    player.announce('animation', { entityId: player.id, animation: 2 });
    player.movement.teleport(sleeper.from);
    player.sendMetadata();
  }

  tick(): void {
    const { game, sleepers } = this;
    if (sleepers.size === 0 && this.announced === '') return;
    const rested = [...sleepers.values()].filter(({ since }) => game.now - since >= FALLING_ASLEEP_TICKS);
    if (rested.length > 0 && rested.length === game.players.size) {
      game.time += DAY_TICKS - (game.time % DAY_TICKS);
      game.broadcast('update_time', game.timePacket());
    }
    for (const [player, { head }] of sleepers)
      if (isDaytime(game.time) || !this.isBed(head)) this.wake(player);
    this.announce();
  }

  private announce(): void {
    const { game } = this;
    const [asleep, needed] = [this.sleepers.size, game.players.size];
    const count = asleep === 0 ? '' : `${asleep}/${needed}`;
    if (count === this.announced) return;
    this.announced = count;
    if (isDaytime(game.time)) return;
    const content =
      asleep > 0 && asleep === needed
        ? translated('sleep.skipping_night')
        : translated('sleep.players_sleeping', String(asleep), String(needed));
    game.broadcast('system_chat', { content, isActionBar: true });
  }

  private isBed(cell: Position): boolean {
    return this.game.terrain.get(cell).name.endsWith('_bed');
  }

  private occupy(head: Position, occupied: boolean): void {
    const { game } = this;
    for (const cell of [head, otherHalf(head, game.terrain.get(head)) ?? head])
      if (this.isBed(cell)) setBlock(game, cell, changed(game.terrain.get(cell), { occupied }));
  }
}
