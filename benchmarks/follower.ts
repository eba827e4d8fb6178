// A player, who is a stock client with mineflayer-pathfinder, says "Alice, follow me" and walks 300 blocks over the
// game-generated terrains of MINECREW_FIXTURES, towards seeded points and without digging or building. The server's
// own positions are compared on every tick on which the player moves.
// Usage: npm run build && node dist/benchmarks/follower.js [SEEDS] [SPEED] [sprint]
import path from 'node:path';
import pathfinding from 'mineflayer-pathfinder';
import { startCrew } from '../src/app/crew.js';
import { resolveConfig } from '../src/config/config.js';
import { describePosition, distance } from '../src/domain/position.js';
import { seededRandom } from '../src/domain/random.js';
import { loadWorld } from '../src/practice/world/load-world.js';
import { scratchData } from './machine.js';
import { joinWalker } from './owner.js';

const TERRAINS = ['plains-1.21.1', 'forest-1.19.4'];
const [WALK, NEAR, SHARE] = [300, 6, 0.95];
/** The player picks another point after standing for this many ticks. */
const STUCK_TICKS = 30;
const MAX_TICKS = 12_000;

const [seeds = 4, speed = 10] = process.argv.slice(2, 4).map(Number);
const fixtures = process.env['MINECREW_FIXTURES'];
if (!fixtures) throw new Error('Set MINECREW_FIXTURES to the folder that holds terrain/.');

/** The share of the walk for which the follower was near. */
async function walk(seed: number, folder: string): Promise<number> {
  const config = resolveConfig({ world: folder, seed, speed, bots: 1, queue: 'memory', data: scratchData() });
  const crew = await startCrew(config, {
    world: { ...(await loadWorld(folder, seed)), difficulty: 'peaceful' },
  });
  const { practice, clock } = crew;
  if (!practice || !clock) throw new Error('There is no practice server.');
  const steve = await joinWalker(crew.server.port, 'Steve', clock);
  await steve.waitForChunksToLoad();
  steve.loadPlugin(pathfinding.pathfinder);
  const moves = {
    canDig: false,
    allow1by1towers: false,
    allowParkour: false,
    scafoldingBlocks: [],
    allowSprinting: process.argv[4] === 'sprint',
  };
  steve.pathfinder.setMovements(Object.assign(new pathfinding.Movements(steve), moves));
  steve.chat('Alice, follow me');
  await clock.wait(100);

  const random = seededRandom(seed);
  const start = { ...practice.positionOf('Steve') };
  const reach = folder.includes('plains') ? 24 : 60;
  let [last, walked, near, moving, still, furthest] = [start, 0, 0, 0, STUCK_TICKS, 0];
  for (let tick = 0; walked < WALK && tick < MAX_TICKS; tick++) {
    if (still++ >= STUCK_TICKS) {
      const [x = 0, z = 0] = [start.x, start.z].map((axis) => axis + reach * (2 * random() - 1));
      steve.pathfinder.setGoal(new pathfinding.goals.GoalNearXZ(x, z, 3));
      still = 0;
    }
    await clock.wait(1);
    const here = { ...practice.positionOf('Steve') };
    const step = Math.hypot(here.x - last.x, here.z - last.z);
    last = here;
    if (step < 0.02) continue;
    const gap = distance(here, practice.positionOf('Alice'));
    if (gap > NEAR && furthest <= NEAR) console.log(`  first left behind at ${describePosition(here)}`);
    [walked, moving, still, furthest] = [walked + step, moving + 1, 0, Math.max(furthest, gap)];
    near += Number(gap <= NEAR);
  }
  steve.end();
  await crew.close();
  const share = walked < WALK ? 0 : near / moving;
  console.log(
    `seed ${seed}, ${path.basename(folder)}: within ${NEAR} blocks for ${((100 * near) / moving).toFixed(1)}% of ${walked.toFixed(0)} blocks, and at most ${furthest.toFixed(1)} away`,
  );
  return share;
}

const shares: number[] = [];
for (let seed = 1; seed <= seeds; seed++)
  shares.push(await walk(seed, path.resolve(fixtures, 'terrain', TERRAINS[seed % TERRAINS.length] ?? '')));
console.log(`${shares.filter((share) => share >= SHARE).length} of ${seeds} walks reach ${100 * SHARE}%`);
process.exit(shares.every((share) => share >= SHARE) ? 0 : 1);
