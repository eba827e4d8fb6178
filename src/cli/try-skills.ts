import type { Command } from 'commander';
import { InputError } from '../domain/errors.js';
import type { Position } from '../domain/position.js';
import { printChecks } from './checks.js';
import { addSettings, configOf } from './settings.js';

const CHANGES =
  'fell a tree or two, dig a shaft for 8 stone, place a table, a chest and a furnace and take them up, and kill one wild animal';

export function registerTrySkills(program: Command): void {
  const command = program
    .command('try-skills')
    .description('have two bots try each skill on your server, which changes its world a little')
    .option('--yes', `let them ${CHANGES}`)
    .option('--at <x,y,z>', 'wild land to walk to first; otherwise they work where they join', readPosition);
  addSettings(command, ['server', 'names', 'protect', 'allow']).action(
    async ({ yes, at }: { yes?: true; at?: Position }) => {
      const config = await configOf(command);
      if (config.world !== undefined)
        throw new InputError(
          'try-skills joins a server that is already running: take "world" out of the settings.',
        );
      if (!yes)
        throw new InputError(
          `On ${config.host}:${config.port}, the bots would ${CHANGES}. Add --yes to let them.`,
        );
      const { trySkills } = await import('../diagnostics/try-skills.js');
      await printChecks(trySkills(config, at));
    },
  );
}

function readPosition(text: string): Position {
  const [, x, y, z] = /^(-?[\d.]+)[,\s]+(-?[\d.]+)[,\s]+(-?[\d.]+)$/.exec(text.trim()) ?? [];
  const position = { x: Number(x), y: Number(y), z: Number(z) };
  if (Object.values(position).every(Number.isFinite)) return position;
  throw new InputError(`--at must be x,y,z, as in 120,64,-30, not ${JSON.stringify(text)}.`);
}
