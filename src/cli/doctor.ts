import type { Command } from 'commander';
import { printChecks } from './checks.js';
import { addSettings, ALL_GROUPS, configOf } from './settings.js';

export function registerDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check Redis, server, version, accounts and model endpoint, and say how to mend each');
  addSettings(command, ALL_GROUPS).action(async () => {
    const config = await configOf(command);
    const { examine } = await import('../diagnostics/doctor.js');
    await printChecks(examine(config));
  });
}
