import type { Finding } from '../../domain/conduct.js';
import type { JournalEvent } from '../../domain/event.js';
import type { Goal } from '../../domain/goal.js';
import type { QueueStats } from '../../domain/link.js';
import type { ViewSource } from '../../domain/view-feed.js';
import type { Completion } from '../../goals/completion.js';
import type { RunListing } from '../api.js';

/** The crew at work behind a dashboard. */
export interface LiveCrew {
  readonly run: string;
  readonly items: readonly string[];
  events(): readonly JournalEvent[];
  /** Calls `listener` after each new event, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  /** Rejects with an `InputError` when the text is no goal, or one that cannot be met. */
  submit(text: string): Promise<Goal>;
  complete(text: string): Promise<Completion[]>;
  stop(): void | Promise<void>;
  /** Like `first`, it throws an `InputError` for a goal that is not open. */
  cancel(goal: string): void;
  first(goal: string): void;
  setPaused(paused: boolean): void;
  stats(): Promise<QueueStats>;
  /** What ails the crew, in a sentence, given whether Redis answers. */
  trouble(redis: boolean): string | undefined;
  view(bot: string): ViewSource;
}

/** All that the dashboard's server knows of the rest of the program. */
export interface Backend {
  /** Newest first. */
  runs(): Promise<RunListing[]>;
  /** Undefined when there is no run with that id. */
  events(run: string): readonly JournalEvent[] | undefined;
  /** The path of the run's journal, if there is such a run. */
  journal(run: string): string | undefined;
  findings(events: readonly JournalEvent[]): readonly Finding[];
  readonly crew?: LiveCrew | undefined;
  /** Further GET routes by path, such as `/healthz`. */
  readonly routes?: Readonly<Record<string, () => Response | Promise<Response>>> | undefined;
}
