import { SCAFFOLDING } from '../../blueprints/matching.js';
import type { Member } from '../../domain/mind.js';
import { countOf, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { TeamView } from '../objective.js';

const FIRST_SCAFFOLDING = 8;
const MAX_SCAFFOLDING = 64;

/** What a bot takes to a site besides its materials. */
export class Equipment {
  private readonly feasible = new Map<string, boolean>();

  /** `scaffolding` tells how many blocks each starts with. It grows whenever a bot runs out. */
  constructor(private readonly scaffolding: () => number) {}

  canGet(item: string, team: TeamView): boolean {
    const key = `${item} ${team.setbacks.length}`;
    if (!this.feasible.has(key)) this.feasible.set(key, team.plan({ [item]: 1 }).feasible);
    return this.feasible.get(key) ?? false;
  }

  /** What the bot must hold for scaffolding, over and above `using`. */
  scaffoldingFor({ name, inventory }: Member, team: TeamView, using: Stock = {}): Stock {
    const shortages = team.setbacks.filter(
      ({ bot, task, failure }) =>
        bot === name && /^(build|clear)$/.test(task.skill) && failure.reason === 'missing-items',
    );
    const wanted = Math.min(MAX_SCAFFOLDING, this.scaffolding() + FIRST_SCAFFOLDING * shortages.length);
    const spare = shortfall(inventory, using);
    const held = pool(SCAFFOLDING.map((item) => ({ [item]: Math.min(wanted, countOf(spare, item)) })));
    const total = Object.values(held).reduce((sum, count) => sum + count, 0);
    return total >= 0.7 * wanted || !this.canGet('dirt', team)
      ? held
      : pool([held, { dirt: wanted - total }]);
  }
}
