import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { z } from 'zod';
import { ServiceError } from '../domain/errors.js';
import { reportSchema } from '../domain/link.js';
import { alreadyCoordinated, bulletinSchema, type Broadcast, type Broker, type Channel } from './broker.js';
import { KEPT_MESSAGES, parseMessage } from './stream.js';

/** Jobs and messages are held as JSON, so that the two ends share no object and see what they would through Redis. */
class Queue extends EventEmitter<{ job: [] }> {
  waiting: string[] = [];
  active = 0;
}

class Log extends EventEmitter<{ message: [json: string, sender: string] }> {
  /** What came while nobody followed. */
  unheard: [json: string, sender: string][] = [];
}

/** One crew's queues within this process, for a machine without Redis. */
export class MemoryQueues {
  private readonly queues = new Map<string, Queue>();
  private readonly logs = { reports: new Log(), bulletins: new Log() };
  private readonly air = new EventEmitter();
  private isLocked = false;

  constructor(private readonly crew: string) {}

  broker(): Broker {
    const closing = new AbortController();
    const { signal } = closing;
    return {
      reports: channelOver(this.logs.reports, reportSchema, signal),
      bulletins: channelOver(this.logs.bulletins, bulletinSchema, signal),
      isUp: true,
      outOfTouchMs: 0,
      add: async (name, _job, data) => {
        this.queue(name).waiting.push(JSON.stringify(data));
        this.queue(name).emit('job');
      },
      work: async (name, schema, concurrency, handle) => {
        for (let slot = 0; slot < concurrency; slot++) void work(this.queue(name), schema, handle, signal);
      },
      count: async (name) => ({ waiting: this.queue(name).waiting.length, active: this.queue(name).active }),
      drain: async (name) => void (this.queue(name).waiting = []),
      clear: async () => {
        for (const queue of this.queues.values()) queue.waiting = [];
        this.logs.reports.unheard = [];
      },
      lock: async () => {
        if (this.isLocked) throw new ServiceError(alreadyCoordinated(this.crew, 'in this process'));
        this.isLocked = true;
        signal.addEventListener('abort', () => (this.isLocked = false));
        return { superseded: new Promise(() => {}), confirmed: async () => {} };
      },
      close: async () => closing.abort(),
    };
  }

  broadcast(): Broadcast {
    const handlers = new Map<string, (message: string) => void>();
    const unsubscribe = (channel: string): void => {
      const handle = handlers.get(channel);
      if (handle) this.air.off(channel, handle);
      handlers.delete(channel);
    };
    return {
      publish: async (channel, message) => {
        await nextTurn();
        return Number(this.air.emit(channel, message));
      },
      subscribe: async (channel, handle) => {
        handlers.set(channel, handle);
        this.air.on(channel, handle);
      },
      unsubscribe,
      close: () => [...handlers.keys()].forEach(unsubscribe),
    };
  }

  private queue(name: string): Queue {
    const queue = this.queues.get(name) ?? new Queue().setMaxListeners(0);
    this.queues.set(name, queue);
    return queue;
  }
}

async function work<Data>(
  queue: Queue,
  schema: z.ZodType<Data>,
  handle: (data: Data) => Promise<void>,
  closing: AbortSignal,
): Promise<void> {
  for (await nextTurn(); !closing.aborted; await nextTurn()) {
    const json = queue.waiting.shift();
    if (json === undefined) {
      await once(queue, 'job');
      continue;
    }
    const data = parseMessage(json, schema, 'a job');
    queue.active += 1;
    if (data !== undefined) await handle(data).catch((error: Error) => process.emitWarning(error));
    queue.active -= 1;
  }
}

function channelOver<Message>(log: Log, schema: z.ZodType<Message>, closing: AbortSignal): Channel<Message> {
  const self = randomUUID();
  return {
    async append(message) {
      if (closing.aborted) return;
      const json = JSON.stringify(message);
      if (!log.emit('message', json, self) && log.unheard.push([json, self]) > KEPT_MESSAGES)
        log.unheard.shift();
    },
    async follow(from, listener) {
      // In a later turn, so that no listener runs in the middle of its sender's code.
      const hear = (json: string, sender: string): void =>
        void setImmediate(() => {
          const message = closing.aborted ? undefined : parseMessage(json, schema, 'a message');
          if (message !== undefined) listener(message, sender);
        });
      for (const [json, sender] of log.unheard.splice(0)) if (from === 'start') hear(json, sender);
      log.on('message', hear);
      closing.addEventListener('abort', () => log.off('message', hear));
    },
  };
}
