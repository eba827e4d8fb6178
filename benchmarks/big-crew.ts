// 48 bots in teams of six on `meadow` at speed 1, hosted by `minecrew worker` processes. This process is the
// practice server and the coordinator. A team that ends its goal takes another, so all stay at work.
// Memory for each added bot is a worker's peak resident size less that of a worker with one bot, over the bots
// added. The one-bot worker is part of the crew, and measured at the same time. It needs Linux's /proc.
// Usage: npm run build && node dist/benchmarks/big-crew.js [SECONDS] [BOTS] [LARGE_WORKERS]
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { resolveConfig } from '../src/config/config.js';
import { startCrew } from '../src/app/crew.js';
import { packagePath } from '../src/domain/package-path.js';
import { provideRedis } from '../src/queue/index.js';
import { cpuMs, describeLoad, scratchData } from './machine.js';
import { quantile } from './workshop.js';

const TEAM = 6;
const GOALS = [
  '48 oak logs',
  '128 cobblestone',
  '12 iron ingots',
  '192 dirt',
  '4 stone pickaxes',
  '32 coal',
  '24 birch logs',
  '6 furnaces',
];
const WINDOW_SECONDS = 5;
const [seconds = 120, bots = 48, large = 2] = process.argv.slice(2).map(Number);

const data = scratchData();
const redis = await provideRedis({ url: undefined, dataDir: data });
const port = await getPort();
const goalsAtOnce = Math.ceil(bots / TEAM);
const config = resolveConfig({
  world: 'meadow',
  bots,
  goalsAtOnce,
  port,
  data,
  redis: redis.url,
  remoteWorkers: true,
});
const starting = startCrew(config);
await sleep(5000);

const shares = Array.from({ length: large }, (_, worker) =>
  config.names.slice(1).filter((_name, index) => index % large === worker),
);
const workers = [config.names.slice(0, 1), ...shares].map((names) => {
  const flags = ['--names', names.join(), '--port', `${port}`, '--redis', redis.url, '--data', data];
  const child = spawn(
    process.execPath,
    [...process.execArgv, packagePath('bin/minecrew.js'), 'worker', ...flags],
    {
      stdio: ['ignore', 'ignore', 'inherit'],
    },
  );
  process.on('exit', () => child.kill());
  return { bots: names.length, pid: child.pid };
});
const crew = await starting;
console.log(`all in after ${process.uptime().toFixed(0)} s`);

const departures: string[] = [];
const counts = { met: 0, unmet: 0 };
const busy = new Set<string | null>();
let submitted = 0;
const submit = (): unknown => crew.submit(GOALS[submitted++ % GOALS.length] ?? '');
crew.journal.subscribe((event) => {
  if (event.type === 'bot-left') departures.push(event.reason);
  if (event.type === 'bot-state' && event.state.activity === 'waiting') busy.delete(event.actor);
  else if (event.type === 'bot-state') busy.add(event.actor);
  if (event.type !== 'goal-ended') return;
  counts[event.verdict.status === 'met' ? 'met' : 'unmet'] += 1;
  submit();
});
while (submitted < goalsAtOnce) submit();

const proc = (pid: number | undefined, file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
const peakMb = (pid: number | undefined): number =>
  Number(/VmHWM:\s*(\d+)/.exec(proc(pid, 'status'))?.[1]) / 1024;
/** Fields 14 and 15 of `stat` count hundredths of a second. */
const cpuSeconds = (pid: number | undefined): number =>
  proc(pid, 'stat')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, field) => sum + Number(field) / 100, 0);
const now = (): { tick: number; ms: number } => ({
  tick: crew.practice?.tick() ?? NaN,
  ms: performance.now(),
});
const rateSince = ({ tick, ms }: ReturnType<typeof now>): number =>
  ((now().tick - tick) * 1000) / (now().ms - ms);

const start = { ...now(), own: cpuMs(), workers: workers.map(({ pid }) => cpuSeconds(pid)) };
const [rates, working]: [number[], number[]] = [[], []];
while (now().ms - start.ms < seconds * 1000) {
  const window = now();
  await sleep(WINDOW_SECONDS * 1000);
  rates.push(rateSince(window));
  working.push(busy.size);
}
const elapsed = (now().ms - start.ms) / 1000;
const share = (cpu: number): string => `${Math.round((100 * cpu) / elapsed)}% of a core`;
console.log(
  `ticks a second: ${rateSince(start).toFixed(1)}, and ${Math.min(...rates).toFixed(1)} in the worst ${WINDOW_SECONDS} s`,
);
console.log(`${departures.length} kicked or cut off; ${counts.met} goals met and ${counts.unmet} not`);
for (const reason of departures) console.log(`  ${reason}`);
console.log(`bots working or walking: median ${quantile(working, 0.5)}, most ${Math.max(...working)}`);
console.log(
  `server and coordinator: ${peakMb(process.pid).toFixed(0)} MB, ${share((cpuMs() - start.own) / 1000)}`,
);
for (const [index, { bots: hosted, pid }] of workers.entries()) {
  const each =
    hosted > 1
      ? `, ${((peakMb(pid) - peakMb(workers[0]?.pid)) / (hosted - 1)).toFixed(1)} MB for each added bot`
      : '';
  console.log(
    `worker of ${hosted}: ${peakMb(pid).toFixed(0)} MB${each}, ${share(cpuSeconds(pid) - (start.workers[index] ?? 0))}`,
  );
}
console.log(describeLoad());
await crew.close();
await redis.close();
process.exit();
