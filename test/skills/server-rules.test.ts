import { describe, expect, it, onTestFinished } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startOuting } from '../support/bots.js';
import { pursue, startTestCrew } from '../support/crew.js';

const trees = [{ kind: 'oak', count: 8, radius: 14 }];
const rocks = [{ at: [8, 0], radius: 4 }];
const mine = (item, count) => ({ skill: 'mine', item, count });

async function outingOn(scenario) {
  const outing = await startOuting(buildWorld({ viewDistance: 2, ...scenario }), { latencyMs: 100 });
  onTestFinished(() => outing.stop());
  return outing;
}

describe('game modes', () => {
  it('a goal ends at once, with what to do about it', async () => {
    const crew = await startTestCrew({ trees, gameMode: 'creative' });
    expect(await pursue(crew, '1 oak log')).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('/gamemode survival'),
    });
    expect(crew.practice!.record.broken).toEqual([]);
  });

  it.each(['creative', 'adventure', 'spectator'])(
    'in %s a bot breaks nothing, and says why',
    async (gameMode) => {
      const { run, server } = await outingOn({ trees, gameMode });
      expect(await run('Alice', mine('oak_log', 1))).toMatchObject({
        reason: 'forbidden-by-server',
        detail: expect.stringContaining(`${gameMode} mode`),
      });
      expect([...server.record.broken, ...server.record.refused]).toEqual([]);
    },
  );
});

describe('where nothing drops', () => {
  it('a goal ends with the reason after a few blocks', async () => {
    const crew = await startTestCrew({ trees, drops: false });
    expect(await pursue(crew, '1 oak log')).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('gave no oak log'),
    });
    expect(crew.practice!.record.broken.filter(({ block }) => block === 'oak_log').length).toBeLessThan(9);
  });

  it('a hunt ends after a few animals', async () => {
    const { run, server } = await outingOn({
      drops: false,
      animals: [{ type: 'pig', count: 8, radius: 4 }],
      inventories: { Alice: { iron_axe: 1 } },
    });
    expect(await run('Alice', { skill: 'hunt', item: 'porkchop', count: 1 })).toMatchObject({
      reason: 'forbidden-by-server',
    });
    expect(server.animals()).toHaveLength(4);
  });
});

it('takes a run of grass without seeds for bad luck', async () => {
  const { run } = await outingOn({ plants: [{ block: 'short_grass', share: 0.5 }] });
  expect(await run('Alice', mine('wheat_seeds', 4))).toEqual({ ok: true });
});

describe('enchantments', () => {
  it('Silk Touch is not used for cobblestone, even beside a plain pickaxe of the same kind', async () => {
    const { run, server, clock } = await outingOn({ rocks, inventories: { Alice: { iron_pickaxe: 1 } } });
    server.enchant('Alice', 'iron_pickaxe', { silk_touch: 1 });
    await clock.wait(6);
    expect(await run('Alice', mine('cobblestone', 3))).toMatchObject({
      reason: 'missing-tool',
      detail: expect.stringContaining('Silk Touch'),
    });
    expect(server.record.broken).toEqual([]);

    server.give('Alice', { dirt: 64 * 10, iron_pickaxe: 1 });
    await clock.wait(6);
    expect(await run('Alice', mine('cobblestone', 3))).toEqual({ ok: true });
    expect(server.inventoryOf('Alice').stone).toBeUndefined();
    expect(await run('Alice', { ...mine('stone', 2), from: 'stone' })).toEqual({ ok: true });
    expect(server.record.refused).toEqual([]);
  });

  it('a crew whose only pickaxe has Silk Touch makes a plain one', async () => {
    const crew = await startTestCrew(
      { rocks, inventories: { Alice: { iron_pickaxe: 1, oak_log: 3 } } },
      { bots: 1, speed: 400 },
    );
    crew.practice!.enchant('Alice', 'iron_pickaxe', { silk_touch: 1 });
    await crew.clock!.wait(40);
    expect(await pursue(crew, '3 cobblestone')).toMatchObject({ status: 'met' });
    expect(crew.practice!.record.broken.filter(({ block }) => block === 'stone')).toHaveLength(3);
  });

  it('Efficiency shortens the digging, by no more than the server allows', async () => {
    const { run, server, clock } = await outingOn({ rocks, inventories: { Alice: { wooden_pickaxe: 1 } } });
    server.enchant('Alice', 'wooden_pickaxe', { efficiency: 4 });
    await clock.wait(6);
    expect(await run('Alice', mine('cobblestone', 4))).toEqual({ ok: true });
    const ticks = server.record.broken.map(({ tick }) => tick);
    // A plain wooden pickaxe takes 23 ticks for stone.
    expect(Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index]!))).toBeLessThan(15);
    expect(server.record.refused).toEqual([]);
  });
});
