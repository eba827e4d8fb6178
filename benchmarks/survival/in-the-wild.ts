import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { median } from '../../src/bench/summary.js';
import type { startWorker } from '../../src/bots/worker.js';
import { TickClock } from '../../src/domain/clock.js';
import { describePosition } from '../../src/domain/position.js';
import { startPracticeServer, type PracticeServer } from '../../src/practice/practice-server.js';
import type { World } from '../../src/practice/world/world.js';
import { DAY_TICKS, NIGHTFALL } from '../../src/rules/daylight.js';
import { countDeaths, joinPlayer, PLAYER, SPEED, startOuting, worldOf, type Settings } from './outing.js';

const TERRAINS = ['plains-1.21.1', 'forest-1.19.4'];
const HERDS = ['cow', 'pig', 'sheep', 'chicken'];
/** The guard is called a minute before nightfall. */
const SUNSET = NIGHTFALL - 1200;

/** Odd seeds have the forest, and even ones the plains. */
export function wildWorld(
  seed: number,
  time: number,
  { difficulty }: Pick<Settings, 'difficulty'>,
  rules: object = {},
): Promise<World> {
  const fixtures = process.env['MINECREW_FIXTURES'];
  if (!fixtures) throw new Error('Set MINECREW_FIXTURES to the folder that holds terrain/.');
  const folder = path.resolve(fixtures, 'terrain', TERRAINS[seed % TERRAINS.length] ?? '');
  const sites = Object.fromEntries(
    HERDS.map((type) => [type, { distance: [8, 40], radius: 3, animals: [{ type, count: 5 }] }]),
  );
  return worldOf(
    { name: path.basename(folder), terrain: { kind: 'saved', folder }, difficulty, time, sites, ...rules },
    seed,
  );
}

function kills({ record }: PracticeServer): string {
  const slain = record.hurt.filter(({ killed, cause }) => killed && cause === 'player_attack');
  return `${slain.length} kills, ${record.explosions.length} explosions`;
}

export async function nightfall(settings: Settings): Promise<string> {
  let [met, deaths] = [0, 0];
  const times: number[] = [];
  for (const seed of settings.seeds) {
    const world = await wildWorld(seed, NIGHTFALL, settings);
    const { crew, server } = await startOuting(world, seed);
    const { status, reason, gameSeconds } = await crew.result((await crew.submit('1 iron pickaxe')).id);
    console.log(
      `seed ${seed}, ${world.name}: ${reason ?? status} in ${gameSeconds} game seconds; ${kills(server)}`,
    );
    met += Number(status === 'met');
    deaths += countDeaths(server, settings).length;
    times.push(gameSeconds);
    await crew.close();
  }
  return `An iron pickaxe in ${met} of ${times.length} runs, in a median of ${median(times)} game seconds, with ${deaths} deaths`;
}

/** Every morning and evening somebody takes what is in the chest, so that the order has to be met again. */
async function keepStocked(world: World, seed: number, ticks: number): Promise<PracticeServer> {
  const { crew, server, clock } = await startOuting(world, seed);
  const chest = { x: Math.floor(world.spawn.x) + 3, y: world.spawn.y + 3, z: Math.floor(world.spawn.z) };
  while (/air|grass$|fern/.test(server.blockAt({ ...chest, y: chest.y - 1 }))) chest.y -= 1;
  server.setBlock(chest, 'chest');
  await crew.submit(
    `keep 16 logs and 32 cobblestone in chest at ${describePosition(chest).replaceAll(',', '')}`,
  );
  const held: number[] = [];
  while (server.tick() < ticks) {
    await clock.wait(DAY_TICKS / 2);
    held.push(Object.values(server.contentsAt(chest)).reduce((sum, count) => sum + count, 0));
    server.emptyContainer(chest);
  }
  console.log(`    items in the chest after each half day: ${held.join(' ')}`);
  await crew.close();
  return server;
}

/** The bots of another build on this server and its clock, with no order. */
async function leaveIdle(
  world: World,
  seed: number,
  ticks: number,
  release: string,
): Promise<PracticeServer> {
  const url = pathToFileURL(path.resolve(release, 'dist/src/bots/worker.js')).href;
  const other = (await import(url)) as { startWorker: typeof startWorker };
  const clock = new TickClock(SPEED);
  const server = await startPracticeServer({ world, clock, seed, speed: SPEED });
  const names = ['Alice', 'Bob', 'Charlie'];
  const worker = await other.startWorker({
    names,
    crew: names,
    server: { host: '127.0.0.1', port: server.port, auth: 'offline', tokenFolder: '' },
    link: { host: async () => {}, report() {}, close: async () => {} },
    clock,
    policy: { mode: 'block', protect: [], allow: [] },
    skills: [],
  });
  await clock.wait(ticks);
  await worker.close();
  await server.close();
  clock.stop();
  return server;
}

export async function days(settings: Settings): Promise<string> {
  const { seeds, release } = settings;
  const ticks = settings.days * DAY_TICKS;
  let [deaths, starving] = [0, 0];
  for (const seed of seeds) {
    const world = await wildWorld(seed, 0, settings);
    const server = await (release ? leaveIdle(world, seed, ticks, release) : keepStocked(world, seed, ticks));
    console.log(`seed ${seed}, ${world.name}: ${kills(server)}`);
    deaths += countDeaths(server, settings).length;
    starving += new Set(
      server.record.hurt.filter(({ cause }) => cause === 'starve').map(({ victim }) => victim),
    ).size;
  }
  return `${seeds.length} runs of ${settings.days} days on ${settings.difficulty}: ${deaths} deaths, and ${starving} bots hurt by hunger`;
}

export async function guard(settings: Settings): Promise<string> {
  let [lived, lost] = [0, 0];
  for (const seed of settings.seeds) {
    const world = await wildWorld(seed, SUNSET, settings);
    const outing = await startOuting(world, seed);
    const { crew, server, clock } = outing;
    const player = await joinPlayer(outing);
    let alive = true;
    player.once('death', () => void (alive = false));
    await crew.submit(`guard ${PLAYER}`);
    const isOver = (): boolean => !alive || server.time() >= DAY_TICKS;
    while (!isOver()) await clock.wait(20);
    console.log(
      `seed ${seed}, ${world.name}: the player ${alive ? `has ${player.health.toFixed(0)} health` : 'died'}; ${kills(server)}`,
    );
    lived += Number(alive);
    lost += countDeaths(server, settings).filter(({ victim }) => victim !== PLAYER).length;
    await crew.close();
  }
  return `The player lived through ${lived} of ${settings.seeds.length} nights, and the bots died ${lost} times`;
}
