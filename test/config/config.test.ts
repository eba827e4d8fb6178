import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { API_KEY, FLAGS } from '../../src/config/flags.js';
import { loadConfig } from '../../src/config/load.js';
import { settingsSchema } from '../../src/config/schema.js';
import { botSettings, resolveConfig } from '../../src/config/config.js';
import { InputError } from '../../src/domain/errors.js';
import { scratchFolder } from '../support/scratch.js';

function saved(text: string) {
  const file = path.join(scratchFolder(), 'minecrew.yaml');
  writeFileSync(file, text);
  return file;
}

const fromFlags = (flags: Record<string, string | string[]>) => loadConfig({ flags, env: {} });
const fromFile = (text: string) => loadConfig({ file: saved(text), env: {} });

test('a flag beats the environment, which beats the file', async () => {
  const config = await loadConfig({
    file: saved('redis: redis://file\nmodel: file\ntimeout: 10'),
    env: { REDIS_URL: 'redis://env', MINECREW_MODEL: 'env', OPENAI_API_KEY: 'k', MINECREW_TIMEOUT: '' },
    flags: { model: 'flag' },
  });
  expect(config).toMatchObject({ redis: 'redis://env', model: 'flag', timeout: 10, apiKey: 'k' });
});

test('every setting can be written', () => {
  const written = [...Object.values(FLAGS).flat(), API_KEY].flatMap(({ key, everyone }) => [
    key,
    everyone ?? key,
  ]);
  expect(new Set(written)).toEqual(new Set(Object.keys(settingsSchema.shape)));
});

test('the largest crew has distinct default names, and a resolved config resolves to itself', () => {
  const config = resolveConfig({ bots: 64 });
  expect(new Set(config.names).size).toBe(64);
  expect(config.names.slice(0, 3)).toEqual(['Alice', 'Bob', 'Charlie']);
  expect(resolveConfig(config)).toEqual(config);
});

test('minds, models and personas are set for all or for one bot, in any letter case', async () => {
  const config = await fromFlags({
    mind: ['bob=LLM'],
    model: ['Qwen3:8B', 'Bob=Big'],
    persona: ['CHARLIE=Bossy'],
  });
  expect(config.names.map((name) => botSettings(config, name))).toEqual([
    { mind: 'planner', model: 'Qwen3:8B', persona: 'diligent' },
    { mind: 'llm', model: 'Big', persona: 'diligent' },
    { mind: 'planner', model: 'Qwen3:8B', persona: 'bossy' },
  ]);
});

test('a file gives the same settings as people really save it', async () => {
  const clean =
    'mc-version: "1.20"\nnames: [Ann, "007"]\nowner: [Steve]\nmentor: false\npersona: { Ann: bossy }\nprotect: ["1,-2,3,4"]';
  const untidy =
    '\uFEFFmcVersion: 1.20\r\nNames: Ann, 007\r\nowners: Steve\r\nmentor: OFF\r\npersona:\r\n  - ann=Bossy\r\nmodel:\r\nprotect: { x: 1, y: -2, z: 3, radius: 4 }\r\n';
  expect(await fromFile(untidy)).toEqual(await fromFile(clean));
  expect(await fromFile(clean)).toMatchObject({
    mcVersion: '1.20',
    names: ['Ann', '007'],
    protect: [{ centre: { x: 1, y: -2, z: 3 }, radius: 4 }],
  });
  expect(await fromFile('# nothing yet\n')).toEqual(resolveConfig());
});

test("paths in a file start from the file's folder", async () => {
  const file = saved('data: state');
  expect((await loadConfig({ file, env: {} })).data).toBe(path.join(path.dirname(file), 'state'));
});

test("--world and --bots work over a file that describes one's own server", async () => {
  const file = saved('host: mc.example\nport: 25570\nauth: microsoft\nnames: Bob, Zed');
  const config = await loadConfig({ file, env: {}, flags: { world: 'meadow', bots: '3' } });
  expect(config).toMatchObject({
    host: '127.0.0.1',
    port: 0,
    auth: 'offline',
    names: ['Bob', 'Zed', 'Alice'],
  });
});

test.each([
  [{ bots: '0' }, '--bots must be a whole number from 1 to 64, not 0.'],
  [{ port: '0x50' }, '--port must be a whole number from 0 to 65535, not "0x50".'],
  [{ bots: '2', names: ['A,B,C'] }, '--bots asks for 2, but --names has 3.'],
  [{ names: ['Ann,ann'] }, 'Two bots are named ann.'],
  [{ names: ['Zoë'] }, '--names must be a Minecraft name'],
  [{ owner: ['alice'] }, 'alice is one of the bots'],
  [{ persona: ['Dave=bossy'] }, '--persona names Dave, but the crew is Alice, Bob and Charlie.'],
  [{ persona: ['shy'] }, '--persona must be diligent, bossy'],
  [
    { mind: ['gpt'] },
    '--mind must be planner, llm, a .js file or an http:// URL without a password, not "gpt".',
  ],
  [{ speed: '20' }, '--speed works only on the practice server'],
  [{ host: 'mc.example', world: 'meadow' }, 'give only one of them'],
  [{ host: 'mc.example:25565' }, 'without a port'],
  [{ guard: 'observe' }, '--observe-real-server'],
  [{ protect: ['1,2,3'] }, '--protect must be X,Y,Z,RADIUS'],
  [{ 'remote-workers': 'on' }, 'needs --redis'],
  [{ 'chat-pattern': '(' }, 'must be a regular expression'],
])('%j is refused in one sentence', async (flags, message) => {
  await expect(fromFlags(flags)).rejects.toThrow(InputError);
  await expect(fromFlags(flags)).rejects.toThrow(message);
});

test.each([
  ['bots: 2\nmax-cals: 3', 'line 2: there is no setting "max-cals" (did you mean "max-calls"?).'],
  ['bots: 2\n\ntimeout: soon', 'line 3: timeout must be a number from 1 to 604800, not "soon".'],
  ['max-calls: 1\nmaxCalls: 2', 'line 2: maxCalls is already set, as max-calls.'],
  ['bots: [1', 'not valid YAML'],
  ['just words', 'must hold settings as keys with values'],
])('the file %j is refused with its cause', async (text, message) => {
  await expect(fromFile(text)).rejects.toThrow(message);
});

test('a bad Redis URL is not repeated, because it may hold a password', async () => {
  const error = await loadConfig({ env: { REDIS_URL: 'http://:hunter2@host' } }).catch((cause) => cause);
  expect(error.message).toMatch(/^REDIS_URL must start with redis:\/\//);
  expect(error.message).not.toContain('hunter2');
});
