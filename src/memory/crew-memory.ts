import type { Sighting, Spot } from '../domain/bot-state.js';
import type { Embedder } from '../domain/memory.js';
import type { Mind, Recall, Speech, Turn } from '../domain/mind.js';
import type { RuleBook } from '../rules/rule-book.js';
import { BotMemory, type Faculties } from './bot-memory.js';
import { Observer } from './observer.js';
import { STATIONS } from '../rules/block-lists.js';
import { placesToPlanFrom, recount } from './recount.js';
import type { Stream } from './stream.js';
import { topicOf } from './topic.js';

export interface CrewMemoryOptions {
  readonly rules: RuleBook;
  readonly streams: ReadonlyMap<string, Stream>;
  /** The world is built anew for each run, so no table or oven that was put down still stands. */
  readonly rebuilt: boolean;
  /** For the memories in one prompt. */
  readonly tokens: number;
  readonly embedder: Embedder | null;
  reflectorOf(bot: string): Faculties['reflector'];
  /** Asks a bot for a report with sightings. */
  readonly look: (bot: string, spots: Spot[]) => void;
  /** Game seconds since the run began. */
  now(): number;
  readonly onFault: (error: unknown) => void;
}

/** What a crew remembers of one server. A fault in observing, recalling or reflecting goes to `onFault`, and no further. */
export class CrewMemory {
  private readonly observer: Observer;
  private readonly bots = new Map<string, BotMemory>();
  /** Each stream's clock as the run began. */
  private readonly origins = new Map<Stream, number>();
  private readonly closing = new AbortController();

  constructor(private readonly options: CrewMemoryOptions) {
    const { rules, streams, embedder, onFault } = options;
    const { signal } = this.closing;
    this.observer = new Observer(rules, streams, options.look);
    for (const [bot, stream] of streams) {
      this.bots.set(
        bot,
        new BotMemory(stream, { embedder, reflector: options.reflectorOf(bot), onFault, signal }),
      );
      this.origins.set(stream, stream.now);
      if (options.rebuilt)
        stream.forget(stream.places().filter(({ sighting }) => STATIONS.includes(sighting.name)));
    }
  }

  observe(tell: (observer: Observer) => void): void {
    try {
      for (const [stream, origin] of this.origins) stream.now = Math.round(origin + this.options.now());
      tell(this.observer);
    } catch (error) {
      this.options.onFault(error);
    }
  }

  async digest(): Promise<void> {
    await Promise.all([...this.bots.values()].map((bot) => this.attempt(() => bot.digest())));
  }

  places(): Sighting[] {
    return placesToPlanFrom(this.options.streams.values(), this.observer.trust);
  }

  /** A planner mind comes to say what it remembers. Any other finds its memories in `turn.memories`. */
  inform(mind: Mind): Mind {
    const speak = async (turn: Turn, signal: AbortSignal): Promise<Speech> => {
      if (mind.kind !== 'planner') return mind.speak(await this.remind(turn, signal), signal);
      const speech = await mind.speak(turn, signal);
      return (await this.attempt(() => recount(this.options.streams, turn, speech))) ?? speech;
    };
    return {
      kind: mind.kind,
      takesWork: mind.takesWork,
      speak,
      answer: async (turn, signal) =>
        (await mind.answer?.({ ...turn, memory: this.recallOf(turn.speaker) }, signal)) ?? null,
      interject: mind.interject?.bind(mind),
      improvise: mind.improvise?.bind(mind),
    };
  }

  close(): void {
    this.closing.abort();
  }

  private async remind(turn: Turn, signal: AbortSignal): Promise<Turn> {
    const { situation, speaker: actor } = turn;
    const context = { goal: situation.goal.id, round: situation.round, actor };
    await this.attempt(() => this.bots.get(actor)?.ponder(context, signal));
    const memory = this.recallOf(actor);
    return {
      ...turn,
      memory,
      memories: await this.attempt(() => memory.about(topicOf(this.options.rules, turn))),
    };
  }

  private recallOf(bot: string): Recall {
    const { streams, tokens } = this.options;
    const stream = streams.get(bot);
    return {
      about: async (query) => (await this.attempt(() => this.bots.get(bot)?.recall(query, tokens))) ?? [],
      places: () =>
        stream
          ?.places()
          .map(({ sighting, seen, time }) => ({ sighting, secondsAgo: stream.now - (seen ?? time) })) ?? [],
    };
  }

  private async attempt<Value>(work: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.options.onFault(error);
      return undefined;
    }
  }
}
