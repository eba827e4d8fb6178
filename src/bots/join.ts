import { setTimeout as sleep } from 'node:timers/promises';
import protocol from 'minecraft-protocol';
import mineflayer, { type Bot, type BotOptions } from 'mineflayer';
import type { Clock } from '../domain/clock.js';
import { InputError, ServiceError } from '../domain/errors.js';
import { parseJson } from '../domain/json.js';
import { describeUnsupported, supportsVersion } from '../rules/rules-for.js';
import { makePrivate, rejectWrongAccount } from './account.js';
import { clockedPhysics, lightenPhysics } from './physics.js';
import { PROTOCOL_PLUGINS } from './protocol/plugins.js';
import { PING_VERSION, releaseOf } from './protocol/release.js';
import { Terrain } from './terrain/terrain.js';

export interface ServerAddress {
  readonly host: string;
  readonly port: number;
  /** Asked of the server when absent. */
  readonly version?: string;
  readonly auth: 'offline' | 'microsoft';
  /** Where the tokens of Microsoft accounts are kept. */
  readonly tokenFolder: string;
  /** Players whose accounts no bot may use. */
  readonly owners?: readonly string[];
}

/** Why a bot is out of the game. `final` when coming back would be refused, or rude. */
export class Departure extends ServiceError {
  constructor(
    message: string,
    readonly final = false,
  ) {
    super(message);
  }
}

/** Refused for connecting too soon after the last connection from this address. */
export class Throttled extends Departure {}

const PING_MS = 8000;
const LOGIN_MS = 30_000;
const CHUNKS_MS = 10_000;
/** The first chunks have all come when none has for this long, in game time and by the wall clock. */
const QUIET = { ticks: 6, ms: 60 };

const THROTTLED = /connection throttled|(logging in|connecting) too (fast|quickly)/i;
const REFUSALS: readonly (readonly [RegExp, string])[] = [
  [/white-?list/i, "is not on the server's whitelist"],
  [/\bbanned|\.banned/i, 'is banned from the server'],
  [/server_full|server is full/i, 'cannot join because the server is full'],
  [
    /duplicate_login|another location|already (connected|online)|name_taken/i,
    'is logged in from somewhere else',
  ],
  [
    /unverified_username|verify username|not authenticated/i,
    'needs a Microsoft account on this server (--auth microsoft)',
  ],
  [/outdated|incompatible/i, "does not speak the server's version (leave out --mc-version to detect it)"],
];

/** The words of a chat component, as JSON text or as NBT. */
function wordsOf(component: unknown): string {
  if (typeof component === 'string') {
    const parsed = /^[{["]/.test(component) ? parseJson(component) : undefined;
    return parsed === undefined ? component : wordsOf(parsed);
  }
  if (typeof component !== 'object' || component === null) return '';
  if (Array.isArray(component)) return component.map(wordsOf).join('');
  const { value, text, translate, extra } = component as Record<string, unknown>;
  return [value, text, translate, extra].map(wordsOf).join('');
}

function kickOf(name: string, reason: unknown): Departure {
  const words = wordsOf(reason)
    .replaceAll(/§.|\p{Cc}/gu, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .slice(0, 200);
  if (THROTTLED.test(words))
    return new Throttled(`${name} was turned away by the server's connection throttle.`);
  const refusal = REFUSALS.find(([pattern]) => pattern.test(words));
  return refusal
    ? new Departure(`${name} ${refusal[1]}.`, true)
    : new Departure(`${name} was kicked: ${words || 'no reason given'}`);
}

function unreachable({ host, port }: ServerAddress, error: unknown): Departure {
  const { code, message } = error as NodeJS.ErrnoException;
  return new Departure(`No Minecraft server answers at ${host}:${port} (${code ?? message}).`);
}

/** An outage may pass. A code that nobody entered is not asked for again. */
function signInFailure(name: string, { message }: Error): Departure {
  const unanswered = /timed out/.test(message);
  const cause = unanswered
    ? 'the code was not entered in time'
    : message === 'fetch failed'
      ? "Microsoft's servers cannot be reached"
      : message.replace(/\.$/, '');
  return new Departure(`${name} could not sign in: ${cause}.`, unanswered);
}

/** The release that the server speaks. Throws a `ServiceError` when it is out of reach or out of range. */
export async function versionOf(server: ServerAddress): Promise<string> {
  if (server.version !== undefined) {
    if (!supportsVersion(server.version)) throw new InputError(describeUnsupported(server.version));
    return server.version;
  }
  const { host, port } = server;
  const status = await protocol
    .ping({ host, port, version: PING_VERSION, closeTimeout: PING_MS, noPongTimeout: 500 })
    .catch((error: unknown) => {
      throw unreachable(server, error);
    });
  return releaseOf(status.version as { name: string; protocol: number });
}

export interface Joining {
  readonly bot: Bot;
  /** Resolves when the bot has spawned, and rejects if it has left before. */
  readonly spawned: Promise<Terrain>;
  readonly left: Promise<Departure>;
}

/** Waits for `turn` just before it connects, which for a Microsoft account is after signing in. */
export async function join(
  name: string,
  server: ServerAddress,
  version: string,
  clock: Clock,
  turn: () => Promise<void>,
): Promise<Joining> {
  const { host, port, auth, tokenFolder, owners = [] } = server;
  await (auth === 'microsoft' ? makePrivate(tokenFolder) : turn());
  const options: BotOptions = {
    host,
    port,
    auth,
    version,
    username: name,
    profilesFolder: tokenFolder,
    hideErrors: true,
    logErrors: false,
    plugins: { ...PROTOCOL_PLUGINS, physics: clockedPhysics(clock) },
    onMsaCode: ({ verification_uri: page, user_code: code }) =>
      process.stderr.write(`To sign ${name} in, open ${page} and enter the code ${code}.\n`),
  };
  const bot = mineflayer.createBot(options);
  // minecraft-protocol has just put its own `connect` there, and calls it once the account is signed in.
  const { connect } = options;
  async function admit(client: protocol.Client): Promise<void> {
    const wrong = await rejectWrongAccount(client, name, owners);
    if (wrong) throw new Departure(wrong, true);
    await turn();
    connect?.(client);
  }
  options.connect = (client): void =>
    void admit(client).catch((error: unknown) => client.emit('error', error as Error));
  bot.setMaxListeners(0);
  // Nothing here reads light, and Mineflayer would keep up to 100 kB of it for each chunk.
  bot._client.prependListener('map_chunk', (packet: { skyLight?: unknown }) => (packet.skyLight = undefined));

  let connected = false;
  let inGame = false;
  let timer: NodeJS.Timeout | undefined;
  const left = new Promise<Departure>((resolve) => {
    let cause: Departure | undefined;
    const leave = (departure: Departure): void => {
      clearTimeout(timer);
      resolve((cause ??= departure));
      bot._client.socket?.destroy();
    };
    bot._client.once('connect', () => {
      connected = true;
      timer = setTimeout(
        () => leave(new Departure(`The server did not let ${name} in within ${LOGIN_MS / 1000} seconds.`)),
        LOGIN_MS,
      );
    });
    bot.on('kicked', (reason) => leave(kickOf(name, reason)));
    bot.on('end', () => leave(new Departure(`${name} lost the connection to the server.`)));
    bot.on('error', (error) => {
      // In the game, an error is a packet that could not be read. If it was the socket's, `end` follows.
      if (inGame) return;
      if (error instanceof Departure) leave(error);
      else if (connected) leave(new Departure(`${name} could not log in: ${error.message}`));
      else leave('code' in error ? unreachable(server, error) : signInFailure(name, error));
    });
  });

  const terrain = new Terrain(bot);
  const spawned = new Promise<Terrain>((resolve, reject) => {
    void left.then(reject);
    bot.once('spawn', () => {
      inGame = true;
      clearTimeout(timer);
      bot._client.socket.setNoDelay(true);
      lightenPhysics(bot, terrain);
      resolve(terrain);
    });
  });
  return { bot, spawned, left };
}

/** Resolves when the bot stands in loaded terrain and no more is coming, or after a while regardless. */
export async function firstChunks(bot: Bot, terrain: Terrain, clock: Clock): Promise<void> {
  let last = { tick: clock.now(), ms: Date.now() };
  const note = (): void => void (last = { tick: clock.now(), ms: Date.now() });
  bot.on('chunkColumnLoad', note);
  for (const end = Date.now() + CHUNKS_MS; Date.now() < end && !bot._client.ended;) {
    await sleep(QUIET.ms / 2);
    const { x, z } = bot.entity.position.floored();
    const quiet = clock.now() - last.tick >= QUIET.ticks && Date.now() - last.ms >= QUIET.ms;
    if (quiet && terrain.isLoaded(x, z)) break;
  }
  bot.off('chunkColumnLoad', note);
}
