import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../src/rules/rules-for.js';

const fixtures = process.env.MINECREW_FIXTURES;
if (!fixtures) console.warn('Skipping the comparison with vanilla data: MINECREW_FIXTURES is not set.');

const read = (name) => JSON.parse(readFileSync(join(fixtures, 'vanilla-1.21.4', `${name}.json`), 'utf8'));
const bare = (name) => name.replace('minecraft:', '');
const missingFrom = (list, other) => list.filter((entry) => !other.includes(entry));

describe.skipIf(!fixtures)('the rule book against vanilla 1.21.4', () => {
  if (!fixtures) {
    it.skip('needs MINECREW_FIXTURES', () => {});
    return;
  }
  const rules = rulesFor('1.21.4');
  const recipes = read('recipes');
  const tags = read('tags');
  const entities = read('entities');
  const ofType = (...types) => recipes.filter(({ type }) => types.includes(bare(type)));
  const accepted = (slot) =>
    [slot].flat().flatMap((name) => (name.startsWith('#') ? tags.item[name.slice(1)] : [bare(name)]));
  const slotKey = (slot) => slot?.toSorted().join('|') ?? '.';

  function rowsOf({ pattern, key }) {
    const rows = pattern.filter((row, i) => row.trim() || (i > 0 && i < pattern.length - 1));
    const left = Math.min(...rows.filter((row) => row.trim()).map((row) => row.search(/\S/)));
    const right = Math.max(...rows.map((row) => row.trimEnd().length));
    return rows.map((row) =>
      row
        .slice(left, right)
        .split('')
        .map((sign) => (sign === ' ' ? null : accepted(key[sign]))),
    );
  }

  function expectSame(ours, vanilla) {
    expect({ missing: missingFrom(vanilla, ours), extra: missingFrom(ours, vanilla) }).toEqual({
      missing: [],
      extra: [],
    });
    expect(ours).toHaveLength(vanilla.length);
  }

  it('has exactly the shaped recipes, alternatives included', () => {
    expectSame(
      rules.crafting
        .filter(({ width }) => width)
        .map((r) => `${r.count} ${r.result} ${r.width} ${r.slots.map(slotKey).join(' ')}`),
      ofType('crafting_shaped').map(
        (r) =>
          `${r.result.count} ${bare(r.result.id)} ${rowsOf(r)[0].length} ${rowsOf(r).flat().map(slotKey).join(' ')}`,
      ),
    );
  });

  it('has exactly the shapeless recipes, with the dyeing of bundles and shulker boxes', () => {
    const key = (count, result, slots) => `${count} ${result} ${slots.map(slotKey).toSorted().join(' ')}`;
    expectSame(
      rules.crafting.filter(({ width }) => !width).map((r) => key(r.count, r.result, r.slots)),
      [
        ...ofType('crafting_shapeless').map((r) =>
          key(r.result.count, bare(r.result.id), r.ingredients.map(accepted)),
        ),
        ...ofType('crafting_transmute').map((r) =>
          key(1, bare(r.result), [missingFrom(accepted(r.input), [bare(r.result)]), accepted(r.material)]),
        ),
      ],
    );
  });

  it.each([
    ['smelting', 'furnace'],
    ['smoking', 'smoker'],
    ['blasting', 'blast_furnace'],
  ])('has exactly the %s recipes', (type, oven) => {
    expectSame(
      rules.cooking.filter((r) => r.oven === oven).map((r) => `${r.result} ${r.ticks} ${slotKey(r.input)}`),
      ofType(type).map((r) => `${bare(r.result.id)} ${r.cookingtime} ${slotKey(accepted(r.ingredient))}`),
    );
  });

  it('reads every shaped recipe from a grid, mirrored and with the last alternatives', () => {
    for (const recipe of ofType('crafting_shaped')) {
      const rows = rowsOf(recipe);
      const grid = Array.from(
        { length: 9 },
        (_, i) => rows[Math.floor(i / 3)]?.[2 - (i % 3)]?.at(-1) ?? null,
      );
      expect(rules.matchGrid(grid)?.result).toBe(bare(recipe.result.id));
    }
  });

  it.each(['item', 'block'])('has the same members in every %s tag that it exposes', (type) => {
    const ours = (tag) => (type === 'item' ? rules.itemTag(tag) : rules.blockTag(tag));
    const exposed = Object.keys(tags[type])
      .map(bare)
      .filter((tag) => ours(tag).length > 0);
    expect(exposed).toEqual(
      expect.arrayContaining(['planks', 'logs', 'leaves', 'wool', 'doors', 'fences', 'beds']),
    );
    const wrong = exposed
      .map((tag) => ({
        tag,
        missing: missingFrom(tags[type][`minecraft:${tag}`], ours(tag)),
        extra: missingFrom(ours(tag), tags[type][`minecraft:${tag}`]),
      }))
      .filter(({ missing, extra }) => missing.length + extra.length > 0);
    expect(wrong).toEqual([]);
  });

  it('speeds up digging with exactly the tools that vanilla does', () => {
    const wrong = [];
    const all = new Set(
      ['pickaxe', 'axe', 'shovel', 'hoe'].flatMap((kind) => tags.block[`minecraft:mineable/${kind}`]),
    );
    for (const kind of ['pickaxe', 'axe', 'shovel', 'hoe']) {
      for (const block of all) {
        const faster =
          rules.digTicks(block, `golden_${kind}`, { inAir: true }) <
          rules.digTicks(block, `wooden_${kind}`, { inAir: true });
        if (
          rules.digTicks(block, null) > 0 &&
          faster !== tags.block[`minecraft:mineable/${kind}`].includes(block)
        )
          wrong.push(`${kind} ${block}`);
      }
    }
    expect(wrong).toEqual([]);
  });

  it.each([
    ['stone', 'wooden', 'stone'],
    ['iron', 'stone', 'iron'],
    ['diamond', 'iron', 'diamond'],
  ])('agrees on which blocks need %s tools', (tag, tooWeak, enough) => {
    const wrong = tags.block[`minecraft:needs_${tag}_tool`].filter((block) => {
      const tools = rules.harvestTools(block);
      return tools.length > 0 && (tools.includes(`${tooWeak}_pickaxe`) || tools[0] !== `${enough}_pickaxe`);
    });
    expect(wrong).toEqual([]);
  });

  const animals =
    'cow sheep chicken pig rabbit mooshroom llama zombie spider villager wolf horse squid glow_squid cod salmon skeleton enderman';
  it.each(animals.split(' '))('agrees on the health and drops of a %s', (animal) => {
    const drops = (entities[animal].loot_table?.pools ?? []).flatMap(({ entries, conditions = [] }) =>
      entries
        .filter(({ type }) => type === 'minecraft:item')
        .map(({ name, functions = [] }) => {
          const count = functions.find((f) => f.function === 'minecraft:set_count')?.count ?? 1;
          const odds = conditions.find(({ condition }) => condition.includes('random_chance'));
          const chance = (odds?.unenchanted_chance ?? odds?.chance ?? 1) / entries.length;
          return {
            item: bare(name),
            min: count.min ?? count,
            max: count.max ?? count,
            chance: expect.closeTo(chance, 6),
          };
        }),
    );
    expect(rules.animalDrops(animal)).toEqual(drops);
    expect(rules.animalHealth(animal)).toBe(entities[animal].max_health);
  });
});
