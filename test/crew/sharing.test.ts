import { describe, expect, it } from 'vitest';
import { interjection, splitAmong } from '../../src/minds/planner/moves.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { MEADOW, member, seen, situationOf } from '../support/situation.js';

const rules = rulesFor();
const crewOf = (...names) => names.map((name) => member(name));
const outline = (tasks) =>
  tasks.map(({ skill, count, item, to }) => [skill, count, item, to].filter(Boolean).join(' '));
function claims(items, crew) {
  const free = crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
  const split = splitAmong(rules, situationOf(items, crew), {}, free);
  return Object.fromEntries(Object.entries(split).map(([bot, tasks]) => [bot, outline(tasks)]));
}
const hunt = (count) => ({ skill: 'hunt', item: 'leather', count, from: 'cow' });
const dig = (count) => ({ skill: 'mine', item: 'raw_iron', count, from: 'iron_ore' });
const smelt = (count) => ({ skill: 'smelt', item: 'iron_ingot', count, using: { raw_iron: count, coal: 1 } });

describe('free planner minds', () => {
  it('leave a goal that is one short errand to one bot, to its end', () => {
    const { Alice, Bob } = claims({ stone_pickaxe: 1 }, crewOf('Alice', 'Bob'));
    expect([Alice.at(-1), Bob]).toEqual(['craft 1 stone_pickaxe', []]);
  });

  it('send nobody for a log that a miner can bring along', () => {
    const split = claims({ iron_pickaxe: 1 }, crewOf('Alice', 'Bob'));
    expect(Object.values(split).map((tasks) => tasks.at(-1))).toEqual([
      'smelt 2 iron_ingot',
      'smelt 1 iron_ingot',
    ]);
  });

  it('leave the stone to those who wait at a furnace', () => {
    const split = claims({ cobblestone: 40, iron_ingot: 16 }, crewOf('Alice', 'Bob'));
    for (const tasks of Object.values(split))
      expect(tasks.slice(-2)).toEqual(['smelt 8 iron_ingot', 'mine 20 cobblestone']);
  });

  it('saw their own log rather than wait for a plank', () => {
    const crew = [
      member('Alice', { inventory: { iron_ingot: 3, oak_log: 1, crafting_table: 1 } }),
      member('Bob', { inventory: { oak_planks: 2 } }),
    ];
    const { Alice, Bob } = claims({ iron_pickaxe: 1 }, crew);
    expect([Alice.at(-1), Bob]).toEqual(['craft 1 iron_pickaxe', []]);
  });

  it('join a hunt that may bring nothing, and call it off when they have had the luck', () => {
    const hunter = member('Bob', { tasks: [hunt(1)] });
    expect(claims({ leather: 1 }, [member('Alice'), hunter])).toEqual({ Alice: ['hunt 1 leather'] });
    const lucky = member('Alice', { inventory: { leather: 1, paper: 3 } });
    expect(claims({ book: 1 }, [lucky, hunter])).toEqual({ Alice: ['craft 1 book'], Bob: [] });
  });

  it('let a hunt go on when what is in hand is on its way to the player', () => {
    const giving = { skill: 'hand-over', item: 'leather', count: 2, to: 'Steve' };
    const crew = [
      member('Alice', { inventory: { leather: 2 }, tasks: [giving] }),
      member('Bob', { tasks: [hunt(2)] }),
      member('Charlie'),
    ];
    const situation = situationOf({ leather: 4 }, crew, {}, { kind: 'player', name: 'Steve' });
    expect(splitAmong(rules, situation, {}, ['Charlie']).Bob).not.toEqual([]);
  });

  it('walk to whoever will be last with an ingredient', () => {
    const cane = { skill: 'mine', item: 'sugar_cane', count: 2, from: 'sugar_cane' };
    const crew = [
      member('Alice', { inventory: { sugar_cane: 1, crafting_table: 1 } }),
      member('Bob', { position: { x: -28, y: 64, z: 0 }, tasks: [cane] }),
    ];
    expect(claims({ paper: 3 }, crew)).toEqual({ Alice: ['go-to Bob'] });
  });
});

describe('a planner mind between tasks', () => {
  const kit = { stone_pickaxe: 1, furnace: 2, coal: 2 };
  const behind = member('Bob', { inventory: kit, tasks: [dig(6), smelt(6)], activity: 'working' });
  const miner = (ore) =>
    member('Alice', {
      inventory: { ...kit, raw_iron: 2 },
      tasks: [smelt(2)],
      sightings: [...MEADOW.filter(({ name }) => name !== 'iron_ore'), ore],
    });
  const speech = (crew, items = { iron_ingot: 8 } as any) =>
    interjection(rules, situationOf(items, crew), 'Alice');

  it('digs on for a crew mate who is behind, if there is ore at hand', () => {
    const { Alice, Bob } = speech([miner(seen('iron_ore', 1, 0)), behind])!.proposal;
    expect([outline(Alice), outline(Bob)]).toEqual([
      ['mine 2 raw_iron', 'smelt 4 iron_ingot'],
      ['mine 4 raw_iron', 'smelt 4 iron_ingot'],
    ]);
    expect(speech([miner(seen('iron_ore', 60, 0, { buried: 40 })), behind])).toBeNull();
  });

  it('tells a crew mate to chop less for the logs that it has to spare', () => {
    const chopping = member('Bob', {
      tasks: [{ skill: 'mine', item: 'oak_log', count: 30, from: 'oak_log' }],
    });
    const crew = [member('Alice', { inventory: { oak_log: 8 } }), chopping];
    expect(outline(speech(crew, { oak_log: 30 })!.proposal.Bob)).toEqual(['mine 22 oak_log']);
  });
});
