import { describe, expect, test } from 'vitest';
import { Curriculum } from '../../src/crew/curriculum.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';
import { scriptedEndpoint } from '../support/scripted-endpoint.js';

const TOOLS = [
  'wooden_pickaxe',
  'stone_pickaxe',
  'furnace',
  'iron_pickaxe',
  'iron_axe',
  'iron_shovel',
  'iron_sword',
];
const ALL_TOOLS = [...TOOLS, 'diamond_pickaxe', 'diamond_axe', 'diamond_sword'];
const oneEach = (items) => Object.fromEntries(items.map((item) => [item, 1]));
const queued = (crew) => eventsOf(crew, 'goal-queued').map(({ spec }) => Object.keys(spec.items));

describe('the curriculum', () => {
  /** The goals that it sets a crew which gets everything but `never`. */
  function lessons(count, never?) {
    const curriculum = new Curriculum(rulesFor('1.21.4'));
    const asked = Array.from({ length: count }, () => {
      const { items } = curriculum.next({ stock: oneEach([...curriculum.made.keys()]) })!;
      curriculum.noteHeld(oneEach(Object.keys(items).filter((item) => item !== never)), 0);
      curriculum.noteTried(items);
      return Object.keys(items);
    });
    return { curriculum, asked };
  }

  test('climbs the tech tree, and then never asks for the same item twice', () => {
    const { asked } = lessons(9);
    expect(asked.slice(0, 6).flat().sort()).toEqual(ALL_TOOLS.toSorted());
    expect(asked[2]).toEqual(['iron_pickaxe']);
    expect(new Set(asked.flat()).size).toBe(ALL_TOOLS.length + 3 * 6);
  });

  test('goes for what is in sight, however far, before what must be searched for', () => {
    const curriculum = new Curriculum(rulesFor('1.21.4'));
    curriculum.noteHeld(oneEach(ALL_TOOLS), 0);
    const poppy = {
      kind: 'block',
      name: 'poppy',
      position: { x: 900, y: 64, z: 0 },
      count: 9,
      buried: 0,
      owned: false,
    };
    const { items } = curriculum.next({ position: { x: 0, y: 64, z: 0 }, sightings: [poppy as any] })!;
    expect(items).toEqual({ poppy: 1, red_dye: 1 });
  });

  test('tries what failed once more, later', () => {
    const { asked, curriculum } = lessons(14, 'iron_pickaxe');
    expect(asked.flatMap((items, index) => (items.includes('iron_pickaxe') ? [index] : []))).toEqual([2, 7]);
    expect(curriculum.missed()).toEqual(['iron_pickaxe']);
  });
});

test('!goal auto reaches iron tools from nothing, and !stop ends it', async () => {
  const crew = await startTestCrew(
    {
      trees: [6, 10, 14].flatMap((x) => [-4, 4].map((z) => ({ kind: 'oak', at: [x, z] }))),
      fills: [
        { from: [-9, 64, -4], to: [-6, 65, 1], block: 'stone', natural: true },
        { from: [-9, 64, 5], to: [-7, 64, 8], block: 'iron_ore', natural: true },
      ],
    },
    { bots: 2, speed: 100 },
  );
  const { bot, texts } = await joinPlayer(crew);
  bot.chat('!goal Auto');
  await expect.poll(texts).toContainEqual(expect.stringMatching(/choose our own goals.*wooden pickaxe/));
  await expect(crew.auto()).rejects.toThrow(/already/);
  const held = () => ['Alice', 'Bob'].flatMap((name) => Object.keys(crew.practice!.inventoryOf(name)));
  await expect.poll(held, { timeout: 170_000 }).toContain('iron_pickaxe');

  bot.chat('!stop');
  await expect.poll(texts).toContainEqual(expect.stringMatching(/^Stopped/));
  const goals = queued(crew).length;
  await crew.clock!.wait(100);
  expect(queued(crew)).toHaveLength(goals);
});

test('a crowded bot puts what it has made into a chest, and the time limit ends it', async () => {
  const clutter = rulesFor('1.21.4')
    .items.filter((item) => item.startsWith('music_disc'))
    .slice(0, 10);
  const Alice = { ...oneEach([...ALL_TOOLS, ...clutter, 'crafting_table']), oak_log: 64 };
  // The 40 seconds would run on during every wait for Redis.
  const crew = await startTestCrew({ inventories: { Alice } }, { bots: 1, timeout: 40, queue: 'memory' });
  const report = await crew.auto();
  expect(report.reason).toMatch(/40 game seconds are over/);
  expect(report.gameSeconds).toBeLessThan(50);
  const [chest] = crew.practice!.record.placed.filter(({ block }) => block === 'chest');
  const stored = Object.keys(crew.practice!.contentsAt(chest.position));
  expect(stored.length).toBeGreaterThanOrEqual(6);
  expect(Object.keys(report.items)).toEqual(expect.arrayContaining(stored));
  expect(crew.practice!.inventoryOf('Alice')).toMatchObject(oneEach(clutter));
});

test("its goals share one goal's model budget", async () => {
  const { baseUrl, requests } = await scriptedEndpoint(() => ({ suggestion: 1, say: 'Agreed.', end: true }));
  const Alice = { oak_log: 64, cobblestone: 64, iron_ingot: 64, diamond: 64, crafting_table: 1 };
  const crew = await startTestCrew(
    { inventories: { Alice } },
    { bots: 1, mind: 'llm', baseUrl, maxCalls: 5 },
  );
  const report = await crew.auto();
  expect(report.reason).toMatch(/budget of 5 model calls/);
  expect(report.goals.total).toBeGreaterThan(1);
  expect(requests).toHaveLength(5);
});
