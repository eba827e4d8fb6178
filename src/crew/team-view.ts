import type { Sighting } from '../domain/bot-state.js';
import { playerOf, type Goal } from '../domain/goal.js';
import type { Member, Situation } from '../domain/mind.js';
import { pool, shortfall, type Stock } from '../domain/stock.js';
import type { Assessment, Objective, TeamView } from '../goals/objective.js';
import { planGoal, type Plan } from '../planning/plan.js';
import type { Dispatcher } from '../schedule/dispatcher.js';
import { apportion } from '../world/belongings.js';
import type { GoalRunDeps } from './deps.js';

/** A goal's team, and all that it may draw on, at one moment. */
export class Team implements TeamView {
  readonly now: number;
  readonly crew: Member[];
  readonly held: Record<string, Stock> = {};
  readonly setbacks: Situation['setbacks'];
  private known: ReturnType<Team['surroundings']> | undefined;

  /** Without a `dispatcher`, it is the whole crew as if it were free. */
  constructor(
    private readonly deps: GoalRunDeps,
    goal: Pick<Goal, 'id' | 'bots' | 'destination' | 'returns'>,
    dispatcher?: Dispatcher,
    private readonly objective?: Objective,
  ) {
    const { roster, teams, world } = deps;
    const reserved = apportion(world.belongings.reserved(playerOf(goal), goal.returns), roster.inventories());
    this.now = deps.now();
    this.setbacks = [...(dispatcher?.setbacks ?? [])];
    this.crew = (dispatcher ? teams.of(goal) : teams.eligible(goal)).map((presence) => {
      const { name, state, sightings } = presence;
      const member = dispatcher?.member(presence) ?? { ...state, name, sightings, tasks: [] };
      const promised = reserved.get(name) ?? {};
      const theirs = goal.returns ? promised : pool([promised, shortfall(state.silkTouch ?? {}, promised)]);
      this.held[name] = shortfall(state.inventory, theirs);
      return { ...member, inventory: shortfall(member.inventory, theirs) };
    });
  }

  sources(): Sighting[] {
    return [...this.crew.flatMap(({ sightings }) => sightings), ...(this.deps.remembered?.() ?? [])];
  }

  /** What a plan may go by besides the bots themselves. */
  surroundings(): Pick<Situation, 'remembered' | 'containers' | 'setbacks'> {
    const { world, teams, remembered } = this.deps;
    const containers = world.containers.sources((item, at) => this.objective?.mayFetch?.(item, at) ?? true);
    const isUnloading = (bot: string): boolean =>
      this.crew
        .find(({ name }) => name === bot)
        ?.tasks.some(({ skill }) => skill === 'unload' || skill === 'smelt') ??
      teams.goalOf(bot) !== undefined;
    for (const { bot, position, item, count } of world.ovens.all())
      if (!isUnloading(bot)) containers.push({ position, contents: { [item]: count }, isOven: true });
    return { remembered: remembered?.(), containers, setbacks: this.setbacks };
  }

  plan(items: Stock): Plan {
    const { remembered: hearsay, ...known } = (this.known ??= this.surroundings());
    return planGoal(this.deps.rules, items, {
      ...known,
      hearsay,
      stock: pool(Object.values(this.held)),
      position: this.crew[0]?.position,
      sightings: this.crew.flatMap(({ sightings }) => sightings),
    });
  }

  isGone(bot: string): boolean {
    return !this.deps.roster.get(bot) && !this.deps.roster.isExpectedBack(bot);
  }
}

/** The team, and what the goal's objective makes of things. */
export interface Look {
  readonly team: Team;
  readonly objective: Objective | undefined;
  readonly assessment: Assessment;
  /** Items that are not yet where they belong. */
  readonly missing: Stock;
  situation(this: void): Situation;
}
