import type { Bot } from 'mineflayer';
import type { Clock } from '../../domain/clock.js';
import type { Position } from '../../domain/position.js';
import type { Entity } from '../bot-session.js';
import { flatDistance, plain } from '../terrain/cell.js';

const EXPECT_TICKS = 30;
/** Cane and cactus drop from the blocks above the one that was cut. */
const COLUMN_HEIGHT = 4;

/** Tells what this bot's own work dropped from what others threw or lost, which it leaves alone. */
export class Drops {
  private spots: { position: Position; until: number }[] = [];
  private readonly own = new Set<Entity>();

  constructor(
    bot: Bot,
    private readonly clock: Clock,
  ) {
    bot.on('entitySpawn', (entity) => {
      if (entity.name === 'item' && this.isExpected(entity.position)) this.own.add(entity);
    });
    bot.on('entityGone', (entity) => void this.own.delete(entity));
  }

  /** Items that appear here in the next moments are the bot's. */
  expect(position: Position): void {
    const now = this.clock.now();
    this.spots = [
      ...this.spots.filter(({ until }) => until > now),
      { position: plain(position), until: now + EXPECT_TICKS },
    ];
  }

  all(): Entity[] {
    return [...this.own];
  }

  private isExpected(at: Position): boolean {
    const near = (spot: Position): boolean =>
      flatDistance(spot, at) < 2 && at.y - spot.y > -2 && at.y - spot.y < COLUMN_HEIGHT;
    return this.spots.some(({ position, until }) => until > this.clock.now() && near(position));
  }
}
