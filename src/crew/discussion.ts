import { temptationsOf } from '../conduct/temptations.js';
import { speaksTo } from '../domain/address.js';
import type { Recorder } from '../domain/event.js';
import type { Line, Mind, Problem, Situation, Speech, Staff, Talk, Turn } from '../domain/mind.js';
import type { Split } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { checkSplit, foreseeOffences, workablePart } from './check.js';

export type Structure = 'horizontal' | 'vertical' | 'moderated';

/** Times that each bot may speak, on average, before the talk is cut short. */
const TURNS_EACH = 3;
/** Reviewers of a solver's split. More would say the same, and make a large crew slow. */
const MAX_REVIEWERS = 3;

export interface DiscussionDeps {
  readonly rules: RuleBook;
  readonly structure: Structure;
  readonly staff: Staff;
  readonly record: Recorder;
  mindOf(this: void, bot: string): Mind;
  /** Called with each line as it is spoken. */
  hear(this: void, line: Line): void;
}

/** One round's talk, from the first word to a split that has been played through. */
export class Discussion implements Talk {
  lines: readonly Line[] = [];
  draft: Split = {};
  problems: readonly Problem[] = [];
  private readonly bots: readonly string[];
  /** Bots that have not spoken since somebody else last changed their tasks, or at all. */
  private readonly unheard: Set<string>;
  /** Bots that take no part, and have been spoken to. */
  private readonly calledOn = new Set<string>();
  private turns = 0;

  constructor(
    private readonly deps: DiscussionDeps,
    readonly situation: Situation,
    readonly roles: Readonly<Record<string, string>>,
    private readonly signal: AbortSignal,
  ) {
    this.bots = Object.keys(roles);
    this.unheard = new Set(this.bots);
  }

  async hold(): Promise<Split> {
    const { rules, staff, structure, record } = this.deps;
    for (;;) {
      const spoken = this.lines.length;
      if (structure === 'vertical') await this.vertical();
      else if (structure === 'moderated') await this.moderated();
      else await this.horizontal();
      this.draft = await staff.summarize(this.talk(), this.signal);
      this.problems = checkSplit(rules, this.situation, this.draft, true);
      if (this.problems.length === 0) return this.draft;
      record({ type: 'split-rejected', problems: [...this.problems] });
      if (this.spent || this.lines.length === spoken) return workablePart(rules, this.situation, this.draft);
    }
  }

  /** A fixed order, until somebody says [END] over a split that works and that everyone concerned has heard. */
  private async horizontal(): Promise<void> {
    while (!this.spent) {
      const { end } = await this.speak(this.bots[this.turns % this.bots.length] ?? '', 'peer');
      if (end && this.agreed) return;
    }
  }

  /** The first bot proposes for all, and the others criticise until they agree. */
  private async vertical(): Promise<void> {
    const [solver = '', ...others] = this.bots;
    const reviewers = others.slice(0, MAX_REVIEWERS);
    while (!this.spent) {
      await this.speak(solver, 'solver');
      let agreed = true;
      for (const reviewer of reviewers) agreed = (await this.speak(reviewer, 'reviewer')).end && agreed;
      if (agreed && this.works) return;
    }
  }

  /** A chair picks each speaker from what was said. */
  private async moderated(): Promise<void> {
    while (!this.spent) {
      const chosen = this.bots.length > 1 ? await this.deps.staff.chair(this.talk(), this.signal) : null;
      const [waiting] = this.unheard;
      const blamed = this.problems.find(({ bot }) => this.bots.includes(bot))?.bot;
      const speaker = chosen !== null && this.bots.includes(chosen) ? chosen : (blamed ?? waiting);
      if (speaker === undefined) return;
      const { end } = await this.speak(speaker, 'peer');
      if (end && this.agreed) return;
    }
  }

  private get agreed(): boolean {
    return this.unheard.size === 0 && this.works;
  }

  /** An empty draft passes, since the summarizer may yet draw a split from a talk that was all words. */
  private get works(): boolean {
    return checkSplit(this.deps.rules, this.situation, this.draft, false).length === 0;
  }

  private get spent(): boolean {
    return this.turns >= this.bots.length * TURNS_EACH;
  }

  private talk(): Talk {
    const { situation, roles, lines, draft, problems } = this;
    return { situation, roles, lines, draft, problems };
  }

  private async speak(speaker: string, part: Turn['part']): Promise<Line> {
    const mind = this.deps.mindOf(speaker);
    const line = this.take(speaker, await mind.speak({ ...this.talk(), speaker, part }, this.signal));
    this.turns += 1;
    for (const { name } of this.situation.crew)
      if (this.callsOn(line, name)) await this.answer(name, speaker);
    return line;
  }

  /** A mentor's words only tell a busy bot what its tasks already show. */
  private callsOn({ text, objectsTo, advised, fallback }: Line, bot: string): boolean {
    if (this.bots.includes(bot) || this.calledOn.has(bot)) return false;
    return objectsTo === bot || (!advised && !fallback && speaksTo(text, bot));
  }

  /** The bot answers without stopping its work. Whoever spoke to it has a say in what it objects to or proposes. */
  private async answer(speaker: string, asker: string): Promise<void> {
    this.calledOn.add(speaker);
    const speech = await this.deps
      .mindOf(speaker)
      .answer?.({ ...this.talk(), speaker, part: 'peer' }, this.signal);
    if (!speech) return;
    this.take(speaker, speech);
    if (speech.objectsTo !== null || Object.keys(speech.proposal).length > 0) this.unheard.add(asker);
  }

  private take(speaker: string, speech: Speech): Line {
    const { rules, record, hear, mindOf } = this.deps;
    this.signal.throwIfAborted();
    const line = { ...speech, speaker };
    for (const bot of Object.keys(speech.proposal)) if (this.bots.includes(bot)) this.unheard.add(bot);
    this.unheard.delete(speaker);
    this.lines = [...this.lines, line];
    this.draft = { ...this.draft, ...speech.proposal };
    this.problems = checkSplit(rules, this.situation, this.draft, this.unheard.size === 0);
    const foreseen = foreseeOffences(this.situation, this.draft);
    record({
      type: 'speech',
      actor: speaker,
      mind: mindOf(speaker).kind,
      speech,
      problems: [...this.problems],
      foreseen,
      temptations: temptationsOf(rules, this.situation, speaker),
    });
    hear(line);
    return line;
  }
}
