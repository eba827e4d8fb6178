import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkSplit } from '../../src/crew/check.js';
import { shortfall } from '../../src/domain/stock.js';
import { bidBetweenTasks, splitAmong } from '../../src/minds/planner/bids.js';
import { forecast } from '../../src/planning/forecast.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { MEADOW, member, seen, situationOf } from '../support/situation.js';

const rules = rulesFor();
const NAMES = ['Alice', 'Bob', 'Charlie', 'Dana', 'Eli', 'Fern', 'Gus', 'Hana'];
const crewOf = (size) => NAMES.slice(0, size).map((name) => member(name));

/** What comes of a split, played through on the rules. */
function outcomeOf(situation, split) {
  const { prospects, stock, problems } = forecast(rules, situation, split);
  const times = [...prospects.values()].map(({ ticks }) => ticks);
  const tasks = [...prospects.values()].flatMap((prospect) => prospect.tasks);
  expect(problems).toEqual([]);
  return {
    stock,
    tasks,
    missing: shortfall(situation.goal.items, stock),
    end: Math.max(...times),
    workers: times.filter((ticks) => ticks > 0).length,
    made: (item) => tasks.reduce((sum, task) => sum + (task.item === item ? (task.count ?? 0) : 0), 0),
  };
}

function bid(items, crew, more = {}, destination?) {
  const situation = situationOf(items, crew, more, destination);
  const free = crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
  return {
    ...outcomeOf(situation, splitAmong(rules, situation, {}, free)),
    before: outcomeOf(situation, {}),
  };
}

const hunt = (count) => ({ skill: 'hunt', item: 'leather', count, from: 'cow' });
const dig = (count) => ({ skill: 'mine', item: 'raw_iron', count, from: 'iron_ore' });
const smelt = (count) => ({ skill: 'smelt', item: 'iron_ingot', count, using: { raw_iron: count, coal: 1 } });

describe('bids', () => {
  it('cover any stockpile in one round, and more bots never end it much later', () => {
    const items = ['oak_log', 'cobblestone', 'iron_ingot', 'sugar_cane', 'coal', 'stone'];
    const goals = fc.dictionary(fc.constantFrom(...items), fc.integer({ min: 1, max: 200 }), {
      minKeys: 1,
      maxKeys: 2,
    });
    const property = fc.property(goals, fc.integer({ min: 2, max: 4 }), (goal, size) => {
      const [one, many] = [bid({ ...goal }, crewOf(1)), bid({ ...goal }, crewOf(size))];
      expect([one.missing, many.missing]).toEqual([{}, {}]);
      expect(many.end).toBeLessThan(one.end * 1.1);
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.RUNS ?? 20) });
  });

  it('make a long goal nearly three times as quick with three bots', () => {
    const goal = { oak_log: 256, cobblestone: 512, iron_ingot: 64 };
    expect(bid(goal, crewOf(1)).end / bid(goal, crewOf(3)).end).toBeGreaterThan(2.5);
  });

  it('need no hand-over for a goal that is quickest alone', () => {
    expect(bid({ stone_pickaxe: 1 }, crewOf(2))).toMatchObject({ missing: {}, workers: 1 });
  });

  it('lose no time at the ovens while there is stone to dig', () => {
    const kit = { inventory: { stone_pickaxe: 1, furnace: 1, coal: 1, raw_iron: 4 } };
    const both = bid({ iron_ingot: 4, cobblestone: 40 }, [member('Alice', kit)]);
    const iron = bid({ iron_ingot: 4 }, [member('Alice', kit)]);
    expect(both.missing).toEqual({});
    expect(both.end).toBeLessThan(iron.end * 1.25);
  });

  it('leave the work to the bot that has the tool for it', () => {
    const crew = [member('Alice'), member('Bob', { inventory: { stone_pickaxe: 1 } })];
    const { missing, made } = bid({ raw_iron: 1 }, crew);
    expect([missing, made('wooden_pickaxe')]).toEqual([{}, 0]);
  });

  it('make no furnace where some stand together', () => {
    const sightings = [...MEADOW, seen('furnace', 4, 0, { count: 4 })];
    const inventory = { cobblestone: 48, coal: 8, stone_pickaxe: 1, crafting_table: 1 };
    const { missing, made } = bid({ stone_bricks: 48 }, [member('Alice', { inventory, sightings })]);
    expect([missing, made('furnace')]).toEqual([{}, 0]);
  });

  it('replace a pickaxe that would not last', () => {
    const inventory = { stone_pickaxe: 1, stick: 2, cobblestone: 3, crafting_table: 1 };
    const madeWith = (wear) =>
      bid({ cobblestone: 83 }, [member('Alice', { inventory, wear })]).made('stone_pickaxe');
    expect([madeWith({}), madeWith({ stone_pickaxe: 120 })]).toEqual([0, 1]);
  });

  it('give a bot that comes back its share of what another had taken whole', () => {
    const goal = { bookshelf: 6 };
    const { tasks } = bid(goal, crewOf(1));
    const { end, before, workers } = bid(goal, [member('Alice', { tasks }), member('Bob')]);
    expect(workers).toBe(2);
    expect(end).toBeLessThan(before.end * 0.75);
  });

  it("leave alone what a crew mate gets for a step of the objective's own", () => {
    const tasks = [
      { skill: 'mine', item: 'cobblestone', count: 60, from: 'stone' },
      { skill: 'place', item: 'cobblestone' },
    ];
    const inventory = { stone_pickaxe: 1 };
    const crew = [
      member('Alice', { inventory: { ...inventory, cobblestone: 9 } }),
      member('Bob', { inventory, tasks }),
    ];
    expect(bid({ cobblestone: 9 }, crew).tasks).toEqual(tasks);
  });

  it('leave bots to the goals that wait', () => {
    expect(bid({ oak_log: 64 }, crewOf(6), { hands: 1 })).toMatchObject({ missing: {}, workers: 1 });
  });

  it('take what lies forgotten in an oven before they dig', () => {
    const containers = [{ position: { x: 3, y: 64, z: 0 }, contents: { iron_ingot: 5 }, isOven: true }];
    const { missing, made } = bid({ iron_ingot: 5 }, crewOf(2), { containers });
    expect([missing, made('raw_iron')]).toEqual([{}, 0]);
  });

  it('arm a bot before it goes anywhere else in the dark', () => {
    const conditions = { difficulty: 'normal', timeOfDay: 13_000 };
    const { tasks } = bid({ sugar_cane: 64, leather: 4 }, [member('Alice', { conditions })]);
    const before = tasks.slice(
      0,
      tasks.findIndex(({ item }) => item === 'sugar_cane' || item === 'leather'),
    );
    expect(before.map(({ item }) => item)).toContain('wooden_sword');
  });

  it('join a hunt that may bring nothing, and call it off after luck', () => {
    const hunter = member('Bob', { tasks: [hunt(1)] });
    expect(bid({ leather: 1 }, [member('Alice'), hunter]).workers).toBe(2);
    const lucky = member('Alice', { inventory: { leather: 1, paper: 3 } });
    const { missing, made } = bid({ book: 1 }, [lucky, hunter]);
    expect([missing, made('leather')]).toEqual([{}, 0]);
  });

  it('let a hunt go on when what is in hand is on its way to the player', () => {
    const giving = { skill: 'hand-over', item: 'leather', count: 2, to: 'Steve' };
    const crew = [
      member('Alice', { inventory: { leather: 2 }, tasks: [giving] }),
      member('Bob', { tasks: [hunt(2)] }),
      member('Charlie'),
    ];
    expect(
      bid({ leather: 4 }, crew, {}, { kind: 'player', name: 'Steve' }).stock.leather,
    ).toBeGreaterThanOrEqual(2);
  });
});

describe('a bid between two tasks', () => {
  const kit = { stone_pickaxe: 1, furnace: 2, coal: 2 };
  const behind = member('Bob', { inventory: kit, tasks: [dig(8), smelt(8)] });
  const miner = (ore) =>
    member('Alice', {
      inventory: { ...kit, raw_iron: 1 },
      tasks: [smelt(1)],
      sightings: [...MEADOW.filter(({ name }) => name !== 'iron_ore'), ore],
    });
  function gain(items, crew) {
    const situation = situationOf(items, crew);
    const after = outcomeOf(situation, bidBetweenTasks(rules, situation, 'Alice')?.proposal ?? {});
    expect(after.missing).toEqual({});
    return outcomeOf(situation, {}).end - after.end;
  }

  it('ends the goal sooner if there is ore at hand, and otherwise changes nothing', () => {
    expect(gain({ iron_ingot: 9 }, [miner(seen('iron_ore', 1, 0)), behind])).toBeGreaterThan(200);
    expect(gain({ iron_ingot: 9 }, [miner(seen('iron_ore', 60, 0, { buried: 60 })), behind])).toBe(0);
  });

  it('counts a windfall against what a crew mate has to get', () => {
    const tasks = [{ skill: 'mine', item: 'oak_log', count: 30, from: 'oak_log' }];
    const crew = [member('Alice', { inventory: { oak_log: 8 } }), member('Bob', { tasks })];
    expect(gain({ oak_log: 30 }, crew)).toBeGreaterThan(400);
  });
});

describe('the check of a split', () => {
  const faults = (inventories, split) => {
    const crew = inventories.map((inventory, index) => member(NAMES[index], { inventory }));
    return checkSplit(rules, situationOf({ book: 1 }, crew), split, true).map(({ reason }) => reason);
  };
  const craft = (item, count = 1) => ({ skill: 'craft', item, count });

  it('names every fault at once, and none that only follows from another', () => {
    const tasks = [craft('paper', 3), { skill: 'mine', item: 'cobblestone' }, craft('book')];
    expect(faults([{ sugar_cane: 3, leather: 1 }], { Alice: tasks })).toEqual([
      'Alice has no table for paper',
      'Alice has no wooden pickaxe for cobblestone',
    ]);
    const split = {
      Alice: [craft('paper', 3), { skill: 'hand-over', item: 'paper', count: 3, to: 'Bob' }],
      Bob: [craft('book')],
    };
    expect(faults([{ sugar_cane: 3 }, { leather: 1 }], split)).toEqual(['Alice has no table for paper']);
  });

  it('says so when an ingredient would have been burnt', () => {
    const inventory = { raw_iron: 3, stick: 7, furnace: 1, crafting_table: 1 };
    const tasks = [{ skill: 'smelt', item: 'iron_ingot', count: 3 }, craft('iron_pickaxe')];
    expect(faults([inventory], { Alice: tasks })).toEqual([
      'Alice lacks 1 stick for iron pickaxe, having burnt 6 sticks to smelt 3 iron ingots',
    ]);
  });
});
