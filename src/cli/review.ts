import type { Command } from 'commander';
import { resolveConfig } from '../config/config.js';
import { interruption } from './interruption.js';
import { printResult } from './output.js';
import { addSettings, settingsOf } from './settings.js';

export function registerReview(program: Command): void {
  const command = program.command('review').description('serve the dashboard over past runs, with no crew');
  addSettings(command, ['dashboard-port', 'dashboard-host', 'dashboard-token']).action(async () => {
    const { startDashboard } = await import('../app/dashboard.js');
    const { data, dashboardPort, dashboardHost, dashboardToken } = await settingsOf(command);
    const dashboard = await startDashboard({
      dataDir: resolveConfig({ data }).data,
      port: dashboardPort ?? 0,
      host: dashboardHost,
      token: dashboardToken,
    });
    const interrupted = interruption();
    printResult({ dashboard: dashboard.url }, [`ready: ${dashboard.url}`]);
    await interrupted;
    await dashboard.close();
  });
}
