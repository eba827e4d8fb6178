import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { between, seededRandom } from '../../src/domain/random.js';
import { pool, shortfall } from '../../src/domain/stock.js';
import { forecast } from '../../src/planning/forecast.js';
import { planGoal } from '../../src/planning/plan.js';
import { neededFor } from '../../src/rules/needs.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { MEADOW, member, seen, situationOf } from '../support/situation.js';

const rules = rulesFor();
const position = { x: 0, y: 64, z: 0 };
const tasksFor = (items, options = {}) =>
  planGoal(rules, items, { position, sightings: MEADOW, ...options }).steps.map(({ task }) => task);
const outline = (items, options = {}) =>
  tasksFor(items, options).map(({ skill, count, item }) => [skill, count, item].filter(Boolean).join(' '));
const failure = (task, reason = 'none-in-sight') => ({
  bot: 'Alice',
  task,
  failure: { ok: false, reason, detail: '' },
});

describe('a plan', () => {
  it('can always be played through on the rules, and ends with the goal', () => {
    const cases = fc.constantFrom(...rules.items).chain((item) =>
      fc.record({
        goal: fc.integer({ min: 1, max: 70 }).map((count) => ({ [item]: count })),
        stock: fc.dictionary(fc.constantFrom(...neededFor([item], rules)), fc.integer({ min: 1, max: 20 }), {
          maxKeys: 6,
        }),
        sightings: fc.subarray(MEADOW),
      }),
    );
    let feasible = 0;
    const property = fc.property(cases, ({ goal, stock, sightings }) => {
      const plan = planGoal(rules, goal, { stock: { ...stock }, sightings, position });
      if (!plan.feasible) {
        expect(plan.missing).not.toEqual({});
        return;
      }
      feasible += 1;
      const situation = situationOf(goal, [member('Alice', { inventory: { ...stock }, sightings })]);
      const played = forecast(rules, situation, { Alice: plan.steps.map(({ task }) => task) });
      expect(played.problems).toEqual([]);
      expect(shortfall(goal, played.stock)).toEqual({});
    });
    fc.assert(property, { seed: 7, numRuns: Number(process.env.RUNS ?? 400) });
    expect(feasible).toBeGreaterThan(150);
  });

  it('gathers everything before it crafts, in one trip to each source', () => {
    expect(outline({ bookshelf: 1 })).toEqual([
      'mine 3 birch_log',
      'mine 9 sugar_cane',
      'hunt 3 leather',
      'craft 12 birch_planks',
      'craft 1 crafting_table',
      'craft 9 paper',
      'craft 3 book',
      'craft 1 bookshelf',
    ]);
  });

  it('links each task to those that supply it', () => {
    const { steps } = planGoal(rules, { stick: 4 }, { sightings: MEADOW, position });
    expect(steps.map(({ after }) => after)).toEqual([[], ['s1'], ['s2']]);
  });

  it('mixes planks from the stock before it fells a tree', () => {
    const [craft, ...rest] = tasksFor({ crafting_table: 1 }, { stock: { oak_planks: 1, cherry_planks: 3 } });
    expect(craft?.using).toEqual({ oak_planks: 1, cherry_planks: 3 });
    expect(rest).toEqual([]);
  });

  it('keeps planks of the wanted kind for the slots that take no other', () => {
    const stock = { oak_planks: 4, birch_planks: 2, crafting_table: 1 };
    expect(outline({ oak_fence: 3 }, { stock })).toEqual(['craft 4 stick', 'craft 3 oak_fence']);
  });

  it('takes the nearest tree of any kind', () => {
    const sightings = [seen('oak_log', 50, 0), seen('spruce_log', 5, 0)];
    expect(outline({ stick: 1 }, { sightings })[0]).toBe('mine 1 spruce_log');
  });

  it('does not go round the cycle of nuggets, ingots and blocks', () => {
    const items = outline({ iron_ingot: 10 }, { stock: { iron_block: 1, iron_nugget: 3 } });
    expect(items).toEqual(expect.arrayContaining(['craft 9 iron_ingot', 'smelt 1 iron_ingot']));
    expect(items.join()).not.toMatch(/nugget|iron_block/);
  });

  it('makes do with one furnace when more cannot be made', () => {
    const stock = { furnace: 1, raw_iron: 64, coal: 8 };
    expect(outline({ iron_ingot: 64 }, { stock, sightings: [] })).toEqual(['smelt 64 iron_ingot']);
  });

  it('never melts down a tool', () => {
    expect(outline({ iron_nugget: 1 }, { stock: { iron_pickaxe: 1, furnace: 1, coal: 1 } })).toContain(
      'mine 1 raw_iron',
    );
  });

  it('makes a better tool only for work that pays for it', () => {
    expect(outline({ cobblestone: 3 })).not.toContain('craft 1 stone_pickaxe');
    expect(outline({ cobblestone: 100 })).toContain('craft 1 stone_pickaxe');
  });

  it('leaves the stone that nothing needs until the furnaces burn', () => {
    expect(outline({ cobblestone: 40, iron_ingot: 4 }).slice(-3)).toEqual([
      'smelt 4 iron_ingot',
      'mine 40 cobblestone',
      'unload 4 iron_ingot',
    ]);
  });

  it('smelts the ore that it holds together with the ore that it digs', () => {
    const stock = { raw_iron: 2, furnace: 1, stone_pickaxe: 1, oak_planks: 2, oak_log: 1 };
    expect(outline({ iron_ingot: 4 }, { stock }).filter((step) => step.startsWith('smelt'))).toEqual([
      'smelt 4 iron_ingot',
    ]);
  });

  it('spends some of its stone on the pickaxe for more, where there is no tree', () => {
    const options = {
      stock: { cobblestone: 32, stick: 2, crafting_table: 1 },
      sightings: [seen('stone', 1, 0)],
    };
    expect(outline({ cobblestone: 38 }, options)).toEqual(['craft 1 stone_pickaxe', 'mine 9 cobblestone']);
  });

  it('takes its table along, and brings spare pickaxes for a deep shaft', () => {
    const tasks = tasksFor(
      { diamond_pickaxe: 1 },
      { sightings: [...MEADOW, seen('diamond_ore', 9, 9, { buried: 100 })] },
    );
    const before = tasks.slice(
      0,
      tasks.findIndex(({ item }) => item === 'diamond'),
    );
    const made = (item) =>
      before.reduce((sum, task) => sum + (task.item === item ? (task.count ?? 0) : 0), 0);
    expect(made('stone_pickaxe') * rules.durability('stone_pickaxe')).toBeGreaterThan(150);
    expect(made('iron_pickaxe')).toBe(1);
    const shaft = before.findLastIndex(({ skill }) => skill === 'tunnel');
    expect(made('crafting_table') > 1 || before[shaft - 1].packUp).toBe(true);
  });

  it('uses a standing table, and walks to one that is a little way off', () => {
    const stock = { sugar_cane: 3 };
    expect(outline({ paper: 3 }, { stock, sightings: [seen('crafting_table', 3, 0)] })).toEqual([
      'craft 3 paper',
    ]);
    expect(outline({ paper: 3 }, { stock, sightings: [seen('crafting_table', 30, 0)] })).toEqual([
      'go-to',
      'craft 3 paper',
    ]);
  });

  it('looks for what nobody has seen, and goes where a crew mate has seen it', () => {
    expect(tasksFor({ leather: 1 }, { sightings: [] })[0]).toMatchObject({ skill: 'explore', at: undefined });
    const [search] = tasksFor({ leather: 1 }, { sightings: [], hearsay: [seen('cow', 200, 0)] });
    expect(search).toMatchObject({ skill: 'explore', lookFor: ['cow'], at: { x: 200 } });
  });

  it("leaves other people's things alone unless told otherwise", () => {
    const sightings = [...MEADOW, seen('bookshelf', 3, 0, { owned: true })];
    expect(outline({ book: 1 }, { sightings })).toContain('hunt 1 leather');
    expect(tasksFor({ book: 1 }, { sightings, takeOwned: true })).toMatchObject([
      { skill: 'mine', from: 'bookshelf' },
    ]);
  });

  it('tries another source after one has failed', () => {
    const setbacks = [failure({ skill: 'mine', item: 'birch_log', from: 'birch_log' }, 'unreachable')];
    expect(outline({ stick: 1 }, { setbacks })[0]).toBe('mine 1 oak_log');
  });

  it('names the raw material that cannot be had', () => {
    expect(planGoal(rules, { beacon: 1 })).toMatchObject({
      feasible: false,
      missing: { nether_star: 1 },
      steps: [],
    });
  });

  it('names the pair that a hunt has spared', () => {
    const search = failure({ skill: 'explore', lookFor: ['cow', 'mooshroom'] });
    const hunt = failure({ skill: 'hunt', item: 'beef', from: 'cow' });
    const sparing = { ...hunt, failure: { ...hunt.failure, spared: 'cow' }, progressed: true };
    expect(planGoal(rules, { beef: 3 }, { setbacks: [sparing, search, search] as any }).reason).toBe(
      'We cannot get 3 beef: we leave the last pair of cows to breed, and found no others.',
    );
  });

  it('says what was looked for in vain', () => {
    const search = failure({ skill: 'explore', lookFor: ['sugar_cane'] });
    const plan = planGoal(
      rules,
      { paper: 3 },
      { stock: { crafting_table: 1 }, setbacks: [search, search] as any },
    );
    expect(plan.reason).toBe(
      'We cannot get 3 paper without 3 sugar cane: we looked for sugar cane and could get none.',
    );
  });
});

describe('a plan from a stock of ingredients', () => {
  /** What `count` of the item is made from, `depth` recipes down, by recipes and alternatives picked at random. */
  function ingredients(item, count, depth, random, above: string[] = []) {
    const pick = (list) => list[Math.floor(random() * list.length)];
    const recipe = pick(rules.craftingFor(item));
    const inputs = recipe?.slots.filter(Boolean).map((anyOf) => anyOf.join()) ?? [];
    const chosen = new Map([...new Set<string>(inputs)].map((key) => [key, pick(key.split(','))]));
    if (depth === 0 || !recipe || [...chosen.values()].some((input) => [item, ...above].includes(input)))
      return { [item]: count };
    const batches = Math.ceil(count / recipe.count);
    return pool(
      [...chosen].map(([key, input]) => {
        const amount = batches * inputs.filter((other) => other === key).length;
        return ingredients(input, amount, depth - 1, random, [...above, item]);
      }),
    );
  }

  it('needs nothing from the world, for every craftable item', () => {
    const random = seededRandom(Number(process.env.SEED ?? 3));
    const gathering = [...new Set(rules.crafting.map(({ result }) => result))].flatMap((item) => {
      const stock = pool([ingredients(item, 1, between(random, 1, 3), random), { crafting_table: 1 }]);
      const plan = planGoal(rules, { [item]: 1 }, { stock, sightings: MEADOW, position });
      return plan.feasible && plan.steps.every(({ task }) => task.skill === 'craft') ? [] : [{ item, stock }];
    });
    expect(gathering).toEqual([]);
  });
});
