import mineflayer from 'mineflayer';
import { expect, it } from 'vitest';
import { distance } from '../../src/domain/position.js';
import { pool } from '../../src/domain/stock.js';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';
import { ask, nextEvent, order } from '../support/chat.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';

const WOOD = { trees: [{ kind: 'oak', at: [-18, 0], count: 16, radius: 11 }] };
const held = (crew, ...names) => pool(names.map((name) => crew.practice.inventoryOf(name)));
const ended = (crew) => eventsOf(crew, 'goal-ended').map(({ goal, verdict }) => `${goal} ${verdict.status}`);
const away = (crew, a, b) => distance(crew.practice.positionOf(a), crew.practice.positionOf(b));

it('stops only the order that is named, and moves up or pauses one', async () => {
  const crew = await startTestCrew(WOOD, { bots: 1, chat: 'quiet' });
  const steve = await joinPlayer(crew);
  for (const line of [
    '!pause',
    '!goal 64 oak logs',
    '!goal 64 oak logs and 1 stick',
    '!2 dirt',
    '!a stack of wood',
    '!3 dirt',
  ])
    await ask(crew, steve, line);
  for (const line of [
    '!stop 64 oak lgos now!',
    '!stop banana',
    '!stop 65 oak logs',
    '!stop dirt',
    '!stop 9',
    '!cancel',
    'Alice, stop',
  ])
    expect(await ask(crew, steve, line)).toMatch(
      /^(We have no order|Say which order|No order is just for Alice)/,
    );
  expect(await ask(crew, steve, '!stop 64 oak logs')).toBe('Cancelled order 1: 64 oak logs for Steve.');
  expect(await ask(crew, steve, '!stop getting 64 wood')).toMatch(/^Cancelled order 4/);
  await ask(crew, steve, '!resume');
  await ask(crew, steve, '!pause 3');
  await ask(crew, steve, '!first 5');
  await expect.poll(() => steve.count('dirt')).toBe(3);
  await crew.result('g5');
  expect(await ask(crew, steve, '!cancel 2', undefined, /^Cancelled/)).toMatch(/order 2/);
  expect(await ask(crew, steve, '!queue')).toMatch(/^Waiting: \(3\) 2 dirt for Steve, from Steve.*paused\.$/);
  expect(await ask(crew, steve, '!stop mining')).toMatch(/^We have no order "mining"/);
  expect(await ask(crew, steve, 'Alice, resume')).toMatch(/^No order is just for Alice/);
  await ask(crew, steve, '!resume 3');
  await expect
    .poll(() => ended(crew))
    .toEqual(['g1 cancelled', 'g4 cancelled', 'g5 met', 'g2 cancelled', 'g3 met']);
});

it('gives all of a thing, what it has of too many, or all but its kit, in the middle of a goal', async () => {
  const inventories = {
    Alice: { glass: 20, flint: 3, iron_sword: 1 },
    Bob: { glass: 12, paper: 63, bread: 2 },
  };
  // Game time is measured, and would run on during every wait for Redis.
  const crew = await startTestCrew({ ...WOOD, inventories }, { bots: 2, chat: 'quiet', queue: 'memory' });
  const steve = await joinPlayer(crew);
  await ask(crew, steve, '!goal 64 oak logs');
  const glass = await order(crew, steve, '!give glass');
  expect([glass.status, held(crew, 'Steve').glass]).toEqual(['met', 32]);
  expect(glass.gameSeconds).toBeLessThan(30);
  await order(crew, steve, '!give 64 paper');
  expect(held(crew, 'Steve').paper).toBe(63);
  expect(steve.texts().join(' ')).toContain('We are short of 1 paper.');
  await order(crew, steve, '!give all');
  expect(held(crew, 'Steve').flint).toBe(3);
  expect(held(crew, 'Alice', 'Bob')).toMatchObject({ iron_sword: 1, bread: 2 });
  expect(ended(crew)).toEqual(['g2 met', 'g3 met', 'g4 met']);
});

it('keeps the logs of a player who logs out from the furnace, and hands them over on their return', async () => {
  const inventories = { Alice: { oak_log: 10, furnace: 1, sand: 2 } };
  const crew = await startTestCrew({ ...WOOD, inventories }, { bots: 1 });
  const [steve, alex] = [await joinPlayer(crew), await joinPlayer(crew, 'Alex')];
  await ask(crew, steve, '!goal 16 oak logs');
  steve.bot.quit();
  await crew.result('g1');
  expect(await order(crew, alex, '!goal 2 glass')).toMatchObject({ status: 'met' });
  // The greeting may come before the chunks, which `joinPlayer` waits for before it listens.
  const heard: string[] = [];
  mineflayer
    .createBot({ ...crew.server, username: 'Steve', version: PRACTICE_VERSION, auth: 'offline' })
    .on('messagestr', (line) => void heard.push(line));
  await expect.poll(() => heard.join(' ')).toMatch(/kept 16 oak logs for you|We have your 16 oak logs/);
  await expect.poll(() => held(crew, 'Steve').oak_log).toBe(16);
});

it('acknowledges a loan, and uses it for nobody else until it is donated', async () => {
  const inventories = { Steve: { iron_ingot: 8, diamond: 3, iron_pickaxe: 1 }, Alice: { crafting_table: 1 } };
  const crew = await startTestCrew({ inventories }, { bots: 1 });
  const [steve, alex] = [await joinPlayer(crew), await joinPlayer(crew, 'Alex')];
  const alice = crew.practice!.positionOf('Alice');
  crew.practice?.teleport('Alex', { ...alice, x: alice.x - 9 });
  crew.practice?.teleport('Steve', { ...alice, x: alice.x + 3 });
  await expect.poll(() => steve.bot.entity.position.x).toBe(alice.x + 3);
  await steve.bot.look(Math.PI / 2, 0, true);
  await steve.bot.waitForTicks(3);
  for (const stack of steve.bot.inventory.items()) await steve.bot.tossStack(stack);
  await expect
    .poll(() =>
      steve
        .texts()
        .filter((text) => text.startsWith('Thanks, Steve'))
        .join(' '),
    )
    .toMatch(/(?=.*8 iron ingots)(?=.*3 diamonds)(?=.*iron pickaxe)/);

  expect(await ask(crew, alex, '!give diamonds')).toMatch(/^We are short of diamond/);
  expect(await ask(crew, alex, '!plan iron chestplate')).toMatch(/we would look for/);
  expect(await ask(crew, steve, '!plan iron chestplate')).not.toMatch(/we would look for/);
  await ask(crew, steve, '!donate iron');
  expect(await order(crew, alex, '!an iron chestplate')).toMatchObject({ status: 'met' });
  await ask(crew, alex, '!give all', undefined, /^(On it|We have nothing)/);
  await order(crew, steve, '!give back');
  expect(held(crew, 'Steve')).toEqual({ diamond: 3, iron_pickaxe: 1 });
});

it('has one bot follow or stay while the rest work, brings the free ones, and says what went wrong', async () => {
  const crew = await startTestCrew(
    { ...WOOD, terrain: { kind: 'flat', size: 6 } },
    { bots: 3, chat: 'quiet' },
  );
  const steve = await joinPlayer(crew);
  expect(await ask(crew, steve, 'Charlie, 2000 dirt')).toMatch(/^On it: 2000 dirt for Steve \(Charlie\)/);
  await expect.poll(() => held(crew, 'Charlie').dirt).toBeGreaterThan(0);
  crew.practice?.teleport('Steve', { x: 20.5, y: 64, z: 20.5 });
  expect(await order(crew, steve, '!come')).toMatchObject({ status: 'met' });
  expect(steve.texts().join(' ')).toContain('come to Steve (Alice and Bob)');
  expect(Math.max(away(crew, 'Alice', 'Steve'), away(crew, 'Bob', 'Steve'))).toBeLessThan(4);

  await ask(crew, steve, 'Alice and Bob, follow me', undefined, /^On it/);
  await ask(crew, steve, 'bob stay');
  crew.practice?.teleport('Steve', { x: 20.5, y: 64, z: -5.5 });
  await expect.poll(() => away(crew, 'Alice', 'Steve')).toBeLessThan(4);
  expect(away(crew, 'Bob', 'Steve')).toBeGreaterThan(20);
  expect(await ask(crew, steve, '!queue')).toMatch(
    /Standing: \(4\) stay, .*Bob; \(5\) follow Steve, .*Alice\.$/,
  );
  expect(await ask(crew, steve, 'Alice, stop')).toMatch(/^Alice stopped/);

  expect(await order(crew, steve, 'Alice, go home')).toMatchObject({ status: 'failed' });
  expect(await ask(crew, steve, '!status', undefined, /^Working/)).toMatch(
    /order 1, from Steve, given to Charlie, [1-9]\d* of 2000 done.*Alice: free, at \d+, 64, -?\d+\..*Last trouble, \d+ s ago: We have no home yet/,
  );
});

it('says at most six lines for a bookshelf, and whispers them all if it was asked in a whisper', async () => {
  const ranch = {
    ...WOOD,
    ponds: [{ at: [14, 0], radius: 3, cane: 12 }],
    animals: [{ type: 'cow', at: [0, 18], count: 10, radius: 5 }],
  };
  const crew = await startTestCrew(ranch, { bots: 3 });
  const [steve, alex] = [await joinPlayer(crew), await joinPlayer(crew, 'Alex')];
  const end = nextEvent(crew, ({ type }) => type === 'goal-ended');
  expect(await ask(crew, steve, 'a bookshlef please', 'Bob')).toMatch(
    /^I took "bookshlef" for bookshelf\. On it/,
  );
  await end;
  await expect.poll(steve.texts).toContain('Done: Steve, you have your 1 bookshelf.');
  expect(steve.heard.length).toBeLessThanOrEqual(6);
  expect(steve.heard.filter(({ whisper }) => !whisper)).toEqual([]);
  expect(alex.heard).toEqual([]);
});
