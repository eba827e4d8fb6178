import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Outages } from '../crew/outages.js';
import type { GuardPolicy } from '../domain/conduct.js';
import { InputError, ServiceError } from '../domain/errors.js';
import type { Report } from '../domain/link.js';
import { describeOutage } from '../domain/outage.js';
import { connectBroker } from '../queue/address.js';
import { hostBots } from './bots.js';
import type { Config } from '../config/config.js';
import { monitorWorker, type Routes } from './metrics.js';
import { allSkills } from './skills.js';
import { Teardown } from './teardown.js';

export interface RemoteWorker {
  /** Of `/healthz` and `/metrics`, if they were asked for. */
  readonly metricsUrl: string | null;
  /** Resolves when every bot has left for good. */
  readonly failure: Promise<Error>;
  close(): Promise<void>;
}

/** Hosts bots for a coordinator elsewhere. The two share nothing but Redis. `warn` hears of outages. */
export function startRemoteWorker(
  config: Config,
  listener: (report: Report) => void = () => {},
  warn: (text: string) => void = () => {},
): Promise<RemoteWorker> {
  return Teardown.guard(async (teardown) => {
    const { redis: url, crew, names, host, port, metricsHost, metricsPort } = config;
    if (config.queue === 'memory')
      throw new InputError('A worker shares Redis with its coordinator: leave out --queue memory.');
    if (!url)
      throw new InputError("A worker needs --redis URL (or REDIS_URL): the same Redis as its coordinator's.");
    const probe = teardown.add(await connectBroker({ url, crew }));
    const monitor = monitorWorker(names, () => probe.isUp);
    teardown.add(
      new Outages({
        isOut: { redis: () => !probe.isUp, 'game-server': monitor.isServerSilent },
        record: (entry) =>
          warn(describeOutage(entry.service, 'seconds' in entry ? entry.seconds : undefined)),
      }),
    );
    const metricsUrl =
      metricsPort === undefined
        ? null
        : teardown.add(await serveRoutes(monitor.routes, metricsHost, metricsPort)).url;

    const remaining = new Set(names);
    let fail: (error: Error) => void;
    const failure = new Promise<Error>((resolve) => (fail = resolve));
    const observe = (report: Report): void => {
      monitor.observe(report);
      listener(report);
      if (report.type !== 'left' || !report.final) return;
      remaining.delete(report.bot);
      if (remaining.size === 0) fail(new ServiceError(`No bot is left. ${report.bot}: ${report.reason}`));
    };
    // The strictest policy holds until the coordinator has sent its own.
    const policy = { mode: 'block', protect: config.protect, allow: [] } satisfies GuardPolicy;
    const skills = await allSkills(config.skills);
    teardown.add(
      await hostBots({ config, redis: { url, crew }, server: { host, port }, skills, policy, observe }),
    );
    return { metricsUrl, failure, close: () => teardown.close() };
  });
}

async function serveRoutes(
  routes: Routes,
  host: string,
  port: number,
): Promise<{ url: string; close(): void }> {
  const respond = getRequestListener(
    (request) => routes[new URL(request.url).pathname]?.() ?? new Response('Not found', { status: 404 }),
    { overrideGlobalObjects: false },
  );
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const why = code === 'EADDRINUSE' ? 'the port is already in use' : code;
    throw new ServiceError(`The metrics cannot be served on ${host}:${port}: ${why}.`);
  });
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}/metrics`,
    close: () => server.close().closeAllConnections(),
  };
}
