/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A repeatable sequence. Different labels give unrelated sequences from one seed. */
export function seededRandom(seed: number, label = ''): Random {
  let state = 0x811c9dc5;
  for (const character of `${seed}/${label}`) state = Math.imul(state ^ character.charCodeAt(0), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}
