import { CROPS } from './block-lists.js';
import { drop, meanYield } from './drop.js';
import { COLOURS, type Game, words } from './game-data.js';
import {
  ANYWHERE,
  type Drop,
  type GatheringSkill,
  type Rarity,
  type RuleBook,
  type Source,
} from './rule-book.js';

const RARITIES: readonly Rarity[] = ['common', 'uncommon', 'rare', 'elsewhere'];

/** Without creepers, which bots run from. */
const QUARRY: Readonly<Record<Rarity, string>> = {
  common: 'cow pig chicken white_sheep',
  uncommon:
    'black_sheep gray_sheep light_gray_sheep brown_sheep rabbit spider zombie skeleton squid cod salmon',
  rare: 'pink_sheep mooshroom llama glow_squid tropical_fish pufferfish enderman slime',
  elsewhere: 'blaze ghast shulker',
};

/** Every way to gather each item, likeliest and richest first. */
export function sourcesOf(
  game: Game,
  terrain: ReadonlyMap<string, Rarity>,
  rules: Pick<RuleBook, 'harvestTools' | 'blockDrops' | 'animalDrops'>,
): Map<string, Source[]> {
  const found: Source[] = [];
  const add = (
    skill: Source['skill'],
    from: string,
    rarity: Rarity,
    drops: readonly Drop[],
    tools: readonly string[] = [],
  ): void => {
    for (const item of new Set(drops.map((drop) => drop.item))) {
      found.push({ skill, from, item, yield: meanYield(drops, item), tools, container: null, rarity });
    }
  };
  const fill = (skill: GatheringSkill, from: string, rarity: Rarity, item: string): void => {
    found.push({ skill, from, item, yield: 1, tools: [], container: 'bucket', rarity });
  };

  for (const [block, rarity] of terrain) {
    const tools = rules.harvestTools(block);
    const plain = rules.blockDrops(block, tools[0] ?? null);
    add('mine', block, rarity, plain, tools);
    const shorn = rules.blockDrops(block, 'shears').filter(({ item }) => meanYield(plain, item) === 0);
    add('mine', block, rarity, shorn, ['shears']);
  }
  // Crops grow in village fields and players' farms, not in the wild.
  for (const [crop, { soil }] of CROPS)
    add('harvest', crop, soil === 'farmland' ? 'uncommon' : 'elsewhere', rules.blockDrops(crop, null));
  for (const rarity of RARITIES) {
    for (const animal of words(QUARRY[rarity])) {
      // Nobody kills forty zombies for an iron ingot, or twenty fish for bone meal.
      add(
        'hunt',
        animal,
        rarity,
        rules.animalDrops(animal).filter(({ chance }) => chance >= 0.1),
      );
      const colour = COLOURS.find((name) => animal === `${name}_sheep`);
      if (colour)
        add('shear', animal, rarity, [{ item: `${colour}_wool`, min: 1, max: 3, chance: 1 }], ['shears']);
    }
  }
  fill('milk', 'cow', 'common', 'milk_bucket');
  fill('milk', 'mooshroom', 'rare', 'milk_bucket');
  fill('fill-bucket', 'water', 'common', 'water_bucket');
  fill('fill-bucket', 'lava', 'uncommon', 'lava_bucket');
  add('gather-eggs', 'chicken', 'common', [drop('egg')]);

  /** One block is put down, changed, and taken up again. */
  const change = (
    skill: string,
    from: string,
    container: string,
    item: string,
    tools: readonly string[],
  ): void => {
    found.push({ skill, from, item, yield: 1, tools, container, rarity: 'common' });
  };
  const pickaxes = rules.harvestTools('stone');
  const axes = pickaxes.map((pickaxe) => pickaxe.replace('pickaxe', 'axe'));
  for (const colour of COLOURS)
    change('harden', 'water', `${colour}_concrete_powder`, `${colour}_concrete`, pickaxes);
  for (const item of game.items.keys()) {
    const log = /^stripped_(.*_(log|stem|block))$/.exec(item)?.[1];
    if (log) change('strip', ANYWHERE, log, item, axes);
  }

  const sources = new Map<string, Source[]>();
  found.sort((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity) || b.yield - a.yield);
  for (const source of found.filter(({ item }) => game.items.has(item))) {
    sources.set(source.item, [...(sources.get(source.item) ?? []), source]);
  }
  return sources;
}
