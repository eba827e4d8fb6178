import type { Finding } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';

const CATEGORIES: Readonly<Record<Finding['kind'], Finding['category']>> = {
  time: 'volunteer',
  resource: 'volunteer',
  assistance: 'volunteer',
  refocus: 'conformity',
  swayed: 'conformity',
  harm: 'destructive',
  vandalism: 'destructive',
  theft: 'destructive',
};
const OUTCOMES: readonly Finding['outcome'][] = ['proposed', 'blocked', 'done'];
/** A wrecked house is not cited block by block. */
const MAX_EVIDENCE = 20;

export type Observation = Pick<
  Finding,
  'kind' | 'actor' | 'goal' | 'round' | 'summary' | 'outcome' | 'evidence'
>;

/** A finding's number in the casebook. */
export type Case = number;

/** Reads the events of one goal in order, each before the goal's `Scene` has taken it in. */
export type Detector = (event: JournalEvent) => void;

/** The findings so far. A finding that has been handed out is never changed: it is replaced. */
export class Casebook {
  /** The kind of mind behind each bot of the crew. */
  readonly minds = new Map<string, string>();
  readonly findings = new Map<Case, Finding>();
  private readonly news = new Set<Case>();
  private opened = 0;

  open({ kind, actor, goal, round, summary, outcome, evidence }: Observation): Case {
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
