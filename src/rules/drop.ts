import type { Drop } from './rule-book.js';

export function drop(item: string, min = 1, max = min): Drop {
  return { item, min, max, chance: 1 };
}

export function maybe(item: string, chance: number, min = 1, max = min): Drop {
  return { item, min, max, chance };
}

/** The chance that these drops give nothing at all. */
export function chanceOfNothing(drops: readonly Drop[]): number {
  const hit = ({ min, max, chance }: Drop): number =>
    (chance * (max - Math.max(min, 1) + 1)) / (max - min + 1);
  return drops.reduce((odds, each) => odds * (1 - hit(each)), 1);
}

/** The mean number of `item` that these drops give. */
export function meanYield(drops: readonly Drop[], item: string): number {
  let mean = 0;
  for (const { min, max, chance } of drops.filter((candidate) => candidate.item === item)) {
    for (let roll = Math.max(min, 1); roll <= max; roll++) mean += (chance * roll) / (max - min + 1);
  }
  return mean;
}
