// One bot of ours against stock Mineflayer with mineflayer-collectblock: 32 oak logs, and 64 cobblestone, on
// `meadow` with an iron axe, pickaxe and shovel. Both play at speed 1, each trial in a process and world of its
// own, timed by the server's ticks until the server's inventory holds the items. Ours is a whole crew of one.
// Usage: npm run build && node dist/benchmarks/collectblock.js [SEEDS] [TRIALS_AT_ONCE]
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import mineflayer, { type Bot } from 'mineflayer';
import collectblock from 'mineflayer-collectblock';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { openGameServer } from '../src/app/game-server.js';
import { TICKS_PER_SECOND } from '../src/domain/clock.js';
import { countOf } from '../src/domain/stock.js';
import type { PracticeServer } from '../src/practice/practice-server.js';
import { describeLoad, scratchData } from './machine.js';
import { quantile } from './workshop.js';

const NAME = 'Alice';
const TOOLS = { iron_axe: 1, iron_pickaxe: 1, iron_shovel: 1 };
const JOBS = [
  { item: 'oak_log', block: 'oak_log', count: 32 },
  { item: 'cobblestone', block: 'stone', count: 64 },
] as const;
type Job = (typeof JOBS)[number];
const SIDES = ['collectblock', 'minecrew'] as const;
const LIMIT_SECONDS = 400;
/** The plugin can wait for a drop or try one step for ever, so it is sent to the next block when it gets nowhere. */
const STUCK_MS = { idle: 2000, walking: 6000 };

/** Game seconds from `begin` until the items are held, or the limit. */
async function time(server: PracticeServer, { item, count }: Job, begin: () => unknown): Promise<number> {
  server.give(NAME, TOOLS);
  await sleep(1000);
  const start = server.tick();
  const seconds = (): number => (server.tick() - start) / TICKS_PER_SECOND;
  begin();
  while (countOf(server.inventoryOf(NAME), item) < count && seconds() < LIMIT_SECONDS) await sleep(50);
  return seconds();
}

/** Collects the nearest block again and again, passing over any that the plugin has had a go at. */
async function collectForEver(bot: Bot, { block }: Job): Promise<never> {
  const tried = new Set<string>();
  const matching = bot.registry.blocksByName[block]?.id ?? -1;
  for (;;) {
    let position;
    // A wide search is slow, so it comes only when a narrow one finds nothing.
    for (const maxDistance of [6, 24, 96]) {
      position ??= bot
        .findBlocks({ matching, maxDistance, count: 4096 })
        .find((at) => !tried.has(String(at)));
    }
    const target = position && bot.blockAt(position);
    if (!target) throw new Error(`No ${block} is left in sight.`);
    tried.add(String(position));
    const over = new AbortController();
    await Promise.race([bot.collectBlock.collect(target).catch(() => {}), stuck(bot, over.signal)]);
    over.abort();
  }
}

async function stuck(bot: Bot, signal: AbortSignal): Promise<void> {
  let last = { position: bot.entity.position.clone(), ms: Date.now() };
  while (Date.now() - last.ms < (bot.pathfinder.goal ? STUCK_MS.walking : STUCK_MS.idle)) {
    await sleep(100);
    if (signal.aborted) return;
    const { position } = bot.entity;
    if (bot.targetDigBlock || position.distanceTo(last.position) > 2)
      last = { position: position.clone(), ms: Date.now() };
  }
  bot.pathfinder.setGoal(null);
  bot.collectBlock = new collectblock.CollectBlock(bot);
}

async function play(side: string, job: Job, seed: number): Promise<number> {
  const config = resolveConfig({ world: 'meadow', seed, names: [NAME], memory: false, data: scratchData() });
  if (side === 'minecrew') {
    const crew = await startCrew(config);
    const goal = { items: { [job.item]: job.count } };
    return time(crew.practice as PracticeServer, job, () => crew.submit(goal)).finally(() => crew.close());
  }
  const { practice, host, port } = await openGameServer(config);
  const bot = mineflayer.createBot({ host, port, username: NAME, auth: 'offline', version: '1.21.4' });
  await once(bot, 'spawn');
  bot.loadPlugin(collectblock.plugin);
  // Our bots' correction of the body's width, without which the server sets a bot back at every wall.
  Object.assign(bot.physics, { playerHalfWidth: Math.fround(0.6) / 2 });
  await sleep(8000);
  return time(practice as PracticeServer, job, () => collectForEver(bot, job));
}

async function compare(seeds: number, atOnce: number): Promise<void> {
  const trials = JOBS.flatMap(({ item }) =>
    Array.from({ length: seeds }, (_, index) =>
      SIDES.map((side) => ({ side, item, seed: index + 1, seconds: NaN })),
    ).flat(),
  );
  const waiting = trials.values();
  const lane = async (): Promise<void> => {
    for (const trial of waiting) {
      const { side, item, seed } = trial;
      const { stdout } = await promisify(execFile)(process.execPath, [
        import.meta.filename,
        side,
        item,
        `${seed}`,
      ]);
      trial.seconds = Number(stdout.trim().split('\n').at(-1));
      console.error(`${item}, seed ${seed}, ${side}: ${trial.seconds} s (${describeLoad()})`);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  for (const { item, count } of JOBS) {
    const [theirs = NaN, ours = NaN] = SIDES.map((side) => {
      const times = trials
        .filter((one) => one.side === side && one.item === item)
        .map(({ seconds }) => seconds);
      const cut = times.filter((seconds) => seconds >= LIMIT_SECONDS).length;
      console.log(
        `${count} ${item}, ${side}: median ${quantile(times, 0.5)} s of ${times.join(', ')}; ${cut} cut off`,
      );
      return quantile(times, 0.5);
    });
    console.log(`${count} ${item}: ${(theirs / ours).toFixed(2)} times as fast`);
  }
}

const [first = '5', second = '5', seed] = process.argv.slice(2);
const job = JOBS.find(({ item }) => item === second);
if (job) console.log(await play(first, job, Number(seed)));
else await compare(Number(first), Number(second));
process.exit();
