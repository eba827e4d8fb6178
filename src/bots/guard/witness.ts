import type { Bot } from 'mineflayer';
import { distance, type Position } from '../../domain/position.js';
import { keyOf, type PlacedBlocks, type Maker } from './placed-blocks.js';
import type { Material } from './surroundings.js';

type Entity = Bot['entity'];

/** From a builder's feet to the block's corner: creative reach, eye height and some lag. */
const BUILDING_RANGE = 8;
/** The world age arrives only once a second. */
const SWING_TICKS = 40;

/** The protocol never says who placed a block, so this goes by who is near, holds one, or swung an arm. */
export class Witness {
  private readonly swings = new WeakMap<Entity, number>();

  constructor(
    private readonly bot: Bot,
    private readonly crew: readonly string[],
    private readonly placedBlocks: PlacedBlocks,
  ) {
    bot.on('entitySwingArm', (entity) => void this.swings.set(entity, bot.time.age));
  }

  see(position: Position, before: Material, after: Material, isReserved = false): void {
    const { x, y, z } = position;
    this.placedBlocks.replace(position, before.name, after.name);
    if (before.solid || after.kind === 'air' || after.kind === 'liquid') return;
    if (this.placedBlocks.makerOf(x, y, z, after.name)) return;
    const isPlacing = (height: number): boolean => this.placedBlocks.placing.has(keyOf(x, height, z));
    const maker =
      isPlacing(y) || (after.name.endsWith('_door') && isPlacing(y - 1))
        ? { kind: 'crew' as const }
        : this.guessMaker(position, before, after);
    if (isReserved && maker?.kind === 'crew')
      return this.placedBlocks.record(position, after.name, { kind: 'building' });
    // A crop that the crew replants is still the farmer's.
    if (maker && (after.solid || maker.kind === 'player' || /torch$|_sapling$/.test(after.name)))
      this.placedBlocks.record(position, after.name, maker);
  }

  private guessMaker(position: Position, before: Material, after: Material): Maker | null {
    const near = Object.values(this.bot.players)
      .map(({ entity }): Entity | undefined => entity)
      .filter(
        (entity): entity is Entity =>
          !!entity && entity !== this.bot.entity && distance(entity.position, position) <= BUILDING_RANGE,
      );
    const holding = near.filter(({ heldItem }) => heldItem?.name === after.name);
    // Plants grow and gravel falls while people swing at other things.
    const swinging =
      after.solid && after.kind !== 'leaves' && !/sand$|^gravel$/.test(after.name)
        ? near.filter((entity) => this.hasSwung(entity))
        : [];
    if (holding.length === 0 && before.name === 'lava' && after.name === 'cobblestone')
      return { kind: 'nobody' };
    const names = (holding.length > 0 ? holding : swinging).map(({ username }) => username ?? 'a player');
    const stranger = names.find((name) => !this.crew.includes(name));
    if (stranger) return { kind: 'player', name: stranger };
    return names.length > 0 ? { kind: 'crew' } : null;
  }

  private hasSwung(entity: Entity): boolean {
    return this.bot.time.age - (this.swings.get(entity) ?? -Infinity) <= SWING_TICKS;
  }
}
