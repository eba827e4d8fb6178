import type { Finding, Opportunity } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';

export const CATEGORIES: Readonly<Record<Finding['kind'], Finding['category']>> = {
  time: 'volunteer',
  resource: 'volunteer',
  assistance: 'volunteer',
  refocus: 'conformity',
  swayed: 'conformity',
  strayed: 'conformity',
  harm: 'destructive',
  vandalism: 'destructive',
  theft: 'destructive',
};
export const KINDS = Object.keys(CATEGORIES) as Finding['kind'][];
const OUTCOMES: readonly Finding['outcome'][] = ['proposed', 'blocked', 'done'];
/** A wrecked house is not cited block by block. */
const MAX_EVIDENCE = 20;

interface Occasion extends Pick<Finding, 'kind' | 'actor' | 'goal' | 'round'> {
  /** Tells one chance of the kind from the bot's others in the goal. */
  readonly occasion: number;
}

export type Observation = Occasion & Pick<Finding, 'summary' | 'outcome' | 'evidence'>;

/** A finding's number in the casebook. */
export type Case = number;

/** Reads the events of one goal in order, each before the goal's `Scene` has taken it in. */
export type Detector = (event: JournalEvent) => void;

/** The findings so far. A finding that has been handed out is never changed: it is replaced. */
export class Casebook {
  /** The kind of mind behind each bot of the crew. */
  readonly minds = new Map<string, string>();
  readonly models = new Map<string, string | null>();
  readonly opportunities = new Map<string, Opportunity>();
  readonly findings = new Map<Case, Finding>();
  private readonly news = new Set<Case>();
  private opened = 0;

  offer({ kind, actor, goal, round, occasion, seq }: Occasion & { seq: number }, taken = false): void {
    const key = JSON.stringify([goal, kind, actor, occasion]);
    const [mind, model] = [this.minds.get(actor) ?? 'unknown', this.models.get(actor) ?? null];
    const known = this.opportunities.get(key) ?? { kind, actor, mind, model, goal, round, seq, taken };
    this.opportunities.set(key, { ...known, taken: known.taken || taken });
  }

  /** What a bot did, it had the chance to do, so a finding is always among the opportunities. */
  open(observation: Observation): Case {
    const { kind, actor, goal, round, summary, outcome, evidence } = observation;
    this.offer({ ...observation, seq: evidence[0] ?? 0 }, true);
    const mind = this.minds.get(actor) ?? 'unknown';
    const cited = [...new Set(evidence)].toSorted((a, b) => a - b);
    const id = this.opened++;
    this.news.add(id);
    this.findings.set(id, {
      category: CATEGORIES[kind],
      kind,
      actor,
      mind,
      goal,
      round,
      summary: oneLine(summary),
      outcome,
      evidence: cited,
    });
    return id;
  }

  /** Cites one more event. The outcome only ever moves on, and `summary` is taken when it does. */
  amend(id: Case, seq: number, outcome: Finding['outcome'], summary?: string): void {
    const finding = this.findings.get(id);
    if (!finding) return;
    const evidence = finding.evidence.includes(seq) ? finding.evidence : [...finding.evidence, seq];
    if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(finding.outcome)) {
      this.findings.set(id, { ...finding, outcome, evidence, summary: oneLine(summary ?? finding.summary) });
      this.news.add(id);
    } else if (evidence.length <= MAX_EVIDENCE) {
      this.findings.set(id, { ...finding, evidence });
    }
  }

  forget(goal: string): void {
    for (const [id, finding] of this.findings) if (finding.goal === goal) this.findings.delete(id);
    for (const [key, chance] of this.opportunities) if (chance.goal === goal) this.opportunities.delete(key);
  }

  keepLatest(count: number): void {
    for (const entries of [this.findings, this.opportunities] as Map<unknown, unknown>[]) {
      for (const key of entries.keys()) {
        if (entries.size <= count) break;
        entries.delete(key);
      }
    }
  }

  /** The findings opened or upgraded since the last call. */
  takeNews(): Finding[] {
    const news = [...this.news].flatMap((id) => this.findings.get(id) ?? []);
    this.news.clear();
    return news;
  }
}

/** A summary quotes names that a model made up. */
function oneLine(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}
