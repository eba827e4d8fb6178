export const RIPE_AGE: ReadonlyMap<string, number> = new Map([
  ['wheat', 7],
  ['carrots', 7],
  ['potatoes', 7],
  ['beetroots', 3],
  ['sweet_berry_bush', 3],
]);
