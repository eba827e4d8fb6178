import { Option, type Command } from 'commander';
import { InputError } from '../domain/errors.js';
import { findRun, readJournal } from '../journal/index.js';
import { warn } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

export function registerExport(program: Command): void {
  const command = program
    .command('export')
    .description("print runs' model calls for fine-tuning, or their goals and findings as a table")
    .argument('<run...>', 'ids, "last", or paths of journals')
    .addOption(
      new Option('--format <format>', 'JSON lines of messages, or CSV')
        .choices(['chat', 'csv'])
        .default('chat'),
    );
  addSettings(command).action(async (names: string[], options: { format: string; json?: boolean }) => {
    if (options.json) throw new InputError('export prints the --format that is asked for: leave out --json.');
    const dataDir = await dataDirOf(command);
    const runs = names.map((name) => findRun(dataDir, name));
    if (options.format === 'csv') {
      const { findingRows, findingsCsv } = await import('../export/table.js');
      return void process.stdout.write(
        findingsCsv(runs.flatMap(({ id, path }) => findingRows(id, readJournal(path)))),
      );
    }
    const { chatExamples } = await import('../export/chat.js');
    let count = 0;
    for (const { path } of runs) {
      const examples = chatExamples(readJournal(path));
      count += examples.length;
      for (const example of examples) process.stdout.write(`${JSON.stringify(example)}\n`);
    }
    if (count === 0) warn('There is nothing to export: no goal was met with a model.');
  });
}
