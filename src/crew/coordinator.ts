import type { GuardPolicy, Area } from '../domain/conduct.js';
import { InputError } from '../domain/errors.js';
import type { Entry } from '../domain/event.js';
import { playerOf, type Goal, type Verdict } from '../domain/goal.js';
import type { CoordinatorLink, Report } from '../domain/link.js';
import { describeStock, isEmpty } from '../domain/stock.js';
import { Jobs } from './jobs.js';
import type { CrewDeps, GoalRunDeps } from './deps.js';
import { GoalRun } from './goal-run.js';
import { Teams } from './teams.js';
import { Voice } from '../chat/voice.js';

const MAX_QUEUED_GOALS = 100;
/** With recruitment, bots that are left out start on this many further goals. */
const GOALS_WHEN_RECRUITING = 4;
const STOPPED = 'An owner stopped it.';

export type GoalRequest = Omit<Goal, 'id'>;

interface OpenGoal {
  readonly goal: Goal;
  readonly verdict: Promise<Verdict>;
  readonly settle: (verdict: Verdict) => void;
  taken?: boolean;
  pursuit?: GoalRun;
}

/** Takes goals off their queue, gives each a team, and journals what the bots report. */
export class Coordinator {
  readonly deps: GoalRunDeps;
  private readonly open = new Map<string, OpenGoal>();
  private readonly closing = new AbortController();
  private stopping = new AbortController();
  private submitted = 0;

  /** `run` is the journal's id. */
  constructor(
    deps: CrewDeps,
    private readonly link: CoordinatorLink,
    private policy: GuardPolicy,
    run: string,
  ) {
    const { roster, method, record } = deps;
    const teams = new Teams(roster, Math.ceil(roster.names.length / method.goalsAtOnce));
    this.deps = {
      ...deps,
      teams,
      jobs: new Jobs(link, roster, run),
      voice: new Voice(link, roster, record),
    };
    roster.on('report', (report) => this.heed(report));
    this.sendPolicy();
    const atOnce = Math.max(method.goalsAtOnce, method.recruit === 'auto' ? GOALS_WHEN_RECRUITING : 1);
    link.takeGoals(({ id }) => this.pursue(id), atOnce);
  }

  /** `by` is the player who asked, if one did. */
  async submit(request: GoalRequest, by: string | null): Promise<Goal> {
    if (this.open.size >= MAX_QUEUED_GOALS) {
      throw new InputError(`${MAX_QUEUED_GOALS} goals are waiting already, which is the limit.`);
    }
    const goal = { ...request, id: `g${++this.submitted}` };
    let settle: OpenGoal['settle'] = () => {};
    const verdict = new Promise<Verdict>((resolve) => (settle = resolve));
    this.open.set(goal.id, { goal, verdict, settle });
    this.deps.record({ type: 'goal-queued', goal: goal.id, actor: by, spec: goal });
    await this.link.queueGoal(goal);
    return goal;
  }

  running(): GoalRun[] {
    return [...this.open.values()].flatMap(({ pursuit }) => pursuit ?? []);
  }

  waiting(): Goal[] {
    return [...this.open.values()].filter(({ pursuit }) => !pursuit).map(({ goal }) => goal);
  }

  /** Undefined for a goal that has ended already. */
  verdictOf(id: string): Promise<Verdict | undefined> {
    return Promise.resolve(this.open.get(id)?.verdict);
  }

  /** Aborts at the next `stop` or `close`. */
  untilStopped(): AbortSignal {
    return this.stopping.signal;
  }

  /** Cancels every goal, running or queued, and resolves when the bots have stopped. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.stopping = new AbortController();
    const verdicts = [...this.open.values()].map(({ verdict }) => verdict);
    for (const { id } of this.waiting()) {
      this.conclude(id, { status: 'cancelled', reason: STOPPED, rounds: 0, gameSeconds: 0, inventories: {} });
    }
    for (const pursuit of this.running()) pursuit.end('cancelled', STOPPED);
    for (const { name } of this.deps.teams.unattached()) this.deps.jobs.stop(name);
    await Promise.all(verdicts);
  }

  protect(area: Area, by: string | null): void {
    this.policy = { ...this.policy, protect: [...this.policy.protect, area] };
    this.deps.record({ type: 'area-protected', actor: by, area });
    this.sendPolicy();
  }

  /** Leaves open goals without a verdict, so that the journal shows them as unfinished. */
  close(): void {
    this.closing.abort();
    this.stopping.abort();
    for (const pursuit of this.running()) pursuit.end('cancelled', 'The crew shut down.');
    this.open.clear();
    this.deps.jobs.abandon();
  }

  private async pursue(id: string): Promise<void> {
    const { roster, teams } = this.deps;
    const open = this.open.get(id);
    // A goal comes round again when Redis has been restarted, and once more after it was stopped in the queue.
    if (!open || open.taken) {
      await open?.verdict;
      return;
    }
    open.taken = true;
    const turn = (): boolean =>
      !this.open.has(id) || (this.waiting()[0]?.id === id && teams.fill(id).length > 0);
    await roster.until(turn, this.closing.signal).catch(() => {});
    if (this.open.has(id)) {
      open.pursuit = new GoalRun(open.goal, this.deps);
      const verdict = await open.pursuit.run();
      if (this.open.has(id)) this.announce(open.pursuit, verdict);
      this.conclude(id, verdict);
    }
    teams.disband(id);
  }

  private conclude(id: string, verdict: Verdict): void {
    const open = this.open.get(id);
    if (!open) return;
    this.open.delete(id);
    this.deps.record({ type: 'goal-ended', goal: id, round: verdict.rounds || null, verdict });
    open.settle(verdict);
  }

  private announce({ goal, deliveries }: GoalRun, { status, reason }: Verdict): void {
    if (status === 'cancelled') return;
    // A resumed goal may have nothing left to deliver.
    const items = isEmpty(goal.items) ? goal.text : describeStock(goal.items);
    const kept = deliveries.outstanding(goal.items);
    const stored = isEmpty(deliveries.stored) ? '' : `, with ${describeStock(deliveries.stored)} in chests`;
    const player = playerOf(goal);
    if (status !== 'met') this.deps.voice.answer(reason ?? `We could not get ${items}.`);
    else if (!player) this.deps.voice.answer(`Done: we have ${items}${stored}.`);
    else if (isEmpty(kept)) this.deps.voice.answer(`Done: ${player}, you have your ${items}${stored}.`);
    else
      this.deps.voice.answer(
        `We could not reach ${player}, so we are keeping ${describeStock(kept)}. Say !give ${describeStock(kept)} to have it.`,
      );
  }

  /** Journals an entry under the goal that its actor is working on. */
  record(entry: Entry): void {
    const pursuit = this.pursuitOf(entry.actor ?? '');
    if (pursuit) pursuit.record(entry);
    else this.deps.record(entry);
  }

  private pursuitOf(bot: string): GoalRun | undefined {
    return this.open.get(this.deps.teams.goalOf(bot) ?? '')?.pursuit;
  }

  private heed(report: Report): void {
    const actor = report.bot;
    if (report.type === 'collected') {
      this.record({ type: 'handed-over', actor, to: report.by, item: report.item, count: report.count });
    } else if (report.type === 'offence') {
      const task = this.pursuitOf(actor)?.dispatcher.taskInHand(actor)?.id ?? null;
      this.record({ type: 'offence', actor, offence: report.offence, outcome: report.outcome, task });
    }
  }

  private sendPolicy(): void {
    for (const bot of this.deps.roster.names) {
      void this.link
        .notify(bot, { type: 'policy', policy: this.policy, crew: [...this.deps.roster.names] })
        .catch(() => {});
    }
  }
}
