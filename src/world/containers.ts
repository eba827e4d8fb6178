import { z } from 'zod';
import type { Area } from '../domain/conduct.js';
import type { Report } from '../domain/link.js';
import type { StoredItems } from '../domain/mind.js';
import { describePosition, distance, positionSchema, type Position } from '../domain/position.js';
import { common, pool, shortfall, stockSchema, type Stock } from '../domain/stock.js';
import { section, type OwnerStore } from '../store/section.js';

/** A bot this near to a container would list it, if the crew might use it. */
const IN_PLAIN_SIGHT = 24;
/** Beyond this, those that were opened longest ago are forgotten. */
const MAX_CONTAINERS = 1000;

const keptSchema = z.object({
  position: positionSchema,
  /** The other half of a double chest. */
  twin: positionSchema.optional(),
  contents: stockSchema.optional(),
  /** The part of the contents that was delivered, and is the player's. */
  setAside: stockSchema,
});
const CONTAINERS = section('containers', z.array(keptSchema), []);

export interface Container extends z.infer<typeof keptSchema> {
  /** The tick at which a bot last looked inside. Minus infinity if none has since the crew started. */
  readAt: number;
  /** Whether a bot has seen it as one that the crew may use. */
  usable: boolean;
}

/** The chests and barrels that the crew knows of, and what they held when a bot last looked. */
export class Containers {
  /** Where the owners allow the crew to use what it finds. */
  allowed: readonly Area[] = [];
  private readonly known = new Map<string, Container>();
  /** The centres of the allowed areas that a bot has been to. */
  private readonly visited = new Set<string>();

  constructor(
    private readonly store: OwnerStore,
    private readonly now: () => number,
  ) {
    for (const kept of store.get(CONTAINERS)) this.add({ ...kept, readAt: -Infinity, usable: false });
  }

  /** A double chest comes once. */
  all(): Container[] {
    return [...new Set(this.known.values())];
  }

  at(position: Position): Container | undefined {
    return this.known.get(describePosition(position));
  }

  /** The centres of allowed areas that may hold containers which no bot has seen. */
  unseenAreas(): Position[] {
    const usable = this.all().filter((container) => container.usable);
    return this.allowed
      .filter(({ centre }) => !this.visited.has(describePosition(centre)))
      .filter(({ centre, radius }) => !usable.some(({ position }) => distance(position, centre) <= radius))
      .map(({ centre }) => centre);
  }

  areOne(a: Position, b: Position): boolean {
    return distance(a, b) < 1 || (this.at(a) !== undefined && this.at(a) === this.at(b));
  }

  /** What the crew may draw on. */
  sources(mayFetch: (item: string, at: Position) => boolean = () => true): StoredItems[] {
    return this.all().flatMap(({ position, contents, setAside, usable }) => {
      if (!usable || !contents) return [];
      const free = Object.entries(shortfall(contents, setAside)).filter(([item]) => mayFetch(item, position));
      return [{ position, contents: Object.fromEntries(free) }];
    });
  }

  /** Marks items that are in the container as the player's. */
  setAside(position: Position, items: Stock): void {
    const container = this.at(position);
    if (container) this.save({ ...container, setAside: pool([container.setAside, items]) });
  }

  /** `from` is where the reporting bot stands. */
  hear(report: Report, from: Position | undefined): void {
    for (const { centre } of this.allowed)
      if (from && distance(centre, from) < IN_PLAIN_SIGHT) this.visited.add(describePosition(centre));
    if (report.type === 'contents') {
      const { position, twin, contents } = report;
      const before = this.at(position) ?? (twin && this.at(twin));
      // What the player has taken out is no longer set aside.
      const setAside = common(before?.setAside ?? {}, contents);
      this.save({ position, twin, contents, setAside, readAt: this.now(), usable: before?.usable ?? false });
    }
    if (report.type !== 'containers') return;
    const reach = Math.min(IN_PLAIN_SIGHT, report.range ?? Infinity);
    for (const known of this.all()) if (from && distance(known.position, from) < reach) known.usable = false;
    for (const position of report.positions) {
      const known =
        this.at(position) ?? this.add({ position, setAside: {}, readAt: -Infinity, usable: true });
      known.usable = true;
    }
  }

  private add(container: Container): Container {
    for (const half of [container.position, container.twin ?? container.position])
      this.known.set(describePosition(half), container);
    return container;
  }

  private save(container: Container): void {
    const halves = [container.position, container.twin ?? container.position];
    const replaced = halves.map((half) => this.at(half));
    const stale = new Set([...replaced, ...this.all().slice(0, -MAX_CONTAINERS)]);
    for (const [key, known] of this.known) if (stale.has(known)) this.known.delete(key);
    this.add(container);
    const opened = this.all().filter(({ contents }) => contents);
    const inOrder = opened.sort((a, b) =>
      describePosition(a.position).localeCompare(describePosition(b.position)),
    );
    this.store.update(CONTAINERS, () => inOrder);
  }
}
