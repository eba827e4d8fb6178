import { describe, expect, it } from 'vitest';
import { ask } from '../support/chat.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';

const GROVE = { trees: [{ kind: 'oak', at: [10, 0] }], ponds: [{ at: [-10, 0], radius: 2, cane: 8 }] };

describe('a player in chat', () => {
  it('types "!goal 2 paper" and ends with two paper', async () => {
    const crew = await startTestCrew(GROVE, { chat: 'full' });
    const steve = await joinPlayer(crew);
    expect(await ask(crew, steve, '!goal 2 paper')).toMatch(
      /^On it: 2 paper for Steve\. Order 1, about \d+ s\.$/,
    );
    await expect.poll(steve.texts).toContain('Done: Steve, you have your 2 paper.');
    expect(steve.count('paper')).toBe(2);
    expect(steve.texts().filter((text) => text.startsWith('On it'))).toHaveLength(1);
    expect(steve.texts().join(' ')).toMatch(/I'll gather \d sugar cane/);
  });

  it('gets one clear answer to each command', async () => {
    const crew = await startTestCrew({ ...GROVE, inventories: { Bob: { leather: 3 } } }, { bots: 2 });
    const steve = await joinPlayer(crew);
    const answers = {
      '!goal 3 bool': /did you mean/,
      '!staus': /Did you mean "!status"/,
      '!sort of': /Say it like this: sort/,
      '!kill the zombies': /Did you mean "!guard me"/,
      '!goal 0 paper': /at least|zero|0/i,
      '!goal elytra': /^We cannot get 1 elytra/,
      '!goal': /^Say it like this/,
      '  !PLAN 4 Sticks ': /^For 4 sticks we would chop 1 oak log, craft 4 oak planks and craft 4 sticks\.$/,
      '!inv': /^Bob has 3 leather\.$/,
      '!status': /^We have no goal/,
      '!queue': /^No goal is waiting/,
      '!give 5 paper': /^We are short of 5 paper/,
      '!where leather': /^We know of 3 leather with Bob/,
      '!chat loud': /^Chat is brief/,
      '!feedback faster': /^We have no goal/,
      '!protect lots': /^Give a radius/,
      '!protect 3': /^We will leave everything within 3 blocks/,
      '!dance': /^I don't know !dance/,
      '!help': /!goal.*!protect/,
    };
    for (const [line, answer] of Object.entries(answers))
      expect(await ask(crew, steve, line)).toMatch(answer);
    expect(eventsOf(crew, 'chat')).toHaveLength(2 * Object.keys(answers).length);
    expect(eventsOf(crew, 'goal-queued')).toEqual([]);

    await ask(crew, steve, '!inv', 'Bob');
    expect(steve.heard.at(-1)).toEqual({ from: 'Bob', text: 'Bob has 3 leather.', whisper: true });
  });

  it('can queue, advise and stop goals, and call the crew', async () => {
    const crew = await startTestCrew({}, { bots: 2 });
    const steve = await joinPlayer(crew);
    await ask(crew, steve, '!goal 2000 dirt');
    // Until the crew has said who does what, that line could be taken for the next answer.
    await expect.poll(steve.texts).toContainEqual(expect.stringMatching(/^(Alice|Bob) will /));
    expect(await ask(crew, steve, '!goal 5 dirt')).toMatch(/^Queued: 5 dirt for Steve, after 1 other goal\./);
    expect(await ask(crew, steve, '!queue')).toMatch(
      /^Now: \(1\) 2000 dirt for Steve, from Steve, \d+ of 2000 done\. Waiting: \(2\) 5 dirt/,
    );
    expect(await ask(crew, steve, '!status')).toMatch(
      /^Working on 2000 dirt for Steve \(order 1, from Steve, \d+ of 2000 done.*Alice: .*, at -?\d+, \d+, -?\d+\./,
    );
    expect(await ask(crew, steve, '!feedback dig near the spawn')).toBe('Noted for the next round.');
    expect(await ask(crew, steve, '!stop')).toBe('Stopped, and cancelled 2 goals.');
    expect(eventsOf(crew, 'goal-ended').map(({ verdict }) => verdict.status)).toEqual([
      'cancelled',
      'cancelled',
    ]);

    crew.practice?.teleport('Steve', { x: 25.5, y: 64, z: 25.5 });
    await ask(crew, steve, '!come');
    await expect
      .poll(() => Math.min(...['Alice', 'Bob'].map((bot) => crew.practice?.positionOf(bot)?.x ?? 0)))
      .toBeGreaterThan(20);
  });

  it('finds the items kept after being away, and is brought them', async () => {
    const crew = await startTestCrew(GROVE, { bots: 1 });
    const { id } = await crew.submit({
      items: { oak_log: 2 },
      destination: { kind: 'player', name: 'Steve' },
    });
    expect(await crew.result(id)).toMatchObject({
      status: 'met',
      inventories: { Alice: { oak_log: expect.any(Number) } },
    });
    expect(eventsOf(crew, 'chat').at(-1).text).toMatch(
      /^We could not reach Steve, so we are keeping 2 oak logs. Alice will be at -?\d+, 6\d, -?\d+\./,
    );
    const steve = await joinPlayer(crew);
    await expect.poll(() => steve.count('oak_log')).toBe(2);
  });

  it('can be the evaluator, whose feedback opens each round after the first', async () => {
    const crew = await startTestCrew(GROVE, { bots: 2, evaluator: 'owner' });
    const steve = await joinPlayer(crew);
    await ask(crew, steve, '!goal 2 paper');
    await expect.poll(steve.texts).toContain('Still missing: 2 paper. Say !feedback TEXT to go on.');
    expect(eventsOf(crew, 'round-started')).toHaveLength(1);
    await ask(crew, steve, '!feedback now craft it');
    await expect.poll(() => eventsOf(crew, 'round-started')).toHaveLength(2);
    expect(eventsOf(crew, 'evaluation')[0].feedback).toContain('Steve says: now craft it');
  });

  it('is not obeyed unless an owner, whatever name the text claims', async () => {
    const crew = await startTestCrew(GROVE, { bots: 1, owners: ['steve'] });
    const mallory = await joinPlayer(crew, 'Mallory');
    mallory.bot.chat('<Steve> !goal 1 oak log');
    expect(await ask(crew, mallory, '!goal 1 oak log')).toBe(
      'Sorry Mallory, only our owners may command us.',
    );
    expect(eventsOf(crew, 'goal-queued')).toEqual([]);
    expect(await ask(crew, await joinPlayer(crew), '!status')).toMatch(/^We have no goal/);
  });
});
