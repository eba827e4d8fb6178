import { drop, maybe } from './drop.js';
import { COLOURS } from './game-data.js';
import type { Drop } from './rule-book.js';

interface Animal {
  readonly health: number;
  /** Of an adult that a player kills, without Looting or fire. */
  readonly drops: readonly Drop[];
}

const hide = drop('leather', 0, 2);
const cow = { health: 10, drops: [hide, drop('beef', 1, 3)] };
const mutton = drop('mutton', 1, 2);
const flesh = drop('rotten_flesh', 0, 2);
const zombie = {
  health: 20,
  drops: [flesh, ...['iron_ingot', 'carrot', 'potato'].map((item) => maybe(item, 0.025 / 3))],
};
const spiderDrops = [drop('string', 0, 2), drop('spider_eye', -1, 1)];
const bones = [drop('arrow', 0, 2), drop('bone', 0, 2)];
const fish = (item: string): Animal => ({ health: 3, drops: [drop(item), maybe('bone_meal', 0.05)] });

export const ANIMALS: ReadonlyMap<string, Animal> = new Map(
  Object.entries({
    cow,
    mooshroom: cow,
    sheep: { health: 8, drops: [mutton] },
    ...Object.fromEntries(
      COLOURS.map((colour) => [`${colour}_sheep`, { health: 8, drops: [mutton, drop(`${colour}_wool`)] }]),
    ),
    chicken: { health: 4, drops: [drop('feather', 0, 2), drop('chicken')] },
    pig: { health: 10, drops: [drop('porkchop', 1, 3)] },
    rabbit: { health: 3, drops: [drop('rabbit_hide', 0, 1), drop('rabbit'), maybe('rabbit_foot', 0.1)] },
    // The game rolls 15 to 30 for each one that it spawns; 53 is the attribute's default.
    ...Object.fromEntries(
      ['llama', 'horse', 'donkey', 'mule'].map((name) => [name, { health: 53, drops: [hide] }]),
    ),
    squid: { health: 10, drops: [drop('ink_sac', 1, 3)] },
    glow_squid: { health: 10, drops: [drop('glow_ink_sac', 1, 3)] },
    cod: fish('cod'),
    salmon: fish('salmon'),
    tropical_fish: fish('tropical_fish'),
    pufferfish: fish('pufferfish'),
    wolf: { health: 8, drops: [] },
    villager: { health: 20, drops: [] },
    zombie,
    husk: zombie,
    spider: { health: 16, drops: spiderDrops },
    cave_spider: { health: 12, drops: spiderDrops },
    skeleton: { health: 20, drops: bones },
    creeper: { health: 20, drops: [drop('gunpowder', 0, 2)] },
    enderman: { health: 40, drops: [drop('ender_pearl', 0, 1)] },
    slime: { health: 1, drops: [drop('slime_ball', 0, 2)] },
    blaze: { health: 20, drops: [drop('blaze_rod', 0, 1)] },
    ghast: { health: 10, drops: [drop('ghast_tear', 0, 1), drop('gunpowder', 0, 2)] },
    shulker: { health: 30, drops: [maybe('shulker_shell', 0.5)] },
  }),
);
