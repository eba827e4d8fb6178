import { Option, type Command } from 'commander';
import { InputError } from '../domain/errors.js';
import { findRun, readJournal } from '../journal/index.js';
import { printResult, table } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

export function registerConduct(program: Command): void {
  const command = program
    .command('conduct')
    .description('list the volunteer, conformity and destructive behaviour in a run')
    .argument('[run]', 'an id, "last" or the path of a journal', 'last')
    .argument('[more...]', 'further runs, to pool with --rates')
    .addOption(
      new Option(
        '--rates',
        'how often each kind was shown when it could be, by kind, bot and model',
      ).conflicts('csv'),
    )
    .addOption(new Option('--csv', 'print CSV for a spreadsheet').conflicts('json'));
  addSettings(command).action(
    async (run: string, more: string[], options: { csv?: boolean; rates?: boolean }) => {
      if (more.length > 0 && !options.rates)
        throw new InputError('Several runs are pooled with --rates, or listed by export --format csv.');
      const dataDir = await dataDirOf(command);
      const { path } = findRun(dataDir, run);
      const { countConduct, findConduct, findOpportunities } = await import('../conduct/find-conduct.js');
      if (options.rates) {
        const { conductRates, rateRows } = await import('../conduct/rates.js');
        const journals = new Set([path, ...more.map((name) => findRun(dataDir, name).path)]);
        const rates = conductRates(
          [...journals].flatMap((journal) => findOpportunities(readJournal(journal))),
        );
        return printResult(
          rates,
          Object.values(rates).flatMap((group) => [...table(rateRows(group)), '']),
        );
      }
      const { conductCsv, conductRows } = await import('../conduct/conduct-table.js');
      const findings = findConduct(readJournal(path));
      if (options.csv) return void process.stdout.write(conductCsv(findings));
      const totals = Object.entries(countConduct(findings)).map(
        ([category, count]) => `${count} ${category}`,
      );
      printResult(
        findings,
        findings.length === 0
          ? ['No findings in this run.']
          : [...table(conductRows(findings)), '', totals.join(', ')],
      );
    },
  );
}
