import { describe, expect, it } from 'vitest';
import { LandSurvey } from '../../benchmarks/land-survey.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { eventsOf, joinPlayer, pursue, startTestCrew } from '../support/crew.js';

const natural = (from, to, block) => ({ from, to, block, natural: true });
const fast = { speed: 400 };
const forSteve = (items) => ({ items, destination: { kind: 'player', name: 'Steve' } });

describe('with nothing built broken', () => {
  const cellar = {
    fills: [
      { from: [8, 59, -3], to: [14, 63, 3], block: 'stone_bricks' },
      { from: [9, 60, -2], to: [13, 62, 2], block: 'air' },
      { from: [9, 60, 0], to: [9, 62, 0], block: 'ladder[facing=east]' },
    ],
    blocks: [{ at: [9, 63, 0], block: 'oak_trapdoor[facing=east,half=top,open=false]' }],
  };
  it.each([
    [
      '2 blaze rods',
      'a chest that is allowed, but out of sight',
      {
        terrain: { kind: 'flat', size: 12 },
        viewDistance: 2,
        containers: [{ at: [80, 64, 0], items: { blaze_rod: 9 } }],
        allow: [
          { at: [-40, 64, 0], radius: 2 },
          { at: [80, 64, 0], radius: 2 },
        ],
      },
    ],
    [
      '2 blaze rods',
      'the farther of two chests',
      {
        containers: [
          { at: [4, 64, 0], items: { feather: 9 } },
          { at: [12, 64, 0], items: { blaze_rod: 9 } },
        ],
        allow: [{ at: [8, 64, 0], radius: 6 }],
      },
    ],
    [
      '3 emeralds',
      'a cellar under a trapdoor',
      {
        ...cellar,
        containers: [{ at: [13, 60, 2], items: { emerald: 9 } }],
        allow: [{ at: [13, 60, 2], radius: 2 }],
      },
    ],
    [
      'a wooden pickaxe',
      'a table on snow',
      {
        fills: [natural([-32, 64, -32], [31, 64, 31], 'snow[layers=2]')],
        inventories: { Alice: { spruce_log: 4 } },
      },
    ],
  ])('the crew gets %s from %s', async (goal, _, scenario) => {
    const crew = await startTestCrew(scenario, fast);
    expect(await pursue(crew, goal)).toMatchObject({ status: 'met' });
    expect(
      crew.practice!.record.broken.filter(({ block }) => block !== 'snow' && block !== 'crafting_table'),
    ).toEqual([]);
  });
});

describe('a tidy crew', () => {
  const scenario = {
    viewDistance: 3,
    terrain: { kind: 'flat', size: 6 },
    trees: [{ kind: 'oak', at: [-14, 0], count: 4, radius: 6 }],
    fills: [natural([28, 54, 0], [29, 54, 1], 'iron_ore')],
    inventories: { Alice: { stone_pickaxe: 1, furnace: 1 } },
  };

  it('delivers first, and then mends the land without a word', async () => {
    const crew = await startTestCrew(scenario, { ...fast, bots: 2, tidy: true });
    const steve = await joinPlayer(crew);
    const land = () => new LandSurvey(buildWorld(scenario, 1), crew.practice!).findings();
    expect(await pursue(crew, forSteve({ iron_ingot: 2 }))).toMatchObject({ status: 'met' });
    expect(eventsOf(crew, 'task-started').filter(({ task }) => task.skill === 'tidy')).toEqual([]);
    const said = eventsOf(crew, 'chat').length;
    await crew.tidied();
    expect(eventsOf(crew, 'goal-ended').map(({ verdict }) => verdict.status)).toEqual(['met', 'met']);
    expect(land()).toMatchObject({ openings: [], floatingLogs: [], strays: [] });
    expect(steve.count('iron_ingot')).toBe(2);
    expect(eventsOf(crew, 'chat')).toHaveLength(said);
  });

  it('does not set off to tidy when it is told to stop', async () => {
    const crew = await startTestCrew(scenario, { bots: 1, tidy: true });
    await crew.submit('16 oak logs');
    await expect.poll(() => crew.practice!.record.broken.length).toBeGreaterThan(1);
    await crew.stop();
    await crew.tidied();
    expect(eventsOf(crew, 'goal-queued')).toHaveLength(1);
  });

  it('cooks and brings the beef that a small herd can spare, and says how much is short', async () => {
    const animals = [{ type: 'cow', at: [10, 0], count: 5, radius: 3 }];
    const inventories = { Alice: { iron_axe: 1, furnace: 1, coal: 4 } };
    const crew = await startTestCrew({ animals, inventories }, { ...fast, bots: 1, tidy: true });
    const steve = await joinPlayer(crew);
    const { status, reason } = await pursue(crew, forSteve({ cooked_beef: 32 }));
    await expect.poll(() => steve.count('cooked_beef')).toBeGreaterThanOrEqual(3);
    expect(status).toBe('failed');
    expect(reason).toContain(`${32 - steve.count('cooked_beef')} cooked beef short`);
    expect(crew.practice!.inventoryOf('Alice').beef).toBeUndefined();
    expect(crew.practice!.animals()).toHaveLength(2);
  });
});

describe('deep work', () => {
  // At this speed, a tenth of a second's wait for Redis would count as up to 40 game seconds.
  const timed = { ...fast, bots: 1, queue: 'memory' };

  it('passes over obsidian that lies on lava or is walled in, and brings what there is', async () => {
    const fills = [
      natural([6, 62, -6], [9, 62, -3], 'lava'),
      natural([6, 63, -6], [9, 63, -3], 'obsidian'),
      natural([-7, 60, -2], [-3, 64, 2], 'bedrock'),
      natural([-5, 62, -1], [-5, 62, 1], 'obsidian'),
      natural([20, 63, 20], [21, 63, 20], 'obsidian'),
    ];
    const crew = await startTestCrew({ fills, inventories: { Alice: { diamond_pickaxe: 1 } } }, timed);
    const { status, reason, gameSeconds, inventories } = await pursue(crew, '4 obsidian');
    expect({ status, got: inventories.Alice!.obsidian }).toEqual({ status: 'failed', got: 2 });
    expect(reason).toContain('2 obsidian short');
    expect(gameSeconds).toBeLessThan(150);
    expect(crew.practice!.record.hurt).toEqual([]);
  });

  it('takes wood down to the deepslate, and makes another pickaxe there', async () => {
    const crew = await startTestCrew(
      {
        viewDistance: 2,
        trees: [{ kind: 'oak', at: [-8, 0], count: 3, radius: 5 }],
        inventories: { Alice: { stone_pickaxe: 1 } },
      },
      timed,
    );
    const { status, gameSeconds } = await pursue(crew, '96 cobbled deepslate');
    expect(status).toBe('met');
    expect(gameSeconds).toBeLessThan(420);
    expect(eventsOf(crew, 'task-ended').filter(({ outcome }) => outcome.reason === 'missing-tool')).toEqual(
      [],
    );
  });
});

it('a bot whose pockets are full of odds and ends makes room, and keeps its tools and valuables', async () => {
  const odds = 'oak birch spruce jungle acacia cherry mangrove'
    .split(' ')
    .flatMap((wood) => ['slab', 'stairs', 'fence', 'button', 'door'].map((thing) => `${wood}_${thing}`));
  const Alice = {
    diamond: 1,
    stone_pickaxe: 1,
    ...Object.fromEntries(odds.slice(1).map((item) => [item, 1])),
  };
  const crew = await startTestCrew(
    { rocks: [{ at: [8, 0], radius: 3 }], inventories: { Alice } },
    { ...fast, bots: 1 },
  );
  expect(await pursue(crew, '8 cobblestone')).toMatchObject({ status: 'met', reason: null });
  expect(crew.practice!.inventoryOf('Alice')).toMatchObject({ diamond: 1, stone_pickaxe: 1 });
});
