import { describe, expect, it, onTestFinished } from 'vitest';
import { Vec3 } from 'vec3';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startOuting } from '../support/bots.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

const ok = { ok: true };
const natural = (from, to, block) => ({ from, to, block, natural: true });
const iron = (count = 1) => ({ skill: 'mine', item: 'raw_iron', from: 'iron_ore', count });
const ores = [{ block: 'iron_ore', veins: 24, size: 5, y: [4, 40] }];
const kit = { stone_pickaxe: 3 };

async function outingOn(scenario, options = {}) {
  const world = buildWorld({ viewDistance: 2, inventories: { Alice: kit, Bob: kit }, ...scenario });
  const outing = await startOuting(world, { speed: 400, ...options });
  onTestFinished(() => outing.stop());
  const sighting = (name) => {
    outing.link.notify('Alice', { type: 'survey' });
    return outing.link
      .of('status')
      .at(-1)!
      .sightings!.find((each) => each.name === name);
  };
  return { ...outing, sighting };
}

describe('with fair sight', () => {
  const fair = { policy: { sight: 'fair' } };

  it('a bot knows an ore under the sky, but none that is buried or in a closed cave', async () => {
    const { sighting } = await outingOn(
      {
        fills: [
          natural([4, 58, 0], [4, 58, 0], 'iron_ore'),
          natural([-9, 50, 0], [-5, 53, 4], 'air'),
          natural([-7, 49, 2], [-7, 49, 2], 'gold_ore'),
          natural([9, 63, 9], [9, 63, 9], 'coal_ore'),
        ],
      },
      fair,
    );
    expect(sighting('coal_ore')).toMatchObject({ position: { x: 9, y: 63, z: 9 }, count: 1 });
    expect(sighting('iron_ore')).toMatchObject({ presumed: true, position: { y: 16 } });
    expect(sighting('gold_ore')).toMatchObject({ presumed: true, position: { y: -16 } });
  });

  it('two bots mine branches of their own at the best height, past an ore that neither can see', async () => {
    const { run, server } = await outingOn(
      {
        terrain: { kind: 'flat', size: 6 },
        fills: [
          natural([-30, 14, -30], [30, 19, 30], 'iron_ore'),
          natural([-29, 14, -29], [29, 19, 29], 'stone'),
          natural([-8, 58, -8], [-8, 58, -8], 'iron_ore'),
        ],
      },
      { ...fair, names: ['Alice', 'Bob'] },
    );
    expect(await Promise.all([run('Alice', iron()), run('Bob', iron())])).toEqual([ok, ok]);
    const [alice, bob] = ['Alice', 'Bob'].map((name) => server.positionOf(name));
    expect(Math.hypot(alice.x - bob.x, alice.z - bob.z)).toBeGreaterThan(20);
    expect([alice.y, bob.y].map((y) => Math.abs(y - 16) < 3)).toEqual([true, true]);
    expect(server.blockAt({ x: -8, y: 58, z: -8 })).toBe('iron_ore');
  });

  it('a bot follows a cave round its bends, and does not tunnel', async () => {
    const cave = [
      natural([-3, 28, -3], [8, 31, 3], 'air'),
      natural([-3, 28, -24], [1, 31, 0], 'air'),
      natural([-24, 28, -24], [0, 31, -20], 'air'),
    ];
    const { run, server, clock } = await outingOn(
      { fills: [...cave, natural([-25, 29, -22], [-25, 29, -22], 'iron_ore')] },
      fair,
    );
    server.teleport('Alice', { x: 6.5, y: 28, z: 0.5 });
    await clock.wait(10);
    expect(await run('Alice', iron())).toEqual(ok);
    expect(server.record.broken.map(({ block }) => block)).toEqual(['iron_ore']);
  });

  it('a bot makes another pickaxe under the ground when its own wears out', async () => {
    const { run, server } = await outingOn(
      {
        fills: [natural([24, 14, -30], [24, 19, 30], 'iron_ore')],
        inventories: { Alice: { wooden_pickaxe: 1, oak_log: 2 } },
      },
      fair,
    );
    expect(await run('Alice', { skill: 'explore', lookFor: ['iron_ore'] })).toEqual(ok);
    expect(server.inventoryOf('Alice')).toMatchObject({ stone_pickaxe: 1, crafting_table: 1 });
  });
});

it('a free bot joins a search on a branch of its own, and what it sees its mate then mines', async () => {
  const pickaxes = { stone_pickaxe: 9 };
  const crew = await startTestCrew(
    {
      viewDistance: 2,
      fills: [natural([-10, 14, 12], [10, 19, 12], 'iron_ore')],
      inventories: { Alice: pickaxes, Bob: pickaxes },
    },
    // The blocks are counted, and the bots would dig on while their news waited in Redis.
    { bots: 2, sight: 'fair', speed: 400, queue: 'memory' },
  );
  expect(await pursue(crew, '1 raw iron')).toMatchObject({ status: 'met' });
  const searches = eventsOf(crew, 'task-started').filter(({ task }) => /^(mine|prospect)$/.test(task.skill));
  expect(new Set(searches.map(({ actor }) => actor)).size).toBe(2);
  expect(crew.practice!.record.broken.length).toBeLessThan(220);
});

describe('against anti-xray', () => {
  it.each([
    ['hide', 'hills'],
    ['fake', 'flat'],
  ])('in mode %s, a bot turns to fair sight by itself and gets its ore', async (antiXray, kind) => {
    const { run, sighting, server, worker } = await outingOn({ antiXray, ores, terrain: { kind, size: 5 } });
    const cells = Array.from(
      { length: 4096 },
      (_, index) => new Vec3(index & 15, 16 + (index >> 8), (index >> 4) & 15),
    );
    const shown = cells.filter((cell) => worker.botNamed('Alice')!.blockAt(cell)!.name.endsWith('_ore'));
    expect(cells.some((cell) => server.blockAt(cell) === 'iron_ore')).toBe(true);
    expect(shown).toHaveLength(antiXray === 'hide' ? 0 : cells.length);
    expect(sighting('iron_ore')).toMatchObject({ presumed: true });
    expect(await run('Alice', { skill: 'mine', item: 'cobblestone', from: 'stone', count: 3 })).toEqual(ok);
    expect(await run('Alice', iron(3))).toEqual(ok);
  });

  it('an honest server is believed', async () => {
    const { sighting } = await outingOn({ ores, terrain: { kind: 'hills', size: 5 } });
    expect(sighting('iron_ore')!.presumed).toBeUndefined();
  });
});
