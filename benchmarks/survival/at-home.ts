import { Vec3 } from 'vec3';
import { TICKS_PER_SECOND } from '../../src/domain/clock.js';
import { distance, type Position } from '../../src/domain/position.js';
import { seededRandom } from '../../src/domain/random.js';
import type { World } from '../../src/practice/world/world.js';
import { DAY_TICKS } from '../../src/rules/daylight.js';
import { countDeaths, joinPlayer, PLAYER, startOuting, worldOf, type Settings } from './outing.js';

const SENT_FROM = 12;
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;

/** Two blocks outside the middle of each of the cabin's walls, which are found from its chest. */
function postsAround({ containers: [chest] }: World): Position[] {
  if (!chest) throw new Error('The homestead has no chest.');
  const { x, y, z } = chest.position;
  const steps = [
    [1, -2],
    [-4, 3],
    [-9, -2],
    [-4, -7],
  ] as const;
  return steps.map(([dx, dz]) => ({ x: x + dx + 0.5, y, z: z + dz + 0.5 }));
}

/** By day and with no other monster. The bot is put back, fed, before each creeper, and keeps its wounds. */
export async function creepers(settings: Settings): Promise<string> {
  const { seeds, difficulty } = settings;
  const [seed = 1] = seeds;
  const world = await worldOf({ extends: 'homestead', difficulty, spawnMonsters: false }, seed);
  const { crew, server, clock } = await startOuting(world, seed, 1);
  const [bot = ''] = server.players();
  const posts = postsAround(world);
  const random = seededRandom(seed, 'creepers');
  const isOpen = (place: Position): boolean =>
    /air|grass$/.test(server.blockAt(place)) &&
    server.blockAt({ ...place, y: place.y - 1 }) === 'grass_block' &&
    server.lightAt(place).sky === 15;
  let unfinished = 0;
  for (const run of seeds) {
    const post = posts[run % posts.length] ?? world.spawn;
    server.setTime(1000);
    server.setFood(bot, 20);
    server.teleport(bot, post);
    await clock.wait(20);
    let position = post;
    const cows = server.animals().filter(({ type }) => type === 'cow');
    // Not in the pen, and not behind the cabin, where it would see nobody.
    const isFit = (): boolean =>
      isOpen(position) &&
      cows.every((cow) => distance(cow.position, position) > 7) &&
      posts.every((other) => distance(other, position) >= SENT_FROM - 0.01);
    while (!isFit()) {
      const angle = random() * 2 * Math.PI;
      position = {
        x: post.x + SENT_FROM * Math.cos(angle),
        y: post.y + Math.floor(random() * 5) - 2,
        z: post.z + SENT_FROM * Math.sin(angle),
      };
    }
    const id = server.spawnAnimal({ type: 'creeper', position });
    const isAbout = (): boolean => server.animals().some((animal) => animal.id === id);
    for (const end = clock.now() + PATIENCE_TICKS; isAbout() && clock.now() < end;) await clock.wait(10);
    unfinished += Number(isAbout());
  }
  const { explosions } = server.record;
  const deaths = countDeaths(server, settings).length;
  await crew.close();
  const damaging = explosions.filter(({ built }) => built > 0).length;
  return `${seeds.length} creepers: ${explosions.length} exploded, ${damaging} damaged something built, ${unfinished} were still about after two minutes, and the bot died ${deaths} times`;
}

/** The crew is at work on a goal, which it must still meet. */
export async function sleep(settings: Settings): Promise<string> {
  const waits: number[] = [];
  let met = 0;
  for (const seed of settings.seeds) {
    const blocks = ['foot', 'head'].map((part, x) => ({
      at: [x + 4, 0],
      block: `red_bed[part=${part},facing=east]`,
    }));
    const world = await worldOf(
      { extends: 'meadow', difficulty: settings.difficulty, time: 12_300, blocks },
      seed,
    );
    const outing = await startOuting(world, seed);
    const { crew, server, clock } = outing;
    const player = await joinPlayer(outing);
    const goal = await crew.submit('48 oak logs');
    const foot = new Vec3(4, world.spawn.y + 6, 0);
    while (server.blockAt(foot) !== 'red_bed') foot.y -= 1;
    server.teleport(PLAYER, foot.offset(0.5, 0.6, 0.5));
    await clock.wait(Math.max(100, 12_600 - server.time()));
    const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5, insideBlock: false, worldBorderHit: false };
    player._client.write('block_place', { hand: 0, location: foot, direction: 1, ...cursor, sequence: 0 });
    const start = clock.now();
    while (server.time() < DAY_TICKS && clock.now() - start < PATIENCE_TICKS) await clock.wait(1);
    waits.push((clock.now() - start) / TICKS_PER_SECOND);
    met += Number((await crew.result(goal.id)).status === 'met');
    await crew.close();
  }
  return `The morning came after ${waits.join(', ')} game seconds, and the goal in hand was met in ${met} of ${waits.length} runs`;
}
