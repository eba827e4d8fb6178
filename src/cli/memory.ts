import { existsSync, rmSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { lockDataFolder } from '../app/data-lock.js';
import { InputError } from '../domain/errors.js';
import { listed } from '../domain/stock.js';
import { memorySchema, type Memory } from '../memory/memory.js';
import { memoryFiles, Store } from '../memory/store.js';
import { clockTime, printResult, table } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

const KINDS = memorySchema.options.map((option) => option.shape.kind.value);
const SHOWN = 20;

interface Filters {
  readonly bot?: string;
  readonly server?: string;
  readonly kind?: Memory['kind'];
}

type Found = Memory & Store['owner'] & { readonly score?: number };

export function registerMemory(program: Command): void {
  const memory = program.command('memory').description('show, search and forget what the bots remember');
  const subcommand = (name: string, description: string, isDefault = false): Command =>
    addSettings(memory.command(name, { isDefault }).description(description))
      .option('--bot <name>', 'only this bot')
      .option(
        '--server <text>',
        'only this server or world, as in "frontier seed 1", or any whose name has the text',
      )
      .addOption(new Option('--kind <kind>', 'only memories of this kind').choices(KINDS));

  const limit = ['--limit <n>', 'how many for each bot', wholeNumber, SHOWN] as const;
  subcommand('show', 'the latest memories', true)
    .option(...limit)
    .action(show);
  subcommand('search <words...>', 'memories with any of the words, best first')
    .option(...limit)
    .action(search);
  subcommand(
    'forget [words...]',
    'forget the memories that have all of the words, or that the options choose',
  )
    .option('--id <n>', "one of a bot's memories", wholeNumber)
    .option('--all', 'everything, of every bot and server')
    .action(forget);
}

async function show(options: Filters & { limit: number }, command: Command): Promise<void> {
  const found = storesOf(await dataDirOf(command), options).flatMap(({ owner, stream }) =>
    ofChosenKind(stream.all(), options)
      .slice(-options.limit)
      .map((memory) => ({ ...owner, ...memory })),
  );
  printResult(found, describe(found, 'Nothing is remembered yet.'));
}

async function search(
  words: string[],
  options: Filters & { limit: number },
  command: Command,
): Promise<void> {
  const found = storesOf(await dataDirOf(command), options).flatMap(({ owner, stream }) =>
    stream
      .search({ text: words.join(' '), limit: options.limit, matching: true, kind: options.kind })
      .map(({ memory, ...scores }) => ({ ...owner, ...memory, ...scores })),
  );
  printResult(found, describe(found, 'No memory has those words.'));
}

async function forget(
  words: string[],
  options: Filters & { id?: number; all?: boolean },
  command: Command,
): Promise<void> {
  const { id, all, bot, server, kind } = options;
  const chooses = words.length > 0 || [id, bot, server, kind].some((option) => option !== undefined);
  if (chooses === Boolean(all))
    throw new InputError('Say what to forget: either words, --id, --bot, --server or --kind, or else --all.');
  if (words.length > 0 && !/\p{L}/u.test(words.join('')))
    throw new InputError(
      'Memories are matched by their words, not their numbers. To forget one by its id, use --id.',
    );
  const dataDir = await dataDirOf(command);
  // A running crew would write back what it still remembers.
  const unlock = existsSync(dataDir) ? await lockDataFolder(dataDir) : undefined;
  try {
    if (all) {
      const files = memoryFiles(dataDir);
      for (const file of files) rmSync(file);
      return printResult({ deleted: files }, [
        `Deleted ${files.length} memory file${files.length === 1 ? '' : 's'}.`,
      ]);
    }
    const stores = storesOf(dataDir, options);
    if (id !== undefined && stores.length > 1)
      throw new InputError(
        'Each bot numbers its memories of each server, so choose one with --bot and --server.',
      );
    const forgotten = stores.flatMap((store) => {
      const { stream, owner } = store;
      const matches = words.length > 0 ? stream.withWords(words.join(' ')) : stream.all();
      const memories = ofChosenKind(matches, options).filter(
        (memory) => id === undefined || memory.id === id,
      );
      stream.forget(memories);
      store.save();
      return memories.map((memory) => ({ ...owner, ...memory }));
    });
    printResult({ forgotten }, [
      `Forgot ${forgotten.length} ${forgotten.length === 1 ? 'memory' : 'memories'}.`,
    ]);
  } finally {
    unlock?.();
  }
}

function storesOf(dataDir: string, { bot, server }: Filters): Store[] {
  const all = memoryFiles(dataDir).map((file) => Store.read(file));
  const narrow = (stores: Store[], key: 'bot' | 'server', typed: string | undefined): Store[] => {
    if (typed === undefined || stores.length === 0) return stores;
    const wanted = typed.trim().toLowerCase();
    const exact = stores.filter(({ owner }) => owner[key].toLowerCase() === wanted);
    const partial = stores.filter(
      ({ owner }) => key === 'server' && wanted && owner.server.toLowerCase().includes(wanted),
    );
    if (exact.length + partial.length > 0) return exact.length > 0 ? exact : partial;
    const known = listed([...new Set(stores.map(({ owner }) => owner[key]))]);
    throw new InputError(`There are no memories for the ${key} "${typed}", only for ${known}.`);
  };
  return narrow(narrow(all, 'server', server), 'bot', bot);
}

function ofChosenKind(memories: readonly Memory[], { kind }: Filters): Memory[] {
  return memories.filter((memory) => kind === undefined || memory.kind === kind);
}

function describe(found: readonly Found[], nothing: string): string[] {
  const heading = ({ bot, server }: Found): string => `${bot} on ${server}`;
  const scored = found.some(({ score }) => score !== undefined);
  const columns = ['ID', 'TIME', 'KIND', 'IMPORTANCE', ...(scored ? ['SCORE'] : []), 'MEMORY'];
  const sections = [...new Set(found.map(heading))].flatMap((title) => [
    '',
    title,
    ...table([columns, ...found.filter((memory) => heading(memory) === title).map(row)]),
  ]);
  return found.length > 0 ? sections.slice(1) : [nothing];
}

function row(memory: Found): string[] {
  const { id, time, kind, importance, score, text } = memory;
  const cites = memory.kind === 'insight' ? ` (from ${memory.cites.join(', ')})` : '';
  return [
    String(id),
    clockTime(time),
    kind,
    String(importance),
    ...(score === undefined ? [] : [score.toFixed(2)]),
    text + cites,
  ];
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(text);
}
