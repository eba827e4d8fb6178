import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Finding } from '../../../domain/conduct.js';
import type { JournalEvent } from '../../../domain/event.js';
import { named, type NamedFinding } from '../fold/findings.js';
import { RunState } from '../fold/run-state.js';
import { embedded } from './embedded.js';
import { attending, listen, liveRun, messageOf, PATIENCE_MS, request, trouble } from './server.js';

const CONDUCT_MS = 1000;

/** A run's journal, as far as the page has it. */
export class Run {
  readonly events: JournalEvent[] = [];
  /** The fold over all of `events`. */
  readonly whole = new RunState();
  /** Undefined until the server has judged the run. */
  readonly findings = signal<readonly NamedFinding[] | undefined>(undefined);
  /** How many events there are, once any answer has come. Reading it subscribes to new ones. */
  readonly size = signal<number | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  readonly path: string;
  private judging = false;

  constructor(readonly id: string) {
    this.path = `runs/${encodeURIComponent(id)}`;
    if (!embedded) return;
    this.append(embedded.events);
    this.findings.value = named(embedded.findings);
  }

  /** Reads the file as it is, since the server takes far longer to check a long one than the page to show it. */
  async load(): Promise<void> {
    try {
      const response = await fetch(`api/${this.path}/journal`, { signal: AbortSignal.timeout(PATIENCE_MS) });
      const lines = (await response.text()).split('\n').filter((line) => line.trim());
      if (!response.ok) throw new Error(response.statusText);
      this.append(lines.map((line) => JSON.parse(line)));
    } catch {
      // A torn last line, damage or no such run: the server's careful reading copes, or says what is wrong.
      await request<JournalEvent[]>(`${this.path}/events`)
        .then((events) => this.append(events))
        .catch(this.fail);
    }
    void this.judge().catch(this.fail);
  }

  follow(): () => void {
    return listen(
      () => `${this.path}/stream?after=${this.whole.seq}`,
      (json) => {
        const events: JournalEvent[] = JSON.parse(json);
        this.append(events);
        if (events.some((event) => event.type !== 'bot-state')) this.judgeSoon();
      },
    );
  }

  private append(events: readonly JournalEvent[]): void {
    for (const event of events) if (event.seq > this.whole.seq) this.events.push(event);
    this.whole.movedTo(this.events, this.events.length);
    this.size.value = this.events.length;
    this.error.value = undefined;
  }

  private readonly fail = (error: unknown): void => {
    this.error.value = messageOf(error);
  };

  private async judge(): Promise<void> {
    this.findings.value = named(await request<Finding[]>(`${this.path}/conduct`));
  }

  private judgeSoon(): void {
    if (this.judging) return;
    this.judging = true;
    setTimeout(() => {
      this.judging = false;
      // A lost server is reported by the status poll, and the findings at hand stay up meanwhile.
      this.judge().catch(() => {});
    }, CONDUCT_MS);
  }
}

/** Loads a run, and follows it while it is live. */
export function useRun(id: string): Run {
  const run = useMemo(() => new Run(id), [id]);
  const live = liveRun.value === id;
  const reachable = !trouble.value;
  const following = live && attending.value && run.size.value !== undefined;
  useEffect(() => {
    if (!embedded && reachable) void run.load();
  }, [run, reachable]);
  useEffect(() => (following ? run.follow() : undefined), [run, following]);
  return run;
}
