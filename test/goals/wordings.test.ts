import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/chat/commands.js';
import { readLine } from '../../src/chat/read-line.js';
import { InputError } from '../../src/domain/errors.js';
import { describeStock } from '../../src/domain/stock.js';
import { readAmounts } from '../../src/goals/item-list.js';
import { offlineScene, readOrder } from '../../src/goals/read-order.js';
import { EXAMPLE_ORDERS } from '../../src/goals/wordings.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { ask } from '../support/chat.js';
import { joinPlayer, startTestCrew } from '../support/crew.js';

const { unreadable, ...table } = parse(readFileSync(new URL('wordings.yaml', import.meta.url), 'utf8'));
const BOTS = ['Alice', 'Bob', 'Charlie'];
const rules = rulesFor();

/** What a line means if it is a command. */
function commandOf(text) {
  const { command, words = '' } = readLine(text, true, { bots: BOTS, commands: Object.keys(COMMANDS) }) ?? {};
  if (command === 'goal') return null;
  const argument = words.replace('everything', 'all');
  const namesItems = command === 'where' || (command === 'give' && argument !== 'all');
  if (!namesItems) return command && [command, argument];
  return [command, readAmounts(words, { rules, speaker: null, doubt() {} })];
}

it('reads 95% of the wordings that a player whispers rightly, and none as another order', async () => {
  const crew = await startTestCrew(
    { spawn: [10, 10], containers: [{ at: [12, 10], items: {} }] },
    { bots: 3 },
  );
  const steve = await joinPlayer(crew);
  await joinPlayer(crew, 'Alex');
  crew.practice?.teleport('Steve', { x: 10.5, y: 64, z: 10.5 });
  crew.pause();
  const effects: any[] = [];
  crew.journal.subscribe((event) => {
    if (event.type === 'goal-queued') effects.push({ ...event.spec, id: null, text: null });
    if (/^goal-(cancelled|moved|paused)/.test(event.type)) effects.push(event.type);
  });
  async function effectOf(line) {
    effects.length = 0;
    const isSmallTalk = !readLine(line, true, { bots: BOTS, commands: [] });
    if (!isSmallTalk) await ask(crew, steve, line, 'Alice');
    return JSON.stringify(effects);
  }

  await crew.submit('1 dirt');
  for (const line of unreadable) expect([line, await effectOf(line)]).toEqual([line, '[]']);

  const [unread, misread, meanings]: string[][] = [[], [], []];
  let total = 0;
  for (const [key, lines] of Object.entries<string[]>(table)) {
    const meaningOf = async (line) => {
      await crew.stop();
      return commandOf(line) ? JSON.stringify(commandOf(line)) : effectOf(line);
    };
    const meant = await meaningOf(key);
    expect([key, meant]).not.toEqual([key, '[]']);
    meanings.push(meant);
    for (const line of lines) {
      const meaning = await meaningOf(line);
      total += 1;
      if (meaning !== meant) (meaning === '[]' ? unread : misread).push(`${line}: ${meaning}`);
    }
  }
  console.log(`${total - unread.length - misread.length} of ${total} wordings read rightly.`, unread);
  expect(new Set(meanings).size).toBe(meanings.length);
  expect(misread).toEqual([]);
  expect(total).toBeGreaterThanOrEqual(150);
  expect(unread.length / total).toBeLessThanOrEqual(0.05);
}, 600_000);

it.each([
  ['im going caving, guard me', 'im going caving'],
  ['24 oak fences for the sheep pen', 'for the sheep pen'],
])('says what it ignores of "%s" in chat, and refuses it elsewhere', (text, aside) => {
  const scene = offlineScene(rules);
  expect(readOrder(text, { ...scene, speaker: 'Steve' }).doubts).toEqual([`I ignored "${aside}".`]);
  expect(() => readOrder(text, scene)).toThrow(InputError);
});

it.each([
  [
    '64 logs',
    {
      items: {},
      families: [{ count: 64, label: 'logs', anyOf: expect.arrayContaining(['oak_log', 'birch_log']) }],
    },
  ],
  [
    'stone tools',
    { items: { stone_pickaxe: 1, stone_axe: 1, stone_shovel: 1, stone_sword: 1, stone_hoe: 1 } },
  ],
  ['torches', { items: { torch: 1 } }],
  [
    '3 dirt into chest at 1 64 -2',
    { items: { dirt: 3 }, destination: { kind: 'chest', at: { x: 1, y: 64, z: -2 } } },
  ],
  [
    'keep 3 dirt in chest at 1 64 -2',
    { items: { dirt: 3 }, objective: { kind: 'stock', at: { x: 1, y: 64, z: -2 } } },
  ],
  [
    'keep farming at 1 64 2 radius 4',
    { objective: { kind: 'farm', keep: true, radius: 4, at: { x: 1, y: 64, z: 2 } } },
  ],
  ['@Bob !goal 8 torches', { bots: ['Bob'], items: { torch: 8 } }],
  ['Bob, follow Steve', { bots: ['Bob'], objective: { kind: 'follow', player: 'Steve' } }],
])('reads "%s" outside chat', (text, order) => {
  expect(readOrder(text, offlineScene(rules, BOTS)).order).toMatchObject(order);
});

it.each(EXAMPLE_ORDERS)('reads the example "%s"', (text) => {
  expect(readOrder(text, offlineScene(rules)).doubts).toEqual([]);
});

it('takes no item of the game for another order', () => {
  const scene = { ...offlineScene(rules, BOTS), speaker: 'Steve' };
  for (const item of rules.items) {
    for (const text of [describeStock({ [item]: 2 }), `${item}=2`])
      expect([text, readOrder(text, scene).order.items]).toEqual([text, { [item]: 2 }]);
  }
});
