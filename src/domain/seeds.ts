/** What each crop is sown from. */
export const SEEDS: Readonly<Record<string, string>> = {
  wheat: 'wheat_seeds',
  beetroots: 'beetroot_seeds',
  carrots: 'carrot',
  potatoes: 'potato',
  nether_wart: 'nether_wart',
};
