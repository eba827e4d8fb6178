import type { Bot } from 'mineflayer';
import { distance, type Position } from '../../domain/position.js';
import type { Connection } from '../context.js';
import { sneak } from '../protocol/interaction.js';
import { until } from '../until.js';
import { depthInRange, endOfFlight, handOf, PICK_UP_DELAY_TICKS } from './flight.js';
import { matterAround } from './ground.js';

type Entity = Bot['entity'];

/** For this long a spot is left to the player whom something is thrown to. */
const KEPT_CLEAR_TICKS = 2 * PICK_UP_DELAY_TICKS;
/** How long a thrower waits for crew mates to make room. */
const ROOM_TICKS = 40;
/** A crew mate who crouches this close to a player has something for them. */
const GIVING_DISTANCE = 5;
/** A stack that appears this close to a crew mate's hand came from it. */
const FROM_HAND = 0.5;

/**
 * What crew mates throw to players outside the crew. A thrower who finds a mate in the way crouches first. Bots of
 * any worker can see that, and so have no race to win against the server's pick-up delay.
 */
export class MatesThrows {
  private throws: { readonly rest: Position; readonly seenAt: number }[] = [];

  constructor(private readonly connection: Connection) {
    const { bot } = connection;
    const seen = new WeakSet<Entity>();
    bot.on('entityCrouch', (entity) => {
      if (!this.others('mates').includes(entity)) return;
      for (const { position } of this.others('outsiders'))
        if (distance(position, entity.position) < GIVING_DISTANCE) this.expect(position.clone());
    });
    bot.on('itemDrop', (entity) => {
      if (seen.has(entity)) return;
      seen.add(entity);
      const { position, velocity } = entity;
      if (this.others('mates').some((mate) => distance(handOf(mate.position), position) < FROM_HAND))
        this.expect(endOfFlight(position, velocity, matterAround(bot)));
    });
  }

  /** Where those stacks come to rest. */
  forOutsiders(): Position[] {
    const now = this.connection.clock.now();
    this.throws = this.throws.filter(({ seenAt }) => now - seenAt < KEPT_CLEAR_TICKS);
    return this.throws
      .map(({ rest }) => rest)
      .filter((rest) => this.others('outsiders').some(({ position }) => depthInRange(rest, position) > 0));
  }

  /** Has the crew mates step away who could pick up what lies at `feet`. */
  async askForRoom(feet: Position, signal: AbortSignal): Promise<void> {
    const { bot, clock } = this.connection;
    const isClear = (): boolean =>
      this.others('mates').every(({ position }) => depthInRange(feet, position) < 0);
    if (isClear()) return;
    sneak(bot, true);
    await until({ clock, signal }, isClear, ROOM_TICKS).finally(() => sneak(bot, false));
  }

  private expect(rest: Position | null): void {
    if (rest) this.throws.push({ rest, seenAt: this.connection.clock.now() });
  }

  private others(kind: 'mates' | 'outsiders'): Entity[] {
    const { bot, crew } = this.connection;
    return Object.values(bot.players).flatMap(({ username, entity }) =>
      entity && entity !== bot.entity && crew.includes(username) === (kind === 'mates') ? [entity] : [],
    );
  }
}
