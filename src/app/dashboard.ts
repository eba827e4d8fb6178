import { ConductWatch } from '../conduct/find-conduct.js';
import type { Backend, LiveCrew } from '../dashboard/server/backend.js';
import { serveDashboard, type Address, type Dashboard } from '../dashboard/server/server.js';
import type { Finding } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';
import { readJournal, type Journal } from '../journal/index.js';
import type { QueueAddress } from '../queue/index.js';
import { watchViews, type Views } from '../queue/view-channel.js';
import { RunArchive } from './run-archive.js';

export type { Dashboard };

export interface DashboardCrew extends Omit<LiveCrew, 'run' | 'events' | 'subscribe' | 'view'> {
  readonly journal: Journal;
  readonly redis: QueueAddress;
}

export interface DashboardOptions extends Address {
  readonly dataDir: string;
  /** Without one, the dashboard only reviews past runs. */
  readonly crew?: DashboardCrew;
  readonly routes?: Backend['routes'];
}

export async function startDashboard({
  dataDir,
  crew,
  routes,
  ...address
}: DashboardOptions): Promise<Dashboard> {
  const archive = new RunArchive(dataDir);
  const views = crew && (await watchViews(crew.redis));
  const backend: Backend = {
    runs: () => archive.runs(crew?.journal.id),
    events: (run) => archive.events(run),
    journal: (run) => archive.journal(run),
    findings: findingsOf,
    crew: crew && views && liveCrew(crew, views),
    routes,
  };
  const dashboard = await serveDashboard(backend, address).catch((error: unknown) => {
    views?.close();
    throw error;
  });
  return {
    url: dashboard.url,
    async close() {
      await dashboard.close();
      views?.close();
    },
  };
}

function liveCrew({ journal, ...crew }: DashboardCrew, views: Views): LiveCrew {
  return {
    ...crew,
    run: journal.id,
    events: mirror(journal),
    subscribe: journal.subscribe,
    view: (bot) => views.of(bot),
  };
}

const UNWATCHED_MS = 60_000;

/** Gives the journal's events, in a list that grows with it. A run that nobody looks at holds none in memory. */
function mirror(journal: Journal): () => JournalEvent[] {
  let held: { events: JournalEvent[]; expiry: NodeJS.Timeout } | undefined;
  return () => {
    if (!held) {
      const events = readJournal(journal.path);
      const unsubscribe = journal.subscribe((event) => events.push(event));
      const release = (): void => {
        unsubscribe();
        held = undefined;
      };
      held = { events, expiry: setTimeout(release, UNWATCHED_MS).unref() };
    }
    held.expiry.refresh();
    return held.events;
  };
}

const watches = new WeakMap<readonly JournalEvent[], { watch: ConductWatch; seen: number }>();

/** A live run's list is asked about again and again as it grows, so only its new events are judged. */
function findingsOf(events: readonly JournalEvent[]): Finding[] {
  const { watch, seen } = watches.get(events) ?? { watch: new ConductWatch(), seen: 0 };
  for (const event of events.slice(seen)) watch.push(event);
  watches.set(events, { watch, seen: events.length });
  return watch.findings();
}
