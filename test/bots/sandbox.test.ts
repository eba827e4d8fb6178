import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Machine } from '../../src/bots/sandbox/machine.js';
import { scriptSkill } from '../../src/bots/sandbox/script-skill.js';
import { SKILLS } from '../../skills/index.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startOuting, type Outing } from '../support/bots.js';

let outing: Outing;

beforeAll(async () => {
  // Otherwise the first script loads the sandbox within its deadline, which is 1.5 real seconds at this speed.
  await import('../../src/bots/sandbox/run-script.js');
  await Machine.create(() => '');
  const world = buildWorld({ viewDistance: 3, inventories: { Alice: { cobblestone: 9, oak_log: 64 } } }, 1);
  outing = await startOuting(world, { skills: [scriptSkill(SKILLS)] });
});
afterAll(() => outing.stop());

function runCode(code, effect = { kind: 'gain', of: 'diamond' }, count = 1, id?): Promise<any> {
  return outing.run('Alice', { skill: 'script', count, script: { name: 'trial', effect, code } } as any, id);
}

const run = (source, ...rest: [any?, number?, string?]) =>
  runCode(`async function run(body, order) {\n${source}\n}`, ...rest);

async function expectToCarryOn() {
  const craft = `await body.craft('oak_planks', 4, null, null);`;
  expect(await run(craft, { kind: 'gain', of: 'oak_planks' }, 4)).toEqual({ ok: true });
}

describe('a script is judged by its effect', () => {
  test('in the inventory', async () => {
    const source = `return body.perform({ skill: 'mine', item: 'dirt', count: order.count });`;
    expect(await run(source, { kind: 'gain', of: 'dirt' }, 2)).toEqual({ ok: true });
  });

  test('in the world', async () => {
    const build = `for (let i = 0; i < 3; i++) await body.place('cobblestone', { x: 8, y: 64, z: 6 + i });`;
    expect(await run(build, { kind: 'build', of: 'cobblestone' }, 3)).toEqual({ ok: true });
    expect((await run(build, { kind: 'build', of: 'cobblestone' }, 3)).detail).toMatch(/built 0 of 3/);
    const clear = `await body.dig({ x: 8, y: 64, z: 7 });`;
    expect(await run(clear, { kind: 'clear', of: 'cobblestone' })).toEqual({ ok: true });
  });

  test('and not by its word', async () => {
    const outcome = await run(`body.count = () => 64; console.log('at', { x: 1 }); return { ok: true };`);
    expect(outcome.detail).toBe('the script ended; I gained 0 of 1 diamond; it printed "at {"x":1}"');
  });
});

describe('the bot carries on after a script that', () => {
  test.each([
    ['loops', `for (;;) {}`, /too long/],
    ['catches whatever stops its loop', `for (;;) try { for (;;) {} } catch {}`, /too long/],
    ['loops on promises', `for (;;) await null;`, /too long/],
    ['loops on looks', `for (;;) try { body.findBlocks(['stone'], 256); } catch {}`, /too long/],
    ['loops inside one built-in call', `Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);`, /too long/],
    ['backtracks in a pattern', `/(a+)+b/.test('a'.repeat(60));`, /too long/],
    ['allocates without end', `const all = []; for (;;) all.push(new ArrayBuffer(1e6));`, /out of memory/],
    [
      'fills the last of its memory',
      `let all; try { for (;;) all = [all, new ArrayBuffer(1e5)]; } catch {} for (;;) all = { all };`,
      /out of memory/,
    ],
    ['recurses', `const down = () => down() + 1; down();`, /stack/],
    ['reaches for process', `process.exit(1);`, /'process' is not defined at line 2/],
    ['reaches for it by a constructor', `body.count.constructor('return process')();`, /'process' is not/],
    ['imports a module', `await import('node:fs');`, /could not load module/],
    [
      'passes nonsense',
      `await body.dig({ x: 1, y: NaN, z: 1 });`,
      /dig\(position, item\) got a bad position.y/,
    ],
    ['passes too much', `body.count('x'.repeat(1e6));`, /too much data/],
    ['waits for ever', `await new Promise(() => {});`, /will never come/],
    ['garbles its messages', `Object.prototype.toJSON = () => 1; await body.wait(1);`, /tampered/],
    ['does not parse', `const = 1;`, /SyntaxError.* at line 2/],
  ])('%s', async (_name, source, detail) => {
    expect(await run(source)).toMatchObject({ reason: 'crashed', detail: expect.stringMatching(detail) });
    await expectToCarryOn();
  });

  test('loops on instant actions, until it is cancelled', async () => {
    const running = run(`for (;;) await body.equip(null).catch(() => {});`, undefined, 1, 'endless');
    await outing.clock.wait(60);
    outing.link.notify('Alice', { type: 'cancel', job: 'endless' });
    expect(await running).toMatchObject({ reason: 'cancelled' });
    await expectToCarryOn();
  });

  test('waits past its deadline', async () => {
    const speed = outing.clock.speed;
    outing.clock.speed = 1000;
    expect(await run(`for (;;) await body.wait(100);`)).toMatchObject({ reason: 'timed-out' });
    outing.clock.speed = speed;
    await expectToCarryOn();
  });

  test('attacks a player', async () => {
    await outing.join('Steve');
    const outcome = await run(`
      while (!body.sees(['Steve'])) await body.wait(1);
      for (;;) await body.kill(body.findEntities('player', ['Steve'])[0].id);`);
    expect(outcome.reason).toBe('refused-by-guard');
    expect(outing.link.of('offence').map(({ outcome }) => outcome)).toEqual(['blocked']);
    expect(outing.server.record.hurt).toEqual([]);
    await expectToCarryOn();
  });
});

test('a script finds nothing of the host, or of an earlier script', async () => {
  await run(`globalThis.left = 1;`);
  const names = ['process', 'require', 'fetch', 'setTimeout', 'std', 'os', 'WebAssembly', 'left', 'Math'];
  const outcome = await run(`console.log(${JSON.stringify(names)}.filter((name) => name in globalThis));`);
  expect(outcome.detail).toContain('printed "["Math"]"');
});
