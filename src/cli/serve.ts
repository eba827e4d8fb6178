import type { Command } from 'commander';
import { resolveConfig } from '../config/config.js';
import { printJson, warn } from './output.js';
import { addSettings, ALL_GROUPS, settingsOf } from './settings.js';

export function registerServe(program: Command): void {
  const command = program.command('serve').description('join a server and take goals until stopped');
  addSettings(command, ALL_GROUPS).action(async () => {
    const chosen = resolveConfig({ tidy: true, ...(await settingsOf(command)) });
    const { announceReady, withCrew, withDashboard } = await import('./with-crew.js');
    const config = await withDashboard(chosen);
    await withCrew(config, { resume: true }, async (crew, interrupted) => {
      if (!config.world && config.owners.length === 0) {
        warn('Nobody can command the crew in chat yet: start it with --owner NAME, your Minecraft name.');
      }
      announceReady(crew, config);
      printJson({
        ...crew.server,
        bots: config.names,
        dashboard: crew.dashboardUrl,
        journal: crew.journal.path,
      });
      await interrupted;
    });
  });
}
