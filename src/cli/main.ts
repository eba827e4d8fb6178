import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { InputError, ServiceError } from '../domain/errors.js';
import { packagePath } from '../domain/package-path.js';
import { registerBench } from './bench.js';
import { registerConduct } from './conduct.js';
import { registerDemo } from './demo.js';
import { registerDoctor } from './doctor.js';
import { registerExport } from './export.js';
import { registerLog } from './log.js';
import { registerMemory } from './memory.js';
import { printJson, useJson, warn } from './output.js';
import { registerReport } from './report.js';
import { registerReview } from './review.js';
import { registerPlan } from './plan.js';
import { registerRun } from './run.js';
import { registerRuns } from './runs.js';
import { registerServe } from './serve.js';
import { registerTrySkills } from './try-skills.js';
import { registerWorker } from './worker.js';
import { registerWorld } from './world.js';

const COMMANDS = [
  registerDemo,
  registerServe,
  registerRun,
  registerWorker,
  registerWorld,
  registerPlan,
  registerBench,
  registerRuns,
  registerLog,
  registerReport,
  registerReview,
  registerConduct,
  registerExport,
  registerMemory,
  registerDoctor,
  registerTrySkills,
];

/** Runs one command and exits: 0 when done, 1 for a goal not met or a failure, 2 for bad usage or input. */
export async function main(args: readonly string[]): Promise<never> {
  // Some libraries chatter on `console.log`, which must not get into a command's output.
  globalThis.console = new Console(process.stderr);
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  // Before parsing, so that a mistake in the other flags is JSON too.
  if (args.includes('--json')) useJson();
  try {
    await createProgram().parseAsync(forCommander(args), { from: 'user' });
  } catch (error) {
    process.exitCode = explain(error);
  }
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((end) => stream.write('', end))),
  );
  process.exit();
}

/** Names the default command, and keeps a goal such as "-3 paper" from being taken for a flag. */
function forCommander(args: readonly string[]): string[] {
  const namesCommand = /^([^-]|-h$|--help$|-V$|--version$)/.test(args[0] ?? '');
  const words = args.map((arg) => (/^-[\d.]+x?\s+[a-z]/i.test(arg) ? ` ${arg}` : arg));
  return namesCommand ? words : ['demo', ...words];
}

export function createProgram(): Command {
  const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
    description: string;
    version: string;
  };
  const program = new Command('minecrew')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride();
  for (const register of COMMANDS) register(program);
  return program;
}

function explain(error: unknown): number {
  if (!(error instanceof Error)) throw error;
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  printJson({ error: error.message });
  // Commander has printed its own message.
  if (error instanceof CommanderError) return 2;
  // A refusal by the system, such as a folder that cannot be written, is no bug of ours either.
  if (error instanceof InputError || error instanceof ServiceError || 'syscall' in error) warn(error.message);
  else console.error(error);
  return error instanceof InputError ? 2 : 1;
}
