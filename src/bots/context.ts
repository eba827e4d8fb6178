import type { Bot } from 'mineflayer';
import type { Clock } from '../domain/clock.js';
import type { Report } from '../domain/link.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Guard } from './guard/guard.js';

type Unstamped<R> = R extends Report ? Omit<R, 'bot' | 'tick'> : never;

/** A report, less the bot's name and the world age, which are added on its way out. */
export type ReportDraft = Unstamped<Report>;

/** One bot's stay on the server, from joining to leaving. A bot that reconnects gets a new one. */
export interface Connection {
  readonly bot: Bot;
  readonly rules: RuleBook;
  readonly clock: Clock;
  readonly guard: Guard;
  /** Every bot of the crew, this one and those of other workers included. */
  readonly crew: readonly string[];
  readonly report: (report: ReportDraft) => void;
}

/** What an action works with. `signal` aborts when the action must let go of the bot. */
export interface ActionContext extends Connection {
  readonly signal: AbortSignal;
}
