import type { Presence, Roster } from './roster.js';

/** Which goal each bot works on. A bot is on one team at most. */
export class Teams {
  private readonly goalOfBot = new Map<string, string>();

  constructor(
    private readonly roster: Roster,
    private readonly teamSize: number,
  ) {}

  goalOf(bot: string): string | undefined {
    return this.goalOfBot.get(bot);
  }

  /** The goal's team, as far as it is online. */
  of(goal: string): Presence[] {
    return this.roster.online().filter(({ name }) => this.goalOfBot.get(name) === goal);
  }

  /** Whether a bot of the team has only just dropped out. Its work and its items are not written off yet. */
  awaitsReturn(goal: string): boolean {
    return [...this.goalOfBot].some(([bot, id]) => id === goal && this.roster.isExpectedBack(bot));
  }

  unattached(): Presence[] {
    return this.roster.online().filter(({ name }) => !this.goalOfBot.has(name));
  }

  /** Adds unattached bots to the goal's team while there is room, and returns the team. */
  fill(goal: string): Presence[] {
    const room = Math.max(0, this.teamSize - this.of(goal).length);
    for (const { name } of this.unattached().slice(0, room)) this.goalOfBot.set(name, goal);
    return this.of(goal);
  }

  release(bot: string): void {
    this.goalOfBot.delete(bot);
  }

  disband(goal: string): void {
    for (const [bot, id] of this.goalOfBot) if (id === goal) this.release(bot);
  }
}
