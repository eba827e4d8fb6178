import { EventEmitter } from 'node:events';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Report } from '../domain/link.js';
import { distance, type Position } from '../domain/position.js';
import { unfailing, type OwnerStore } from '../store/section.js';
import { Belongings } from './belongings.js';
import { WatchedBlocks } from './blocks.js';
import { Containers } from './containers.js';
import { Ovens } from './ovens.js';

/** Bots report every second, so somebody who has not been seen for this long is out of sight. */
const OUT_OF_SIGHT_TICKS = 3 * TICKS_PER_SECOND;

/** What the crew has observed. It emits `appeared` when a player comes into sight. */
export class World extends EventEmitter<{ appeared: [player: string] }> {
  readonly blocks = new WatchedBlocks();
  readonly ovens = new Ovens();
  readonly containers: Containers;
  readonly belongings: Belongings;
  private readonly people = new Map<string, { position: Position; seenAt: number }>();

  constructor(
    store: OwnerStore,
    private readonly now: () => number,
  ) {
    super();
    this.containers = new Containers(unfailing(store), now);
    this.belongings = new Belongings(unfailing(store));
  }

  /** Where a bot or a player was last seen. */
  whereIs(name: string): Position | undefined {
    return this.people.get(name)?.position;
  }

  /** Every bot and player that has been seen. */
  names(): string[] {
    return [...this.people.keys()];
  }

  isInSight(name: string): boolean {
    return this.now() - (this.people.get(name)?.seenAt ?? -Infinity) <= OUT_OF_SIGHT_TICKS;
  }

  /** The bots and players that are in sight within `range` of a place. */
  inSightNear(place: Position, range: number): string[] {
    return [...this.people].flatMap(([name, { position }]) =>
      this.isInSight(name) && distance(position, place) <= range ? [name] : [],
    );
  }

  hear(report: Report): void {
    this.blocks.hear(report);
    this.ovens.hear(report, this.now());
    this.containers.hear(report, this.whereIs(report.bot));
    // Whoever logs in appears anew, however briefly they were gone.
    const known = report.type === 'logged-in' && this.people.get(report.player);
    if (known) known.seenAt = -Infinity;
    if (!('state' in report)) return;
    const seenAt = this.now();
    this.people.set(report.bot, { position: report.state.position, seenAt });
    const sighted = report.sightings?.filter(({ kind }) => kind === 'player');
    for (const { name, position } of sighted ?? (report.type === 'status' ? (report.players ?? []) : [])) {
      const isNew = !this.isInSight(name);
      this.people.set(name, { position, seenAt });
      if (isNew) this.emit('appeared', name);
    }
  }
}
