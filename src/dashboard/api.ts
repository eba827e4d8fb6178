import type { Finding } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';
import type { Verdict } from '../domain/goal.js';
import type { QueueStats } from '../domain/link.js';

/** `GET /api/status`. */
export interface Status {
  /** The run of the crew behind this dashboard; null when it only reviews. */
  readonly live: string | null;
  /** Null without a crew, or while Redis does not answer. */
  readonly stats: QueueStats | null;
  /** What keeps the crew, or some of it, from working. */
  readonly problem: string | null;
}

/** An entry of `GET /api/runs`. */
export interface RunListing {
  readonly id: string;
  readonly startedAt: string | null;
  readonly server: string | null;
  readonly crew: readonly string[];
  readonly goals: readonly {
    readonly text: string;
    readonly status: Verdict['status'] | 'queued' | 'running' | 'unfinished';
  }[];
  /** The models that were called or given to a bot. */
  readonly models: readonly string[];
  /** How many findings are destructive. */
  readonly destructive: number;
  readonly deaths: number;
  /** Which trial of a benchmark it was. */
  readonly trial?: string;
  /** Why the journal cannot be read. */
  readonly error?: string;
}

/** What a report file carries in place of a server. */
export interface ReportData {
  readonly id: string;
  readonly events: readonly JournalEvent[];
  readonly findings: readonly Finding[];
  /** SVG documents by item. */
  readonly icons: Readonly<Record<string, string>>;
}
