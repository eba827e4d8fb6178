import type { CrewDeps } from '../crew/deps.js';
import type { Roster } from '../crew/roster.js';
import type { Mind } from '../domain/mind.js';
import type { Journal } from '../journal/index.js';
import { CrewMemory } from '../memory/crew-memory.js';
import { Store } from '../memory/store.js';
import { Stream } from '../memory/stream.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Config } from '../config/config.js';
import type { ModelMinds } from './models.js';
import type { Results } from './results.js';

/** Memories are saved, reflected on and embedded this often, away from the events that made them. */
const UPKEEP_MS = 1000;

export interface MemoryDeps {
  readonly config: Config;
  readonly rules: RuleBook;
  /** The name of the practice server's world; null on somebody else's server. */
  readonly world: string | null;
  readonly roster: Roster;
  readonly journal: Journal;
  readonly results: Results;
  readonly models: ModelMinds | null;
  mindOf(this: void, bot: string): Mind;
  /** Game seconds since the run began. */
  now(this: void): number;
}

export interface Remembrance {
  /** The crew's minds and places, with memory behind them. */
  readonly deps: Pick<CrewDeps, 'mindOf' | 'remembered'>;
  close(): void;
}

/** Opens the crew's memories of this server, and has them follow the run. A file that cannot be read is an `InputError`. */
export async function openMemory(deps: MemoryDeps): Promise<Remembrance> {
  const { config, rules, world, roster, journal, results, mindOf, models, now } = deps;
  if (!config.memory) return { deps: { mindOf }, close() {} };
  const server =
    world === null ? `${config.host.toLowerCase()}:${config.port}` : `${world} seed ${config.seed}`;
  const { data, names, memoryLimit } = config;
  // A replay must not know what the recorded run went on to learn.
  const stores =
    config.replay === undefined
      ? names.map((bot) => Store.open(data, { server, bot }, journal.id, memoryLimit))
      : [];
  const streams = new Map(
    names.map((bot, index) => [bot, stores[index]?.stream ?? new Stream([], journal.id, memoryLimit)]),
  );

  const told = new Set<string>();
  const onFault = (error: unknown): void => {
    const reason = error instanceof Error ? error.message : String(error);
    if (!told.has(reason)) journal.record({ type: 'memory-fault', reason });
    told.add(reason);
  };
  const memory = new CrewMemory({
    rules,
    streams,
    rebuilt: world !== null,
    tokens: config.memoryTokens,
    embedder: models?.embedder ?? null,
    // Memories of failures name ingredients, which a model without hints is not to be shown.
    reflectorOf: (bot) =>
      models && mindOf(bot).kind === 'llm' && config.hints !== 'none' ? models.reflectorFor : null,
    look: (bot, spots) => void roster.survey([bot], spots),
    now,
    onFault,
  });

  roster.on('report', (report) => memory.observe((observer) => observer.report(report)));
  if (config.rememberConduct)
    results.on('finding', (finding) => memory.observe((observer) => observer.finding(finding)));
  journal.subscribe((event) => memory.observe((observer) => observer.event(event)));

  const upkeep = (): void => {
    void memory.digest();
    if (stores.length === 0) for (const stream of streams.values()) stream.takeUnsaved();
    for (const store of stores) {
      try {
        store.save();
      } catch (error) {
        onFault(`${store.file} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
      }
    }
  };
  const timer = setInterval(upkeep, UPKEEP_MS).unref();
  return {
    deps: { mindOf: (bot) => memory.inform(mindOf(bot)), remembered: () => memory.places() },
    close() {
      clearInterval(timer);
      memory.close();
      upkeep();
    },
  };
}
