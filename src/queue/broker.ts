import { z } from 'zod';
import type { ServiceError } from '../domain/errors.js';
import { noticeSchema, type Report } from '../domain/link.js';

export const GOAL_QUEUE = 'goals';

export function botQueue(bot: string): string {
  return `bot-${bot}`;
}

export const bulletinSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('notice'), bot: z.string(), notice: noticeSchema }),
  z.object({ type: z.literal('new-coordinator') }),
]);
export type Bulletin = z.infer<typeof bulletinSchema>;

/** Typed messages, in order and once each. Only the latest are kept for a follower that comes late. */
export interface Channel<Message> {
  append(message: Message): Promise<void>;
  /** `sender` tells apart the connections that the messages came through. */
  follow(from: 'start' | 'now', listener: (message: Message, sender: string) => void): Promise<void>;
}

/** A coordinator's claim to be the only one of its crew. */
export interface Lease {
  /** Resolves if another coordinator has taken the crew while this one was frozen or cut off. */
  readonly superseded: Promise<ServiceError>;
  /** Resolves as soon as the claim is known to stand, which after a freeze takes a round trip. Never, once superseded. */
  confirmed(this: void): Promise<void>;
}

/** One connection to a crew's queues and channels. The links are written against this, whatever carries them. */
export interface Broker {
  readonly reports: Channel<Report>;
  readonly bulletins: Channel<Bulletin>;
  /** Whether it answers. What is sent while it does not is held until it does. */
  readonly isUp: boolean;
  /** Since it last answered, or since this process last ran. */
  readonly outOfTouchMs: number;
  add(queue: string, name: string, data: unknown): Promise<void>;
  /** Resolves when the queue is being listened to. */
  work<Data>(
    queue: string,
    schema: z.ZodType<Data>,
    concurrency: number,
    handle: (data: Data) => Promise<void>,
  ): Promise<void>;
  count(queue: string): Promise<{ waiting: number; active: number }>;
  /** Removes the jobs that are waiting. */
  drain(queue: string): Promise<void>;
  /** Removes every job and report. Bulletins stay, because workers are reading them. */
  clear(): Promise<void>;
  /** Rejects if the crew has a coordinator. `onLoss` is called whenever jobs or messages may have been lost. */
  lock(onLoss: () => void): Promise<Lease>;
  /** Does not wait for jobs in hand. */
  close(): Promise<void>;
}

/** Messages that reach whoever listens at that moment, and are never stored. */
export interface Broadcast {
  /** How many heard it. */
  publish(channel: string, message: string): Promise<number>;
  subscribe(channel: string, handle: (message: string) => void): Promise<void>;
  unsubscribe(channel: string): void;
  close(): void;
}

export function alreadyCoordinated(crew: string, where: string): string {
  return `The crew "${crew}" already has a coordinator ${where}: stop it, or name another crew with --crew.`;
}
