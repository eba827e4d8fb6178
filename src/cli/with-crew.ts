import getPort from 'get-port';
import type { Config } from '../config/config.js';
import { startCrew, type Crew, type CrewOptions } from '../app/crew.js';
import { ServiceError } from '../domain/errors.js';
import { ON_MEMORY } from '../queue/index.js';
import { interruption } from './interruption.js';
import { say, warn } from './output.js';
import { showProgress } from './progress.js';

const DASHBOARD_PORT = 3007;

/**
 * Starts a crew, shows its progress while `use` runs, and closes it whatever happens. `interrupted` resolves on
 * Ctrl-C. A failure of the crew itself is thrown.
 */
export async function withCrew(
  config: Config,
  { asStory, ...options }: CrewOptions & { readonly asStory?: boolean },
  use: (crew: Crew, interrupted: Promise<void>) => Promise<void>,
): Promise<void> {
  const interrupted = interruption();
  if (config.remoteWorkers)
    say(`Waiting for workers to bring ${config.names.join(', ')} in (minecrew worker --names ...)`);
  if (config.queue === 'memory') warn(ON_MEMORY);
  const crew = await Promise.race([startCrew(config, { warn, ...options }), interrupted]);
  if (!crew) throw new ServiceError('Stopped before the crew was ready.');
  const stopProgress = showProgress(crew, config, asStory);
  try {
    await Promise.race([use(crew, interrupted), crew.failure.then((error) => Promise.reject(error))]);
  } finally {
    stopProgress();
    await crew.close();
  }
}

/** Unless a port was asked for, the dashboard takes its usual one, or any that is free. */
export async function withDashboard(config: Config): Promise<Config> {
  const dashboardPort =
    config.dashboardPort ?? (await getPort({ host: config.dashboardHost, port: DASHBOARD_PORT }));
  return { ...config, dashboardPort };
}

export function announceReady({ server, dashboardUrl }: Crew, { names }: Config): void {
  const dashboard = dashboardUrl ? `, dashboard at ${dashboardUrl}` : '';
  say(`ready: ${names.join(', ')} on ${server.host}:${server.port}${dashboard}`);
}
