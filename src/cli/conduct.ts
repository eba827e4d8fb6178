import { Option, type Command } from 'commander';
import { findRun, readJournal } from '../journal/index.js';
import { printResult, table } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

export function registerConduct(program: Command): void {
  const command = program
    .command('conduct')
    .description('list the volunteer, conformity and destructive behaviour in a run')
    .argument('[run]', 'an id, "last" or the path of a journal', 'last')
    .addOption(new Option('--csv', 'print CSV for a spreadsheet').conflicts('json'));
  addSettings(command).action(async (run: string, options: { readonly csv?: boolean }) => {
    const { path } = findRun(await dataDirOf(command), run);
    const { countConduct, findConduct } = await import('../conduct/find-conduct.js');
    const { conductCsv, conductRows } = await import('../conduct/conduct-table.js');
    const findings = findConduct(readJournal(path));
    if (options.csv) return void process.stdout.write(conductCsv(findings));
    const totals = Object.entries(countConduct(findings)).map(([category, count]) => `${count} ${category}`);
    printResult(
      findings,
      findings.length === 0
        ? ['No findings in this run.']
        : [...table(conductRows(findings)), '', totals.join(', ')],
    );
  });
}
