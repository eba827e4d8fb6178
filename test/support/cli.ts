import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { packagePath } from '../../src/domain/package-path.js';
import { scratchFolder } from './scratch.js';

/** The tester's own Redis, model and settings must not be reached. */
const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(MINECREW|OPENAI|REDIS)_/.test(name)),
);

export interface Launch {
  readonly cwd?: string;
  readonly env?: Record<string, string>;
}

/** Starts a program in an empty folder. It is killed when the test ends. */
export function startProgram(program: string, args: string[], { cwd = scratchFolder(), env }: Launch = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...cleanEnv, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  let hasEnded = false;
  const ended = once(child, 'close').then(([status]) => {
    hasEnded = true;
    const stderr = output.stderr.replace(/^(Building|Waiting for the set-up) .*\n/gm, '');
    return { status: status as number | null, stdout: output.stdout, stderr, cwd };
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    cwd,
    ended,
    /** Waits for `pattern` on either stream, and fails with the output if the program ends first. */
    async prints(pattern: RegExp) {
      const all = () => `${output.stdout}\n${output.stderr}`;
      await expect
        .poll(() => hasEnded || pattern.test(all()), { timeout: 150_000 })
        .toBe(true)
        .catch(() => {});
      expect(all()).toMatch(pattern);
      return pattern.exec(all())!;
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

/** The built command, as a user starts it. */
export function startMinecrew(args: string[], launch?: Launch) {
  return startProgram(process.execPath, [packagePath('bin', 'minecrew.js'), ...args], launch);
}

export function minecrew(args: string[], launch?: Launch) {
  return startMinecrew(args, launch).ended;
}
