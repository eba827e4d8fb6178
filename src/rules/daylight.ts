export const DIFFICULTIES = ['peaceful', 'easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DAY_TICKS = 24_000;
/** Monsters spawn under the open sky from about this time of day until about `DAYBREAK`. */
export const NIGHTFALL = 13_000;
const DAYBREAK = 23_000;

/** How many levels the sky's light is under its 15 at noon: 0 by day, and 11 at night. */
export function skyDarkening(time: number): number {
  const turn = ((time + DAY_TICKS * 0.75) % DAY_TICKS) / DAY_TICKS;
  const sun = (2 * turn + 0.5 - Math.cos(turn * Math.PI) / 2) / 3;
  const height = Math.min(0.25, Math.max(-0.25, Math.cos(sun * 2 * Math.PI)));
  return Math.floor((0.5 - 2 * height) * 11);
}

/** While it is, the undead burn in the open and beds cannot be slept in. */
export function isDaytime(time: number): boolean {
  return skyDarkening(time) < 4;
}

/** How many of the `ticks` that begin at `timeOfDay` fall in a night. */
export function darkTicks(timeOfDay: number, ticks: number): number {
  const night = DAYBREAK - NIGHTFALL;
  const before = (time: number): number =>
    Math.floor(time / DAY_TICKS) * night + Math.min(night, Math.max(0, (time % DAY_TICKS) - NIGHTFALL));
  return before(timeOfDay + ticks) - before(timeOfDay);
}
