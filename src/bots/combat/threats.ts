import { distance, type Position } from '../../domain/position.js';
import type { BotSession, Entity } from '../bot-session.js';
import { isNight } from '../conditions.js';
import { isHostile } from '../guard/creatures.js';
import { isAngry, isBaby, isWindingUp } from '../protocol/metadata.js';
import { cellOf, eyesOf, offset, plain } from '../terrain/cell.js';
import { leavesBetween } from '../terrain/sightline.js';
import type { Terrain } from '../terrain/terrain.js';

/** How a monster does harm. One that `overwhelms` is not to be fought. */
export type Manner = 'strikes' | 'shoots' | 'explodes' | 'overwhelms';

const MANNERS: readonly (readonly [RegExp, Manner])[] = [
  [/^creeper$/, 'explodes'],
  [/^(skeleton|stray|bogged|parched|pillager|witch|blaze)$/, 'shoots'],
  [/^(warden|ravager|wither|evoker|elder_guardian|creaking)$/, 'overwhelms'],
];
/** How near each must be, to the bot or to somebody whom it protects, before the bot acts. */
const NOTICE: Readonly<Record<Manner, number>> = { strikes: 8, shoots: 16, explodes: 9, overwhelms: 16 };
/** Once noticed, it counts for a while out of view and a little further off: an archer or a pursuer up to `range`. */
const LOST = { range: 18, slack: 4, ticks: 40 };
const HELPING_RANGE = { mate: 12, ward: 24 };
/** These leave a player alone until provoked. */
const NEUTRAL = /^(enderman|zombified_piglin|zombie_pigman|piglin)$/;
const GRUDGE_TICKS = 200;
const WARY = 28;
/** An ignored monster counts again from this near. */
const AT_HAND = 4;
/** Servers tell of a mob's moves every three ticks. */
const STALE_TICKS = 4;

export interface Threat {
  readonly entity: Entity;
  readonly manner: Manner;
  /** Where it is by now, if it is coming on. */
  readonly position: Position;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly inView: boolean;
  /** Whether it is nearer to somebody whom the bot protects than to the bot. */
  readonly afterAnother: boolean;
  /** Whether a creeper's fuse burns, or a bow is being drawn. */
  readonly windingUp: boolean;
  /** For how many ticks. A fuse that has gone out winds back as fast as it burnt. */
  readonly windUp: number;
  /** Ticks since it last stopped winding up, as by shooting. */
  readonly sinceRelease: number;
}

class Track {
  seen: Position;
  seenAt = 0;
  velocity = { x: 0, z: 0 };
  windingUp = false;
  changedAt = -Infinity;
  woundThen = 0;
  noticedAt = -Infinity;
  provokedAt = -Infinity;
  ignoredUntil = 0;

  constructor(
    entity: Entity,
    readonly manner: Manner,
  ) {
    this.seen = plain(entity.position);
  }

  windUp(now: number): number {
    const since = now - this.changedAt;
    if (this.windingUp) return this.woundThen + since;
    return this.manner === 'explodes' ? Math.max(0, this.woundThen - since) : 0;
  }
}

export function isInView(
  terrain: Terrain,
  feet: Position,
  { position, height }: Pick<Entity, 'height'> & { position: Position },
): boolean {
  return leavesBetween(terrain, eyesOf(feet), offset(position, 0, height * 0.87, 0))?.length === 0;
}

/** Follows the monsters round one bot, and tells which of them call for action. */
export class Threats {
  private readonly tracks = new Map<Entity, Track>();

  constructor(private readonly session: BotSession) {
    const { bot, clock } = session;
    const follow = (entity: Entity): void => {
      if (this.tracks.has(entity) || !isHostile(entity, bot)) return;
      const manner = MANNERS.find(([pattern]) => pattern.test(entity.name ?? ''))?.[1] ?? 'strikes';
      this.tracks.set(entity, new Track(entity, manner));
    };
    for (const entity of Object.values(bot.entities)) follow(entity);
    bot.on('entitySpawn', follow);
    bot.on('entityGone', (entity) => void this.tracks.delete(entity));
    bot.on('entityMoved', (entity) => {
      const track = this.tracks.get(entity);
      const ticks = clock.now() - (track?.seenAt ?? 0);
      if (!track || ticks === 0) return;
      const { x, z } = entity.position;
      track.velocity = { x: (x - track.seen.x) / ticks, z: (z - track.seen.z) / ticks };
      [track.seen, track.seenAt] = [plain(entity.position), clock.now()];
    });
    bot.on('entityUpdate', (entity) => {
      const track = this.tracks.get(entity);
      if (!track || track.windingUp === isWindingUp(bot, entity)) return;
      track.woundThen = track.windUp(clock.now());
      [track.windingUp, track.changedAt] = [!track.windingUp, clock.now()];
    });
    bot.on('entityHurt', (victim: Entity | undefined, source?: Entity) => {
      const track = source && this.tracks.get(source);
      if (track && victim?.type === 'player') [track.provokedAt, track.ignoredUntil] = [clock.now(), 0];
    });
  }

  /** Those that would go for a player there, in view or not. Height counts double. */
  monstersNear({ x, y, z }: Position, radius: number): Entity[] {
    return [...this.tracks]
      .filter(([{ position }]) => Math.hypot(position.x - x, 2 * (position.y - y), position.z - z) < radius)
      .filter(([entity, track]) => this.isAwake(entity, track))
      .map(([entity]) => entity);
  }

  /** Whether something that the bot has lately run from is still near. */
  isHunted(): boolean {
    const { bot, clock, memory } = this.session;
    return this.monstersNear(bot.entity.position, WARY).some((entity) =>
      memory.perils.has(entity, clock.now()),
    );
  }

  /** Nearest first. */
  present(): Threat[] {
    if (this.tracks.size === 0) return [];
    const { bot, clock, terrain, memory } = this.session;
    const now = clock.now();
    const here = bot.entity.position;
    let charges: Position[] | undefined;
    const horizon = LOST.range + HELPING_RANGE[memory.ward === null ? 'mate' : 'ward'];
    const threats: Threat[] = [];
    for (const [entity, track] of this.tracks) {
      const gap = here.distanceTo(entity.position);
      if (gap > horizon || !this.isAwake(entity, track)) continue;
      if (track.ignoredUntil > now && gap > AT_HAND) continue;
      const known = now - track.noticedAt < LOST.ticks;
      const farReaching = track.manner === 'shoots' || memory.perils.has(entity, now);
      const provoked = now - track.provokedAt < LOST.ticks;
      const range =
        provoked || (known && farReaching) ? LOST.range : NOTICE[track.manner] + (known ? LOST.slack : 0);
      const inView = gap < LOST.range && isInView(terrain, here, entity);
      const charge = (charges ??= this.charges()).find(
        (feet) => distance(feet, entity.position) < range && isInView(terrain, feet, entity),
      );
      if (charge || (inView && gap < range)) track.noticedAt = now;
      else if (!known || gap > range) continue;
      const afterAnother = charge !== undefined && distance(charge, entity.position) < gap;
      threats.push(this.describe(entity, track, inView, afterAnother));
    }
    return threats.sort((a, b) => a.gap - b.gap);
  }

  /** Until it comes close or hurts somebody. */
  ignore(entity: Entity, ticks: number): void {
    const track = this.tracks.get(entity);
    if (track) track.ignoredUntil = this.session.clock.now() + ticks;
  }

  private describe(entity: Entity, track: Track, inView: boolean, afterAnother: boolean): Threat {
    const { bot, clock } = this.session;
    const now = clock.now();
    const here = bot.entity.position;
    const lead = now - track.seenAt <= STALE_TICKS ? now - track.seenAt + 1 : 0;
    const ahead = offset(entity.position, track.velocity.x * lead, 0, track.velocity.z * lead);
    const position = distance(ahead, here) < distance(entity.position, here) ? ahead : plain(entity.position);
    const size = isBaby(bot, entity) ? 0.5 : 1;
    return {
      entity,
      manner: track.manner,
      position,
      width: entity.width * size,
      height: entity.height * size,
      gap: distance(position, here),
      inView,
      afterAnother,
      windingUp: track.windingUp,
      windUp: track.windUp(now),
      sinceRelease: track.windingUp ? Infinity : now - track.changedAt,
    };
  }

  private isAwake(entity: Entity, track: Track): boolean {
    const { bot, clock, terrain } = this.session;
    if (entity.health === 0) return false;
    if (clock.now() - track.provokedAt < GRUDGE_TICKS) return true;
    if (entity.name === 'spider') return isNight(bot) || terrain.depth(cellOf(entity.position)) > 1;
    if (entity.name === 'enderman')
      return isAngry(bot, entity) && distance(entity.position, bot.entity.position) < AT_HAND;
    return !NEUTRAL.test(entity.name ?? '');
  }

  /** Where the player whom it guards is, and the crew mates near enough to help. */
  private charges(): Position[] {
    const { bot, crew, memory } = this.session;
    if (memory.burrow) return [];
    const here = bot.entity.position;
    const within = (name: string, range: number): Position[] => {
      const position = name === bot.username ? undefined : bot.players[name]?.entity?.position;
      const away = position ? distance(position, here) + 3 * Math.abs(position.y - here.y) : Infinity;
      return position && away < range ? [position] : [];
    };
    const mates = crew.flatMap((mate) => within(mate, HELPING_RANGE.mate));
    return memory.ward === null ? mates : [...within(memory.ward, HELPING_RANGE.ward), ...mates];
  }
}
