import { isDeepStrictEqual } from 'node:util';
import type { Area } from '../domain/conduct.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import { listRuns, salvageJournal, type Run } from '../journal/index.js';
import { afterEvent, changesList, OPEN_GOALS } from './open-goals.js';
import { PROTECTED_AREAS, type OwnerStore } from './section.js';
import { serverName } from './server-name.js';
import type { StoreFile } from './store-file.js';

export function keepArea(store: OwnerStore, area: Area): void {
  store.update(PROTECTED_AREAS, (areas) =>
    areas.some((known) => isDeepStrictEqual(known, area)) ? areas : [...areas, area],
  );
}

/** The store is written just after the journal, so a run that was killed between the two ends with a goal that it lacks. */
function keepLastOrder(file: StoreFile, { id: run, path }: Run): void {
  let [first, last]: (JournalEvent | undefined)[] = [];
  for (last of salvageJournal(path, () => {}).events) first ??= last;
  const queued = last;
  if (first?.type !== 'run-started' || !first.settings.resumes || queued?.type !== 'goal-queued') return;
  // Another address may have taken it over since.
  const kept = file.servers().flatMap((server) => file.of(server).get(OPEN_GOALS));
  if (kept.some((open) => open.run === run && open.goal.id === queued.goal)) return;
  file.of(serverName(first)).update(OPEN_GOALS, (goals) => afterEvent(goals, run, queued, 'live'));
}

/**
 * Takes over the open goals and protected areas of runs that the file does not account for: those of version 0.1, which
 * kept them in its journals alone, or all of them if the file has been deleted.
 */
export function importRuns(file: StoreFile, dataDir: string, warn: (text: string) => void): void {
  const runs = listRuns(dataDir).filter(({ id }) => id > file.lastRun);
  /** By run, its server as it was typed. */
  const spellings = new Map<string, string>();

  function importRun({ id, path }: Run): void {
    let start: EventOf<'run-started'> | undefined;
    for (const event of salvageJournal(path, warn).events) {
      if (event.type === 'run-started') spellings.set(id, (start = event).server);
      if (!start) return;
      const store = file.of(serverName(start));
      if (event.type === 'area-protected') keepArea(store, event.area);
      else if (changesList(event))
        store.update(OPEN_GOALS, (goals) => afterEvent(goals, id, event, 'imported'));
      else if (event.type === 'goal-started' && start.settings.resumes) {
        // By now it had copied every goal that it knew of, even if the line that says so is damaged.
        const isCopied = (run: string): boolean => run !== id && spellings.get(run) === spellings.get(id);
        store.update(OPEN_GOALS, (goals) => goals.filter(({ run }) => !isCopied(run)));
      }
    }
  }

  const last = listRuns(dataDir).find(({ id }) => id === file.lastRun);
  if (last) keepLastOrder(file, last);
  file.accountFor(runs.at(-1)?.id ?? '', () => runs.forEach(importRun));
}
