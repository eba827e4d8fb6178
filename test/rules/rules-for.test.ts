import mineflayer from 'mineflayer';
import { describe, expect, it } from 'vitest';
import { meanYield } from '../../src/rules/drop.js';
import { NEWEST_VERSION, rulesFor, supportsVersion } from '../../src/rules/rules-for.js';

const rules = rulesFor();

describe('digging', () => {
  it.each([
    ['iron_ore', 'stone_pickaxe', 23],
    ['iron_ore', 'wooden_pickaxe', 150],
    ['stone', null, 150],
    ['stone', 'wooden_pickaxe', 23],
    ['oak_log', null, 60],
    ['oak_log', 'stone_axe', 15],
    ['dirt', null, 15],
    ['grass_block', null, 18],
    ['obsidian', 'diamond_pickaxe', 188],
    ['oak_leaves', 'shears', 0],
    ['cobweb', 'iron_sword', 8],
    ['sugar_cane', null, 0],
    ['bedrock', 'diamond_pickaxe', Infinity],
    ['water', null, Infinity],
  ])('takes %s with %s in %d ticks', (block, tool, ticks) => {
    expect(rules.digTicks(block, tool)).toBe(ticks);
  });

  it('is five times slower in the air, and again under water', () => {
    expect(rules.digTicks('dirt', null, { inAir: true })).toBe(75);
    expect(rules.digTicks('dirt', null, { inAir: true, underWater: true })).toBe(375);
  });

  it.each([
    ['stone', null, {}, {}],
    ['stone', 'wooden_pickaxe', {}, { cobblestone: 1 }],
    ['deepslate_iron_ore', 'stone_pickaxe', {}, { raw_iron: 1 }],
    ['diamond_ore', 'stone_pickaxe', {}, {}],
    ['bookshelf', null, {}, { book: 3 }],
    ['gravel', null, {}, { flint: 0.1, gravel: 0.9 }],
    ['birch_leaves', null, {}, { birch_sapling: 0.05, stick: 0.03 }],
    ['oak_leaves', 'shears', {}, { oak_leaves: 1 }],
    ['wheat', null, { age: '3' }, { wheat_seeds: 1 }],
    ['wheat', null, { age: 7 }, { wheat: 1, wheat_seeds: 2.5 }],
    ['oak_slab', null, { type: 'double' }, { oak_slab: 2 }],
    ['oak_door', null, { half: 'upper' }, { oak_door: 1 }],
    ['wall_torch', null, {}, { torch: 1 }],
    ['cobblestone_wall', 'wooden_pickaxe', {}, { cobblestone_wall: 1 }],
    ['glass_pane', null, {}, {}],
    ['cobweb', 'wooden_sword', {}, { string: 1 }],
    ['snow', 'wooden_shovel', { layers: 3 }, { snowball: 3 }],
    ['vine', null, {}, {}],
  ])('%s with %s and %o gives %o on average', (block, tool, properties, mean) => {
    const drops = rules.blockDrops(block, tool, properties);
    expect(
      Object.fromEntries(drops.map(({ item }) => [item, Number(meanYield(drops, item).toFixed(6))])),
    ).toEqual(mean);
  });
});

describe('sources', () => {
  it.each([
    ['cobblestone', 'mine', 'stone', 'common'],
    ['raw_iron', 'mine', 'iron_ore', 'common'],
    ['leather', 'hunt', 'cow', 'common'],
    ['white_wool', 'shear', 'white_sheep', 'common'],
    ['flint', 'mine', 'gravel', 'common'],
    ['string', 'hunt', 'spider', 'uncommon'],
    ['wheat', 'harvest', 'wheat', 'uncommon'],
    ['milk_bucket', 'milk', 'cow', 'common'],
    ['lava_bucket', 'fill-bucket', 'lava', 'uncommon'],
    ['quartz', 'mine', 'nether_quartz_ore', 'elsewhere'],
  ])('gets %s first by %s from %s', (item, skill, from, rarity) => {
    expect(rules.sources(item)[0]).toMatchObject({ skill, from, rarity });
  });

  it('has none for what terrain does not offer', () => {
    const items = [
      'bedrock',
      'elytra',
      'book',
      'oak_planks',
      'iron_ingot',
      'stone',
      'grass_block',
      'ice',
      'constructor',
    ];
    expect(items.flatMap((item) => rules.sources(item))).toEqual([]);
  });

  it('tells natural blocks from built ones', () => {
    expect(
      ['stone', 'oak_log', 'water', 'fire_coral', 'short_grass'].filter((block) => !rules.isNatural(block)),
    ).toEqual([]);
    expect(
      ['cobblestone', 'oak_planks', 'stripped_oak_log', 'farmland', 'dirt_path'].filter((block) =>
        rules.isNatural(block),
      ),
    ).toEqual([]);
  });
});

it('knows fuels, remainders, weapons and food', () => {
  const ticks = {
    coal: 1600,
    dark_oak_log: 300,
    oak_planks: 300,
    oak_slab: 150,
    stick: 100,
    crimson_planks: 0,
    stone_slab: 0,
    iron_door: 0,
  };
  expect(Object.fromEntries(Object.keys(ticks).map((item) => [item, rules.fuelTicks(item)]))).toEqual(ticks);
  expect(rules.remainder('milk_bucket')).toBe('bucket');
  expect(rules.attack('stone_sword')).toEqual({ damage: 5, cooldownTicks: 13 });
  expect(rules.attack('iron_ingot')).toEqual(rules.attack(null));
  expect(rules.durability('stone_pickaxe')).toBe(131);
});

it('matches a shapeless recipe in any order, and nothing with a stray item', () => {
  expect(rules.matchGrid(['paper', 'leather', 'paper', 'paper'])?.result).toBe('book');
  expect(rules.matchGrid(['oak_planks', 'dirt', 'oak_planks', null])).toBeNull();
  expect(rules.matchGrid([null, null, null, null])).toBeNull();
});

describe('versions', () => {
  it('reaches the newest that Mineflayer supports, and names the range otherwise', () => {
    expect(NEWEST_VERSION).toBe(mineflayer.latestSupportedVersion);
    expect(['1.12.2', '1.14', '99.1', '1.21.99', 'banana'].filter(supportsVersion)).toEqual([]);
    expect(() => rulesFor('1.12.2')).toThrow(/1\.12\.2 is not supported.*1\.14\.4/);
  });

  it.each([
    '1.14.4',
    '1.15.2',
    '1.16.1',
    '1.17.1',
    '1.18.2',
    '1.19.4',
    '1.20.4',
    '1.21.1',
    '1.21.11',
    NEWEST_VERSION,
  ])('%s names only its own items, and has the way to an iron pickaxe', (version) => {
    const book = rulesFor(version);
    const named = [
      ...book.crafting.flatMap((r) => [r.result, ...r.slots.flatMap((slot) => slot ?? [])]),
      ...book.cooking.flatMap((r) => [r.result, ...r.input]),
    ];
    expect(named.filter((item) => !book.isItem(item))).toEqual([]);
    const ore = book.blockDrops('iron_ore', 'stone_pickaxe')[0].item;
    expect(ore).toBe(/^1\.1[456]/.test(version) ? 'iron_ore' : 'raw_iron');
    expect(book.cookingOf(ore, 'furnace').result).toBe('iron_ingot');
    expect(
      book.matchGrid([...Array(3).fill('iron_ingot'), null, 'stick', null, null, 'stick', null]).result,
    ).toBe('iron_pickaxe');
    expect(book.digTicks('iron_ore', 'stone_pickaxe')).toBe(23);
    expect(book.food('cooked_beef')).toEqual({ points: 8, saturation: 12.8 });
  });

  it('follows renames and changed recipes', () => {
    const dyed = (version) => rulesFor(version).matchGrid(['red_dye', 'black_wool', null, null])?.result;
    expect([dyed('1.19.4'), dyed('1.21.4')]).toEqual([undefined, 'red_wool']);
    expect(rulesFor('1.19.4').isNatural('grass')).toBe(true);
    expect(rulesFor('1.21.11').craftingFor('iron_chain')).toHaveLength(1);
    expect(rulesFor('1.21.11').craftingFor('wooden_spear')).toHaveLength(1);
  });
});
