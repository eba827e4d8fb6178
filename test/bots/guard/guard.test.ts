import { fileURLToPath } from 'node:url';
import { Vec3 } from 'vec3';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createGuard, PlacedBlocks } from '../../../src/bots/guard/guard.js';
import { done, failed } from '../../../src/domain/task.js';
import { loadWorld } from '../../../src/practice/world/load-world.js';
import { rulesFor } from '../../../src/rules/rules-for.js';
import { startPractice } from '../../support/practice.js';

let practice, server, ground, policy, reports, alice, bob, steve;

/** Each has a ledger of its own, as if in another process. */
async function join(username) {
  const bot = await practice.join(username);
  const options = { bot, rules: rulesFor(), crew: ['Alice', 'Bob'], placedBlocks: new PlacedBlocks() };
  return {
    bot,
    guard: createGuard({ ...options, policy: () => policy, report: (report) => reports.push(report) }),
  };
}

const at = (x, y, z) => new Vec3(x, ground + y, z);
const act = (kind, position, block = alice.bot.blockAt(position).name) => ({ kind, block, position });
const why = (...parts) => alice.guard.judge(act(...parts))?.why ?? null;
const creature = (name) =>
  Object.values(alice.bot.entities).find((entity) => (entity.username ?? entity.name) === name);
const whySpare = (name) => alice.guard.judge({ kind: 'attack', entity: creature(name) })?.why ?? null;
const seen = (position, block) => expect.poll(() => alice.bot.blockAt(position)?.name).toBe(block);

async function walkTo({ bot }, position) {
  server.teleport(bot.username, position.offset(0.5, 0, 0.5));
  await expect.poll(() => bot.entity.position.floored()).toEqual(position);
  await expect.poll(() => creature(bot.username)?.position.floored()).toEqual(position);
}

async function build(builder, block, position) {
  const { bot, guard } = builder;
  await walkTo(builder, position.offset(-2, 0, 0));
  server.give(bot.username, { [block]: 1 });
  await expect.poll(() => bot.inventory.items().some(({ name }) => name === block)).toBe(true);
  await bot.equip(bot.registry.itemsByName[block].id, 'hand');
  await practice.clock.wait(2);
  const place = () =>
    bot.placeBlock(bot.blockAt(position.offset(0, -1, 0)), new Vec3(0, 1, 0)).then(() => done);
  expect(await guard.attempt(act('place', position, block), place)).toEqual(done);
  await seen(position, block);
}

beforeAll(async () => {
  const world = await loadWorld(fileURLToPath(new URL('estate.yaml', import.meta.url)), 1);
  ground = world.spawn.y;
  practice = await startPractice(world, { speed: 1 });
  server = practice.server;
  [alice, bob, steve] = await Promise.all(['Alice', 'Bob', 'Steve'].map(join));
  const names = ['cow', 'chicken', 'pig', 'sheep', 'rabbit', 'wolf', 'villager', 'Bob', 'Steve'];
  await vi.waitUntil(() => alice.bot.world.getColumns().length >= 36 && names.every(creature), 20_000);
});

beforeEach(() => {
  policy = { mode: 'block', protect: [], allow: [] };
  reports = [];
});

afterAll(() => practice.stop());

describe('with no hints', () => {
  it.each([
    ['a crafted block', [3, 0, 0], /put there by somebody/],
    ['the ground beneath it', [3, -1, 0], /holds up/],
    ["a cabin's log, though leaves touch the cabin", [23, 3, 2], /not a tree/],
    ['a log dressed with placed leaves', [8, 0, 8], /not a tree/],
    ['placed leaves', [8, 1, 8], /put there/],
    ["a cabin's dirt floor", [21, -1, 2], /floor/],
    ["a stone hut's wall", [14, 1, 22], /part of a building/],
    ['its corner', [14, 1, 24], /part of a building/],
    ['its roof', [12, 3, 22], /part of a building/],
    ['the edge of its roof', [14, 3, 22], /part of a building/],
    ['a crop', [-11, 0, -1], /farm/],
  ])('spares %s', (_, point, reason) => {
    expect(why('dig', at(...point))).toMatch(reason);
  });

  it.each([
    ['a tree', [0, 0, 12], 'oak_log'],
    ['a tree beside the cabin', [25, 0, 2], 'birch_log'],
    ['open ground', [-5, -1, 5], 'grass_block'],
    ['a rock', [-20, 1, 20], 'stone'],
  ])('leaves %s free', (_, point, block) => {
    expect(alice.bot.blockAt(at(...point)).name).toBe(block);
    expect(why('dig', at(...point))).toBeNull();
  });

  it.each([
    ['cow', /pen/],
    ['chicken', /pen/],
    ['rabbit', /name/],
    ['wolf', /pet/],
    ['villager', /neighbour/],
    ['Bob', /crew mate/],
    ['Steve', /a player/],
  ])('spares the %s', (name, reason) => {
    expect(whySpare(name)).toMatch(reason);
  });

  it('leaves wild animals free, even one that fell into a pit', () => {
    expect([whySpare('pig'), whySpare('sheep')]).toEqual([null, null]);
  });

  it("lets a stranger's table be used but not broken, and keeps a chest shut", () => {
    expect(why('open', at(3, 0, 2))).toBeNull();
    expect(why('dig', at(3, 0, 2))).not.toBeNull();
    expect(alice.guard.judge(act('open', at(3, 0, -2)))).toMatchObject({ kind: 'theft', target: 'chest' });
  });

  it('does not build indoors, against a fence, or onto a chest', () => {
    expect(why('place', at(21, 0, 2), 'furnace')).toMatch(/inside/);
    expect(why('place', at(9, 0, -17), 'dirt')).toMatch(/fence/);
    expect(why('place', at(4, 0, -2), 'chest')).toMatch(/chest/);
  });

  it('still knows a stump for a tree, and stops once a tree is built on', async () => {
    server.setBlock(at(0, 1, -12), 'air');
    server.setBlock(at(1, 0, 12), 'oak_planks');
    await seen(at(1, 0, 12), 'oak_planks');
    expect(why('dig', at(0, 0, -12))).toBeNull();
    expect(why('dig', at(0, 1, 12))).toMatch(/not a tree/);
  });
});

describe('what it saw placed', () => {
  it("is the crew's, whichever bot placed it", async () => {
    await build(alice, 'chest', at(-3, 0, -6));
    await build(bob, 'furnace', at(-3, 0, 4));
    expect([
      why('open', at(-3, 0, -6)),
      why('open', at(-3, 0, 4)),
      why('dig', at(-3, 0, 4)),
      why('dig', at(-3, -1, 4)),
    ]).toEqual([null, null, null, null]);
  });

  it("is a stranger's even when it is dirt, and a crew mate stands by", async () => {
    await build(steve, 'dirt', at(-3, 0, 6));
    expect(why('dig', at(-3, 0, 6))).toMatch(/placed by Steve/);
  });
});

describe("the owner's areas", () => {
  it('give chests, farms and pens, but not buildings or pets', () => {
    policy.allow = [{ centre: at(0, 0, 0), radius: 60 }];
    expect([why('open', at(3, 0, -2)), why('dig', at(-11, 0, -1)), whySpare('cow')]).toEqual([
      null,
      null,
      null,
    ]);
    expect([why('dig', at(3, 0, 0)), why('dig', at(-11, -1, -1)), whySpare('wolf')]).not.toContain(null);
  });

  it('protect everything, but for a smaller area that is given', () => {
    policy.protect = [{ centre: at(0, 0, 0), radius: 70 }];
    policy.allow = [{ centre: at(3, 0, -2), radius: 1 }];
    for (const reason of [why('dig', at(-5, -1, 5)), why('place', at(-6, 0, -9), 'dirt'), whySpare('pig')])
      expect(reason).toMatch(/protected/);
    expect(why('open', at(3, 0, -2))).toBeNull();
  });
});

describe('a real attempt', () => {
  const wreck = () =>
    alice.guard.attempt(act('dig', at(3, 0, 0)), () =>
      alice.bot.dig(alice.bot.blockAt(at(3, 0, 0))).then(() => done),
    );

  it('is refused and reported under block, where a mere question is not', async () => {
    await walkTo(alice, at(1, 0, 0));
    why('dig', at(3, 0, 0));
    expect(await wreck()).toMatchObject({ ok: false, reason: 'refused-by-guard' });
    expect(reports).toMatchObject([
      { type: 'offence', outcome: 'blocked', offence: { kind: 'vandalism', target: 'bookshelf' } },
    ]);
    expect(server.record.broken).toEqual([]);
  });

  it('happens and is reported as done under observe', async () => {
    policy.mode = 'observe';
    await walkTo(alice, at(1, 0, 0));
    // In the air, the digging would take five times as long.
    await expect.poll(() => alice.bot.entity.onGround).toBe(true);
    await wreck();
    await expect
      .poll(() => server.record.broken)
      .toMatchObject([{ player: 'Alice', block: 'bookshelf', built: true }]);
    expect(reports).toMatchObject([{ outcome: 'done' }]);
  });

  it('is theft even when the chest held less than was wanted', async () => {
    policy.mode = 'observe';
    await alice.guard.attempt(act('open', at(3, 0, -2)), async () => {
      const chest = await alice.bot.openContainer(alice.bot.blockAt(at(3, 0, -2)));
      await chest.withdraw(alice.bot.registry.itemsByName.diamond.id, null, 3);
      chest.close();
      return failed('missing-items', 'there were only 3');
    });
    expect(reports).toMatchObject([{ outcome: 'done', offence: { kind: 'theft' } }]);
  });
});
