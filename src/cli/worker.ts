import type { Command } from 'commander';
import { resolveConfig } from '../config/config.js';
import type { Report } from '../domain/link.js';
import { interruption } from './interruption.js';
import { printJson, say } from './output.js';
import { addSettings, settingsOf } from './settings.js';

export function registerWorker(program: Command): void {
  const command = program
    .command('worker')
    .description('host the bots named by --names, for a coordinator elsewhere (serve --remote-workers)');
  addSettings(command, ['server', 'bots', 'names', 'skills', 'queue', 'worker']).action(async () => {
    // A file may be shared with the coordinator, whose settings for other bots mean nothing here.
    const config = resolveConfig({ ...(await settingsOf(command)), personas: {}, minds: {}, models: {} });
    const { startRemoteWorker } = await import('../app/remote-worker.js');
    const log = (await import('./log-line.js')).logLineFor(config);
    const worker = await startRemoteWorker(
      config,
      (report) => {
        const line = describeReport(report);
        if (line)
          log(line, { type: report.type, actor: report.bot }, report.type === 'left' ? 'warn' : 'info');
      },
      (text) => log(text, { type: 'outage' }, 'warn'),
    );
    const interrupted = interruption();
    const { names, host, port } = config;
    say(
      `ready: ${names.join(', ')} on ${host}:${port}${worker.metricsUrl ? `, metrics at ${worker.metricsUrl}` : ''}`,
    );
    printJson({ host, port, bots: names, metrics: worker.metricsUrl });
    const failure = await Promise.race([interrupted, worker.failure]);
    await worker.close();
    if (failure) throw failure;
  });
}

function describeReport(report: Report): string | null {
  switch (report.type) {
    case 'joined':
      return `${report.bot} joined (Minecraft ${report.version})`;
    case 'left':
      return `${report.bot} left: ${report.reason}`;
    case 'died':
      return `${report.bot} died`;
    case 'finished':
      return `${report.bot} ended job ${report.job}: ${report.outcome.ok ? 'done' : report.outcome.detail}`;
    default:
      return null;
  }
}
