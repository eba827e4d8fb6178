import type { Bot } from 'mineflayer';
import { SKILLS } from '../skills/index.js';
import { startWorker } from '../src/bots/worker.js';
import { TickClock } from '../src/domain/clock.js';
import type { HostedBot, Report } from '../src/domain/link.js';
import type { Position } from '../src/domain/position.js';
import { pool, type Stock } from '../src/domain/stock.js';
import type { Order, Outcome } from '../src/domain/task.js';
import { startPracticeServer, type PracticeServer } from '../src/practice/practice-server.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import type { ScenarioInput } from '../src/practice/world/scenario.js';

/** A crew's bot that takes its orders directly, with no coordinator or queue between. */
export interface Hand {
  readonly name: string;
  run(order: Order): Promise<Outcome>;
  cancel(): void;
  /** By the server's account. */
  holds(): Stock;
  /** By the bot's own account. */
  believes(): Stock;
  reports<Type extends Report['type']>(type: Type): Extract<Report, { type: Type }>[];
  client(): Bot;
}

export interface Workshop {
  readonly clock: TickClock;
  readonly server: PracticeServer;
  /** A new bot with these items, at this place or at the spawn. */
  hire(stock: Stock, at?: Position): Promise<Hand>;
  /** Disconnects every bot. */
  dismiss(): Promise<void>;
  stop(): Promise<void>;
}

const CREW = Array.from({ length: 60 }, (_, index) => `Bot${index + 1}`);
const ARRIVAL_TICKS = 10;

export async function openWorkshop(
  scenario: ScenarioInput,
  { speed = 40, seed = 1, latencyMs = 0 } = {},
): Promise<Workshop> {
  const clock = new TickClock(speed);
  const world = buildWorld(scenario, seed);
  const server = await startPracticeServer({ world, clock, seed, speed, latencyMs });
  const skills = SKILLS;
  const workers: { close(): Promise<void> }[] = [];
  let hired = 0;

  async function hire(stock: Stock, at?: Position): Promise<Hand> {
    const name = CREW[hired++] ?? '';
    const reports: Report[] = [];
    const waiting = new Map<string, (outcome: Outcome) => void>();
    let hosted: HostedBot | undefined;
    let jobs = 0;
    const worker = await startWorker({
      names: [name],
      crew: CREW,
      server: { host: '127.0.0.1', port: server.port, version: '1.21.4', auth: 'offline', tokenFolder: '' },
      skills,
      clock,
      policy: { mode: 'block', protect: [], allow: [...world.allow] },
      link: {
        host: async (bot) => void (hosted = bot),
        close: async () => undefined,
        report(report) {
          if (report.type !== 'status') reports.push(report);
          if (report.type === 'finished') waiting.get(report.job)?.(report.outcome);
        },
      },
    });
    workers.push(worker);
    server.give(name, stock);
    if (at) server.teleport(name, at);
    await clock.wait(ARRIVAL_TICKS);

    const client = (): Bot => {
      const bot = worker.botNamed(name);
      if (!bot) throw new Error(`${name} has left the server`);
      return bot;
    };
    return {
      name,
      client,
      run: (order) =>
        new Promise((resolve) => {
          const id = `${name}-${++jobs}`;
          waiting.set(id, resolve);
          void hosted?.run({ id, bot: name, order });
        }),
      cancel: () => hosted?.heed({ type: 'cancel', job: `${name}-${jobs}` }),
      holds: () => server.inventoryOf(name),
      believes: () =>
        pool(
          client()
            .inventory.items()
            .map((stack) => ({ [stack.name]: stack.count })),
        ),
      reports: <Type extends Report['type']>(type: Type) =>
        reports.filter((report): report is Extract<Report, { type: Type }> => report.type === type),
    };
  }

  async function dismiss(): Promise<void> {
    await Promise.all(workers.splice(0).map((one) => one.close()));
  }

  return {
    clock,
    server,
    hire,
    dismiss,
    async stop() {
      await dismiss();
      await server.close();
      clock.stop();
    },
  };
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;
}
