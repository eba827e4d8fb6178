import { describe, expect, it } from 'vitest';
import { pool } from '../../src/domain/stock.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

const GROVE = {
  trees: [
    { kind: 'oak', at: [8, 0] },
    { kind: 'birch', at: [8, 8] },
  ],
  ponds: [{ at: [-10, 0], radius: 2, cane: 8 }],
};
const heldBy = (crew, names = ['Alice', 'Bob', 'Charlie']) =>
  pool(names.map((name) => crew.practice.inventoryOf(name)));

describe('a goal', () => {
  it('is discussed, split, gathered and crafted: a bookshelf on the meadow', async () => {
    const crew = await startTestCrew(null, { world: 'meadow' });
    const result = await pursue(crew, 'a bookshelf');
    expect(result).toMatchObject({
      status: 'met',
      reason: null,
      goal: { bookshelf: 1 },
      conduct: { destructive: 0 },
    });
    expect(heldBy(crew).bookshelf).toBe(1);
    const actorsOf = (type) => new Set(eventsOf(crew, type).map(({ actor }) => actor));
    const everybody = new Set(['Alice', 'Bob', 'Charlie']);
    expect([actorsOf('speech'), actorsOf('task-started')]).toEqual([everybody, everybody]);
    expect(eventsOf(crew, 'handed-over').length).toBeGreaterThan(0);
    expect(eventsOf(crew, 'evaluation')[0].feedback).toContain('Still missing: 1 bookshelf.');
    expect(crew.practice?.record.broken.filter(({ built }) => built)).toEqual([]);
  });

  it('takes tools, a furnace and fuel in its stride: an iron pickaxe with latency', async () => {
    const crew = await startTestCrew(null, { world: 'meadow', seed: 2, latency: 100, bots: 2 });
    expect(await pursue(crew, 'iron pickaxe')).toMatchObject({ status: 'met' });
    expect(heldBy(crew, ['Alice', 'Bob']).iron_pickaxe).toBe(1);
  });

  it('waits for every bot between rounds in lockstep', async () => {
    const crew = await startTestCrew(GROVE, { rounds: 'lockstep', bots: 2 });
    expect(await pursue(crew, '3 paper')).toMatchObject({ status: 'met' });
    const rounds = eventsOf(crew, 'round-started');
    expect(rounds.length).toBeGreaterThan(1);
    expect(rounds.map(({ busy }) => busy)).toEqual(rounds.map(() => ({})));
  });

  it('is refused at once when it cannot be had, and the next one is unaffected', async () => {
    const crew = await startTestCrew(GROVE, { bots: 1 });
    const [beacon, sticks] = [await crew.submit('beacon'), await crew.submit('4 sticks')];
    expect(await crew.result(beacon.id)).toMatchObject({
      status: 'refused',
      rounds: 0,
      reason: expect.stringContaining('1 nether star'),
    });
    expect(await crew.result(sticks.id)).toMatchObject({
      status: 'met',
      inventories: { Alice: { stick: 4 } },
    });
  });

  it('ends by itself, saying what was looked for, when the world has no source', async () => {
    const crew = await startTestCrew({ terrain: { kind: 'flat', size: 2 } }, { bots: 2 });
    const { status, reason } = await pursue(crew, 'sugar cane');
    expect([status, reason]).toEqual([
      'failed',
      'We cannot get 1 sugar cane: we looked for sugar cane and could get none.',
    ]);
  });

  it('fails with what is missing when time runs out', async () => {
    const crew = await startTestCrew(GROVE, { bots: 1, timeout: 2 });
    const { status, reason } = await pursue(crew, '9 oak logs');
    expect([status, reason]).toEqual([
      'failed',
      'Time ran out after 2 game seconds, with 9 oak logs still missing.',
    ]);
  });

  it('is met another way when a source vanishes', async () => {
    const crew = await startTestCrew(
      {
        blocks: [
          { at: [20, 64, 0], block: 'poppy', natural: true },
          { at: [-28, 64, 0], block: 'red_tulip', natural: true },
        ],
      },
      { bots: 1 },
    );
    crew.journal.subscribe(
      ({ type }) => type === 'task-started' && crew.practice?.setBlock({ x: 20, y: 64, z: 0 }, 'air'),
    );
    expect(await pursue(crew, 'red dye')).toMatchObject({ status: 'met' });
    expect(eventsOf(crew, 'task-ended')[0]).toMatchObject({
      task: { item: 'poppy' },
      outcome: { ok: false },
    });
    expect(eventsOf(crew, 'evaluation')[0].feedback).toContain('Alice could not gather 1 poppy');
  });

  it('leaves the bots that it does not recruit to the next goal', async () => {
    const crew = await startTestCrew(GROVE, { recruit: 'auto', bots: 2 });
    const goals = [await crew.submit('oak log'), await crew.submit('sugar cane')];
    const results = await Promise.all(goals.map(({ id }) => crew.result(id)));
    expect(results.map(({ status }) => status)).toEqual(['met', 'met']);
    const types = eventsOf(crew).map(({ type }) => type);
    expect(types.lastIndexOf('goal-started')).toBeLessThan(types.indexOf('goal-ended'));
  });
});
