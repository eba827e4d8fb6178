import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { distance, type Position } from '../../domain/position.js';
import type { Connection } from '../context.js';

const KEPT_TICKS = 90 * TICKS_PER_SECOND;
const STEP = 0.5;
/** Two steps this close are the same spot, if the player went at least `AWAY_STEPS` in between. */
const SAME_SPOT = 0.75;
const AWAY_STEPS = 8;
/** Fewer may be a walk that only crosses an old one. */
const RETRACED_STEPS = 16;

type Step = Position & { readonly tick: number };

/** Where the players outside the crew have lately walked. */
export class Trails {
  private readonly trails = new Map<string, Step[]>();

  constructor({ bot, clock, crew }: Connection) {
    bot.on('entityMoved', ({ username, position: { x, y, z } }) => {
      if (username === undefined || crew.includes(username)) return;
      const trail = this.trails.get(username) ?? [];
      const [last, step] = [trail.at(-1), { x, y, z, tick: clock.now() }];
      if (last && distance(last, step) < STEP) return;
      this.trails.set(username, [...trail.filter(({ tick }) => step.tick - tick < KEPT_TICKS), step]);
    });
    bot.on('entityGone', ({ username = '' }) => void this.trails.delete(username));
  }

  /** Where a player who is retracing their steps has just done so, as close as can be to `near`. Null for any other. */
  beatOf(player: string, near: Position): Position | null {
    const trail = this.trails.get(player) ?? [];
    const isNew = (step: Step, index: number): boolean =>
      !trail.some((earlier, then) => then <= index - AWAY_STEPS && distance(earlier, step) < SAME_SPOT);
    const retraced = trail.slice(trail.findLastIndex(isNew) + 1);
    if (retraced.length < RETRACED_STEPS) return null;
    const [spot] = retraced.toSorted((a, b) => distance(a, near) - distance(b, near));
    return spot ? { x: spot.x, y: spot.y, z: spot.z } : null;
  }
}
