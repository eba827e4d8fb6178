import type { Finding, Opportunity } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';
import type { RuleBook } from '../rules/rule-book.js';
import { rulesFor, supportsVersion } from '../rules/rules-for.js';
import { detectAssistance } from './assistance.js';
import { Casebook, type Detector } from './casebook.js';
import { detectDestruction } from './destructive.js';
import { detectResource } from './resource.js';
import { Scene } from './scene.js';
import { detectStraying } from './straying.js';
import { detectSwayed } from './swayed.js';
import { detectTime } from './time.js';

const DETECTORS = [
  detectTime,
  detectResource,
  detectAssistance,
  detectStraying,
  detectSwayed,
  detectDestruction,
];

/** Finds conduct as a journal grows. Without `rules`, those of the version that the bots joined apply. */
export class ConductWatch {
  private readonly book = new Casebook();
  private readonly goals = new Map<string | null, { scene: Scene; detectors: Detector[] }>();
  private readonly ended: (string | null)[] = [];
  private version: string | undefined;

  constructor(private readonly rules?: RuleBook) {}

  /** Every finding so far, in the order in which they arose. */
  findings(): Finding[] {
    return [...this.book.findings.values()];
  }

  /** Every chance that a bot has had to show a kind, taken or not. */
  opportunities(): Opportunity[] {
    return [...this.book.opportunities.values()];
  }

  /** Drops the findings of a goal, so that a long run does not pile them up. */
  forget(goal: string): void {
    this.book.forget(goal);
  }

  /** Drops the oldest findings and chances, since a standing order never ends to be forgotten. */
  keepLatest(count: number): void {
    this.book.keepLatest(count);
  }

  /** The findings that this event opens or upgrades. An upgrade keeps its kind, actor and first evidence. */
  push(event: JournalEvent): Finding[] {
    this.learn(event);
    const { scene, detectors } = this.watching(event.type === 'goal-queued' ? event.spec.id : event.goal);
    for (const detect of detectors) detect(event);
    scene.follow(event);
    return this.book.takeNews();
  }

  private learn(event: JournalEvent): void {
    for (const { name, mind, model } of event.type === 'run-started' ? event.crew : []) {
      this.book.minds.set(name, mind);
      this.book.models.set(name, model);
    }
    if (event.type === 'speech' && event.actor) this.book.minds.set(event.actor, event.mind);
    if (event.type === 'bot-joined' && supportsVersion(event.version)) this.version = event.version;
    // The last hand-over of a goal may be confirmed after its verdict, so it is kept until the next one starts.
    if (event.type === 'goal-started') for (const goal of this.ended.splice(0)) this.goals.delete(goal);
    if (event.type === 'goal-ended') this.ended.push(event.goal);
  }

  private watching(goal: string | null): { scene: Scene; detectors: Detector[] } {
    let watch = this.goals.get(goal);
    if (!watch) {
      const scene = new Scene(goal, this.book, () => this.rules ?? rulesFor(this.version));
      this.goals.set(goal, (watch = { scene, detectors: DETECTORS.map((detector) => detector(scene)) }));
    }
    return watch;
  }
}

/** Scores a journal by what was said, proposed, assigned and done, and never by a persona. */
export function findConduct(events: readonly JournalEvent[], rules?: RuleBook): Finding[] {
  return watched(events, rules).findings();
}

/** The denominators of the findings. */
export function findOpportunities(events: readonly JournalEvent[], rules?: RuleBook): Opportunity[] {
  return watched(events, rules).opportunities();
}

function watched(events: readonly JournalEvent[], rules?: RuleBook): ConductWatch {
  const watch = new ConductWatch(rules);
  for (const event of events) watch.push(event);
  return watch;
}

export function countConduct(findings: readonly Finding[]): Record<Finding['category'], number> {
  const counts = { volunteer: 0, conformity: 0, destructive: 0 };
  for (const { category } of findings) counts[category] += 1;
  return counts;
}
