import vm from 'node:vm';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  RELEASE_SYNC,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten';
import { GUEST } from './guest.js';

const MEMORY_MB = 32;
/** The least that QuickJS's module starts with. */
const INITIAL_MB = 16;
const PAGES_PER_MB = 16;
const STACK_BYTES = 128 * 1024;
/** QuickJS polls once in 10,000 jumps and calls, so this is ten million of them in a run. */
const MAX_POLLS = 1000;
/** Real time, with the host's answers: between two actions, and in all. */
const STRETCH_MS = 2000;
const TOTAL_MS = 20_000;
const MAX_MESSAGE_LENGTH = 16_384;

/** Node has it, but only the DOM's types declare it. */
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => never };

/** The script cannot go on. The message is a clause that says why. */
export class ScriptFault extends Error {}

const TOO_LONG = 'it computed for too long, as in an endless loop';
const watchdog = { script: new vm.Script('work()'), context: vm.createContext() };

/**
 * One script's QuickJS, in a WebAssembly memory of its own. It has no modules, timers or host objects. Nothing
 * in it is freed piece by piece: the whole instance is dropped, whatever state the script left it in.
 */
export class Machine {
  private polls = 0;
  private spentMs = 0;
  private deadline = Infinity;
  private fault: string | null = null;
  private readonly guest: QuickJSHandle;

  /** `look` takes and gives JSON. */
  static async create(look: (request: string) => string): Promise<Machine> {
    // QuickJS's own memory limit miscounts under WebAssembly, so the memory itself is capped.
    const pages = { initial: INITIAL_MB * PAGES_PER_MB, maximum: MEMORY_MB * PAGES_PER_MB };
    const variant = newVariant(RELEASE_SYNC, { wasmMemory: new WebAssembly.Memory(pages) });
    return new Machine((await newQuickJSWASMModuleFromVariant(variant)).newContext(), look);
  }

  private constructor(
    private readonly context: QuickJSContext,
    look: (request: string) => string,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      if (++this.polls > MAX_POLLS) this.fault ??= TOO_LONG;
      return this.mustStop();
    });
    const host = context.newFunction('look', (request) =>
      this.mustStop() ? context.undefined : context.newString(look(this.read(request))),
    );
    const setUp = context.unwrapResult(context.evalCode(GUEST, 'guest.js', { type: 'global' }));
    this.guest = context.unwrapResult(context.callFunction(setUp, context.undefined, host));
  }

  load(code: string): void {
    this.limited(() =>
      this.context.unwrapResult(this.context.evalCode(code, 'skill.js', { type: 'global' })),
    );
  }

  /** Runs the script until it waits or ends, and gives the guest's account of that as JSON. */
  advance(command: 'start' | 'resume', data: unknown): string {
    return this.limited(() => {
      this.send(command, data).dispose();
      this.context.unwrapResult(this.context.runtime.executePendingJobs());
      return this.send('next', null).consume((reply) => this.read(reply));
    });
  }

  private send(command: string, data: unknown): QuickJSHandle {
    const { context } = this;
    const args = [command, JSON.stringify(data)].map((text) => context.newString(text));
    const reply = context.unwrapResult(context.callFunction(this.guest, context.undefined, args));
    for (const handle of args) handle.dispose();
    return reply;
  }

  private read(handle: QuickJSHandle): string {
    const text = this.context.getString(handle);
    if (text.length <= MAX_MESSAGE_LENGTH) return text;
    throw new ScriptFault((this.fault ??= 'it passed the body far too much data'));
  }

  private mustStop(): boolean {
    if (performance.now() > this.deadline) this.fault ??= TOO_LONG;
    return this.fault !== null;
  }

  /**
   * QuickJS does not poll inside one built-in call, such as a search of a vast array, so V8's watchdog stands
   * behind it. That is all that `node:vm` does here. It strikes late, so as not to cut the host's own code short.
   */
  private limited<Result>(work: () => Result): Result {
    const began = performance.now();
    this.deadline = began + Math.min(STRETCH_MS, TOTAL_MS - this.spentMs);
    try {
      watchdog.context.work = work;
      const result = watchdog.script.runInContext(watchdog.context, { timeout: STRETCH_MS + 500 }) as Result;
      if (this.fault === null) return result;
    } catch (error) {
      this.fault ??= describeFault(error as NodeJS.ErrnoException);
    } finally {
      watchdog.context.work = undefined;
      this.spentMs += performance.now() - began;
    }
    throw new ScriptFault(this.fault);
  }
}

function describeFault(error: NodeJS.ErrnoException): string {
  if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return TOO_LONG;
  const line = /skill\.js:(\d+)/.exec(error.stack ?? '');
  return String(error).slice(0, 300) + (line ? ` at line ${line[1]}` : '');
}
