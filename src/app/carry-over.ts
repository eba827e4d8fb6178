import type { Coordinator, GoalRequest } from '../crew/coordinator.js';
import type { Config } from '../config/config.js';
import { InputError, ServiceError } from '../domain/errors.js';
import { listed, type Stock } from '../domain/stock.js';
import { journalPath, salvageJournal, type Journal } from '../journal/index.js';
import { importRuns, keepArea } from '../store/import-runs.js';
import { keepOpenGoals, OPEN_GOALS, referenceTo, settleOpenGoals } from '../store/open-goals.js';
import { PROTECTED_AREAS, type OwnerStore } from '../store/section.js';
import { addressName, isAddress, serverName } from '../store/server-name.js';
import { StoreFile } from '../store/store-file.js';

/** Other addresses that a notice names. */
const NAMED = 3;

interface Unfinished {
  readonly request: GoalRequest;
  readonly by: string | null;
}

/** What passes from one run on a server to the next. */
export interface CarryOver {
  readonly store: OwnerStore;
  /** Resolves if the store cannot be written. */
  readonly failure: Promise<ServiceError>;
  /** The goals that earlier runs left open, in their order, less what has been delivered. */
  goals(inventories: Readonly<Record<string, Stock>>): Unfinished[];
  /** Keeps the goals and protected areas of this run. */
  follow(journal: Journal): void;
  /** The open goals of this run are not to be resumed, whether or not they get as far as a verdict. */
  drop(journal: Journal): void;
}

/** The server as a run's first event names it. */
export function placeOf({ world, host, port, seed }: Config): { server: string; seed: number | null } {
  return { server: world ?? `${host}:${port}`, seed: world === undefined ? null : seed };
}

/** Opens the owner's store of the server that the settings name. The data folder must be locked. */
export function carryOver(config: Config, warn: (text: string) => void): CarryOver {
  const { data, takeOver } = config;
  const file = new StoreFile(data);
  importRuns(file, data, warn);
  const server = serverName(placeOf(config));
  const others = (): string[] => file.servers().filter((name) => name !== server && isAddress(name));
  if (takeOver !== undefined) {
    if (others().includes(addressName(takeOver))) file.move(addressName(takeOver), server);
    // A supervisor repeats the flag at every start, long after the move.
    else if (!file.servers().includes(server) && others().length > 0)
      throw new InputError(`Nothing is kept for ${takeOver}: --take-over takes ${others().join(' or ')}.`);
  }
  const store = file.of(server);
  const isNew = isAddress(server) && store.get(PROTECTED_AREAS).length === 0;
  for (const other of isNew ? others().slice(-NAMED) : []) {
    warn(
      `This data folder has ${describeKept(file.of(other))} for ${other}, which do not apply on ${server}. If it is the same server, start with --take-over ${other}.`,
    );
  }

  return {
    store,
    failure: file.failure,
    goals: (inventories) =>
      settleOpenGoals(store, (run) => salvageJournal(journalPath(data, run), warn), inventories).map(
        (open) => {
          const { id: _id, ...goal } = open.goal;
          return { request: { ...goal, resumes: referenceTo(open) }, by: open.by };
        },
      ),
    drop: ({ id }) => void store.update(OPEN_GOALS, (goals) => goals.filter(({ run }) => run !== id)),
    follow(journal) {
      file.accountFor(journal.id);
      const keepGoals = keepOpenGoals(store, journal.id);
      journal.subscribe((event) => {
        try {
          keepGoals(event);
          if (event.type === 'area-protected') keepArea(store, event.area);
        } catch (error) {
          // `failure` tells of it. Whoever recorded the event can do nothing about the disk.
          if (!(error instanceof ServiceError)) throw error;
        }
      });
    },
  };
}

/** A goal that this run cannot take, such as one of a kind that it lacks, stays in the store for a run that can. */
export async function resumeGoals(
  coordinator: Coordinator,
  goals: readonly Unfinished[],
  warn: (text: string) => void,
): Promise<void> {
  const resume = ({ request, by }: Unfinished): Promise<unknown> =>
    coordinator.submit(request, by).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      warn(`"${request.text}" is not resumed, and stays in servers.json. ${error.message}`);
    });
  await Promise.all(goals.map(resume));
}

function describeKept(store: OwnerStore): string {
  const counts = {
    'open goal': store.get(OPEN_GOALS).length,
    'protected area': store.get(PROTECTED_AREAS).length,
  };
  const parts = Object.entries(counts).flatMap(([what, count]) =>
    count === 0 ? [] : `${count} ${what}${count === 1 ? '' : 's'}`,
  );
  return parts.length > 0 ? listed(parts) : "an owner's settings";
}
