import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../domain/errors.js';
import { findRun } from '../journal/index.js';
import { printResult } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

export function registerReport(program: Command): void {
  const command = program
    .command('report')
    .description('write a run as one HTML file to share')
    .argument('<run>', "an id, `last` or a journal's path")
    .option('-o, --out <file>', 'where to write it (default: minecrew-RUN.html)');
  addSettings(command).action(async (name: string, { out }: { out?: string }) => {
    const { reportOf } = await import('../app/run-report.js');
    const run = findRun(await dataDirOf(command), name);
    const file = path.resolve(out ?? `minecrew-${run.id}.html`);
    if (file === run.path) throw new InputError(`${file} is the run's journal: give --out another name.`);
    await writeFile(file, await reportOf(run)).catch((cause: NodeJS.ErrnoException) => {
      throw new InputError(`The report ${file} cannot be written (${cause.code}).`, { cause });
    });
    printResult({ run: run.id, report: file }, [file]);
  });
}
