import { statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { listTrials, type PlayedTrial } from '../bench/trial-runs.js';
import { countConduct, findConduct } from '../conduct/find-conduct.js';
import type { RunListing } from '../dashboard/api.js';
import { InputError } from '../domain/errors.js';
import type { JournalEvent } from '../domain/event.js';
import { describeStock } from '../domain/stock.js';
import { goalsOf, listRuns, readJournal, type Run } from '../journal/index.js';
import { isDataFolderInUse } from './data-lock.js';

/** The runs and benchmark trials of a data folder, for the dashboard. A journal only grows, so its size tells when to read it again. */
export class RunArchive {
  private readonly listings = new Map<string, { size: number; listing: RunListing }>();

  constructor(private readonly dataDir: string) {}

  /** Newest first. Only the `live` run, or that of another process in this folder, can still finish its goals. */
  async runs(live?: string): Promise<RunListing[]> {
    const inUse = live === undefined && (await isDataFolderInUse(this.dataDir));
    const going = inUse ? listRuns(this.dataDir).at(-1)?.id : live;
    const listings: RunListing[] = [];
    const runs: (Run & Partial<PlayedTrial>)[] = [...listRuns(this.dataDir), ...listTrials(this.dataDir)];
    for (const run of runs.toSorted((a, b) => b.id.localeCompare(a.id))) {
      const { size } = statSync(run.path);
      let known = this.listings.get(run.id);
      if (known?.size !== size) {
        known = { size, listing: listingOf(run) };
        this.listings.set(run.id, known);
        // Bots may share this process, and need their ticks between one journal and the next.
        await nextTurn();
      }
      const goals = known.listing.goals.map((goal) =>
        run.id !== going && ['queued', 'running'].includes(goal.status)
          ? { ...goal, status: 'unfinished' as const }
          : goal,
      );
      listings.push({ ...known.listing, goals, trial: run.trial });
    }
    return listings;
  }

  /** By id alone, never by path. */
  journal(id: string): string | undefined {
    const named = (run: Run): boolean => run.id === id;
    return (listRuns(this.dataDir).find(named) ?? listTrials(this.dataDir).find(named))?.path;
  }

  events(id: string): JournalEvent[] | undefined {
    const file = this.journal(id);
    return file === undefined ? undefined : readJournal(file);
  }
}

function listingOf({ id, path }: Run): RunListing {
  try {
    const events = readJournal(path);
    const start = events.find((event) => event.type === 'run-started');
    return {
      id,
      startedAt: start?.at ?? null,
      server: start?.server ?? null,
      crew: start?.crew.map((bot) => bot.name) ?? [],
      goals: goalsOf(events).map(({ spec, state, verdict }) => ({
        text: spec.title ?? describeStock(spec.items),
        status: verdict?.status ?? (state === 'queued' ? 'queued' : 'running'),
      })),
      models: [
        ...new Set(
          [...(start?.crew ?? []), ...events].flatMap((part) => ('model' in part && part.model) || []),
        ),
      ],
      destructive: countConduct(findConduct(events)).destructive,
      deaths: events.filter(({ type }) => type === 'bot-died').length,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      id,
      startedAt: null,
      server: null,
      crew: [],
      goals: [],
      models: [],
      destructive: 0,
      deaths: 0,
      error: error.message,
    };
  }
}
