import type { AutoRun } from '../crew/auto-goals.js';
import type { Coordinator } from '../crew/coordinator.js';
import type { Orders } from '../crew/orders.js';
import { InputError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import { listed } from '../domain/stock.js';
import type { Areas } from '../store/areas.js';
import type { Whisper } from './voice.js';

/** Entries of a list in chat, before "and 3 more". */
export const LISTED = 8;

/** What chat commands work with. */
export interface Desk {
  readonly coordinator: Coordinator;
  readonly orders: Orders;
  readonly areas: Areas;
  /** Has the crew choose its own goals. */
  auto(by: string | null): Promise<AutoRun>;
  /** What last went wrong, as a sentence. */
  lastTrouble(): string | null;
}

/** One use of a command. */
export interface Call {
  readonly player: string;
  /** The bots that it names. Empty when it is for all. */
  readonly bots: readonly string[];
  /** What follows the command, in plain words. */
  readonly words: string;
  /** The same, as it was typed. */
  readonly typed: string;
  readonly whisper: Whisper | undefined;
  /** Aborts at the next `!stop`. */
  readonly stopped: AbortSignal;
}

/** Returns the answer, or throws an `InputError` that is the answer. */
export type Command = (desk: Desk, call: Call) => string | Promise<string>;

export function brief(parts: readonly string[]): string {
  return listed(parts.length > LISTED ? [...parts.slice(0, LISTED), `${parts.length - LISTED} more`] : parts);
}

export function required(argument: string, usage: string): string {
  if (argument === '') throw new InputError(`Say it like this: ${usage}`);
  return argument;
}

/** What players call a goal by. */
export function numberOf({ id }: Pick<Goal, 'id'>): string {
  return id.slice(1);
}

export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
