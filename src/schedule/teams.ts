import type { Presence, Roster } from '../crew/roster.js';
import type { Goal } from '../domain/goal.js';

type Claimant = Pick<Goal, 'id' | 'bots'>;

/** Which goal each bot is bound to. A bot that is bound to none is spare, and any goal may ask it. */
export class Teams {
  private readonly goalOfBot = new Map<string, string>();

  constructor(
    private readonly roster: Roster,
    private readonly teamSize: number,
  ) {}

  goalOf(bot: string): string | undefined {
    return this.goalOfBot.get(bot);
  }

  /** The bots online that the goal may have at all. */
  eligible({ bots }: Claimant): Presence[] {
    return this.roster.online().filter(({ name }) => bots?.includes(name) ?? true);
  }

  /** The goal's own bots, and as many spare ones as it has room for. */
  of(goal: Claimant): Presence[] {
    const eligible = this.eligible(goal);
    let room = (goal.bots?.length ?? this.teamSize) - this.boundTo(goal).length;
    return eligible.filter(({ name }) => (this.goalOf(name) ? this.goalOf(name) === goal.id : room-- > 0));
  }

  boundTo({ id }: Claimant): string[] {
    return [...this.goalOfBot].filter(([, goal]) => goal === id).map(([bot]) => bot);
  }

  /** Whether a bot of the team has only just dropped out. Its work and its items are not written off yet. */
  awaitsReturn(goal: Claimant): boolean {
    return this.boundTo(goal).some((bot) => this.roster.isExpectedBack(bot));
  }

  unattached(): Presence[] {
    return this.roster.online().filter(({ name }) => !this.goalOfBot.has(name));
  }

  bind(bot: string, { id }: Claimant): void {
    this.goalOfBot.set(bot, id);
  }

  /** Binds the whole team, for the length of a discussion. */
  muster(goal: Claimant): void {
    for (const bot of this.boundTo(goal))
      if (!this.roster.get(bot) && !this.roster.isExpectedBack(bot)) this.release(bot, goal);
    for (const { name } of this.of(goal)) this.bind(name, goal);
  }

  release(bot: string, { id }: Claimant): void {
    if (this.goalOf(bot) === id) this.goalOfBot.delete(bot);
  }

  disband(goal: Claimant): void {
    for (const bot of this.boundTo(goal)) this.release(bot, goal);
  }
}
