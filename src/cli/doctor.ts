import type { Command } from 'commander';
import type { Check } from '../app/doctor.js';
import { printJson, say } from './output.js';
import { addSettings, ALL_GROUPS, configOf } from './settings.js';

export function registerDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check Redis, server, version, accounts and model endpoint, and say how to mend each');
  addSettings(command, ALL_GROUPS).action(async () => {
    const config = await configOf(command);
    const { examine } = await import('../app/doctor.js');
    const checks: Check[] = [];
    for await (const check of examine(config)) {
      checks.push(check);
      say(`${check.status.padEnd(8)} ${check.name.padEnd(9)} ${check.detail}`);
    }
    const ok = checks.every(({ status }) => status !== 'failed');
    printJson({ ok, checks });
    process.exitCode = ok ? 0 : 1;
  });
}
