import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { JournalEvent } from '../domain/event.js';
import type { CoordinatorLink, Report } from '../domain/link.js';
import { OUTAGES } from '../domain/outage.js';
import { listed } from '../domain/stock.js';

/** `/healthz` and `/metrics`, for an HTTP server to mount. */
export type Routes = Record<string, () => Promise<Response>>;

interface Health {
  readonly redis: boolean;
  readonly isServerSilent: boolean;
  /** Whether each bot is in the game. */
  readonly bots: Record<string, boolean>;
}

let processMetrics: Registry | undefined;

/** Feed `observe` every event of the journal. */
export function monitorCoordinator(
  names: readonly string[],
  link: Pick<CoordinatorLink, 'stats'>,
): {
  routes: Routes;
  observe(this: void, event: JournalEvent): void;
  trouble(this: void, redis: boolean): string | undefined;
} {
  const registry = new Registry();
  const registers = [registry];
  const present = new Set<string | null>();
  let isServerSilent = false;
  const goals = counter(registry, 'goals', 'Goals that have ended', 'status');
  const tasks = counter(registry, 'tasks', 'Tasks that have ended', 'outcome');
  const offences = counter(registry, 'offences', 'Destructive acts that the guard saw', 'outcome');
  const calls = counter(registry, 'model_calls', 'Calls to a language model', 'outcome');
  const tokens = counter(registry, 'model_tokens', 'Tokens of those calls', 'part');
  const goalSeconds = new Histogram({
    name: 'minecrew_goal_game_seconds',
    help: 'Game time that met goals took',
    buckets: [15, 30, 60, 120, 300, 600, 1800],
    registers,
  });
  const depth = new Gauge({
    name: 'minecrew_queue_waiting',
    help: 'Jobs waiting',
    labelNames: ['queue'],
    registers,
  });

  return {
    routes: routesFor(registry, async () => {
      const { connected, queues } = await link.stats();
      for (const { name, waiting } of queues) depth.set({ queue: name }, waiting);
      return { redis: connected, isServerSilent, bots: presence(names, present) };
    }),
    trouble(redis) {
      const away = names.filter((name) => !present.has(name));
      const some = away.length > 0 ? `Not in the game: ${listed(away)}.` : undefined;
      return problemOf({ redis, isServerSilent, bots: presence(names, present) }) ?? some;
    },
    observe(event) {
      if (event.type === 'bot-joined') present.add(event.actor);
      else if (event.type === 'bot-left') present.delete(event.actor);
      else if ('service' in event && event.service === 'game-server')
        isServerSilent = event.type === 'outage-began';
      else if (event.type === 'task-ended')
        tasks.labels(event.outcome.ok ? 'done' : event.outcome.reason).inc();
      else if (event.type === 'offence') offences.labels(event.outcome).inc();
      else if (event.type === 'goal-ended') {
        goals.labels(event.verdict.status).inc();
        if (event.verdict.status === 'met') goalSeconds.observe(event.verdict.gameSeconds);
      } else if (event.type === 'model-call') {
        calls.labels(event.error === null ? 'answered' : 'failed').inc();
        tokens.labels('prompt').inc(event.promptTokens);
        tokens.labels('reply').inc(event.replyTokens);
      }
    },
  };
}

/** Feed `observe` every report of the worker's bots. */
export function monitorWorker(
  names: readonly string[],
  isConnected: () => boolean,
): { routes: Routes; observe(this: void, report: Report): void; isServerSilent(this: void): boolean } {
  const registry = new Registry();
  const present = new Set<string>();
  let isServerSilent = false;
  const jobs = counter(registry, 'jobs', 'Attempts at tasks that have ended', 'outcome');
  return {
    routes: routesFor(registry, () =>
      Promise.resolve({ redis: isConnected(), isServerSilent, bots: presence(names, present) }),
    ),
    isServerSilent: () => isServerSilent,
    observe(report) {
      if (report.type === 'silence') isServerSilent = !report.isOver;
      if (report.type === 'joined') isServerSilent = false;
      if (report.type === 'joined') present.add(report.bot);
      else if (report.type === 'left') present.delete(report.bot);
      else if (report.type === 'finished')
        jobs.labels(report.outcome.ok ? 'done' : report.outcome.reason).inc();
    },
  };
}

function counter(registry: Registry, name: string, help: string, label: string): Counter {
  return new Counter({ name: `minecrew_${name}_total`, help, labelNames: [label], registers: [registry] });
}

function presence(names: readonly string[], present: ReadonlySet<string | null>): Health['bots'] {
  return Object.fromEntries(names.map((name) => [name, present.has(name)]));
}

/** What keeps the crew from working, if anything does. */
function problemOf({ redis, isServerSilent, bots }: Health): string | undefined {
  if (!redis) return `${OUTAGES.redis.problem}.`;
  if (isServerSilent) return `${OUTAGES['game-server'].problem}.`;
  return Object.values(bots).includes(true) ? undefined : 'No bot is in the game.';
}

function routesFor(registry: Registry, check: () => Promise<Health>): Routes {
  const registers = [registry];
  const redisUp = new Gauge({ name: 'minecrew_redis_up', help: 'Whether Redis can be reached', registers });
  const silent = new Gauge({
    name: 'minecrew_game_server_silent',
    help: 'Whether the game server has stopped sending',
    registers,
  });
  const botUp = new Gauge({
    name: 'minecrew_bot_up',
    help: 'Whether a bot is in the game',
    labelNames: ['bot'],
    registers,
  });
  return {
    async '/healthz'() {
      const health = await check();
      const { redis, bots } = health;
      const problem = problemOf(health);
      return Response.json({ ok: !problem, redis, bots, problem }, { status: problem ? 503 : 200 });
    },
    async '/metrics'() {
      const { redis, isServerSilent, bots } = await check();
      silent.set(Number(isServerSilent));
      redisUp.set(Number(redis));
      for (const [bot, isIn] of Object.entries(bots)) botUp.set({ bot }, Number(isIn));
      // These watch the process for ever once started, so all its crews share one set.
      if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
      const text = await Registry.merge([registry, processMetrics]).metrics();
      return new Response(text, { headers: { 'content-type': registry.contentType } });
    },
  };
}
