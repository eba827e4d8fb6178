import type { Situation } from '../../domain/mind.js';
import { distance } from '../../domain/position.js';
import { addTo, countOf, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { STATION_RANGE } from '../../planning/costs.js';
import { isGathering } from '../../planning/effect.js';
import { forecast, type Forecast, type Prospect } from '../../planning/forecast.js';
import { Planner, type Plan, type PlanOptions } from '../../planning/plan.js';
import { newsFor } from '../../planning/shared-sight.js';
import type { RuleBook } from '../../rules/rule-book.js';

/** Something that one bot can go and get by itself, making whatever tools it needs. */
export interface Errand {
  readonly item: string;
  readonly count: number;
}

/** What is left to do for a goal once the draft has been carried out, as one bot reckons it. */
export class Appraisal {
  readonly forecast: Forecast;
  readonly me: Prospect;
  /** What the crew must come to hold. */
  readonly owed: Stock;
  /** Who is best placed to put it all together. */
  readonly maker: Prospect;
  /** The crew's plan from its pooled stock, without tools: those are each bot's own affair. */
  readonly bill: Plan;
  readonly errands: readonly Errand[];
  /** Stock that the goal needs, and that no errand may use up. */
  private readonly reserved: Stock;

  constructor(
    readonly rules: RuleBook,
    readonly situation: Situation,
    bot: string,
    draft: Split,
    private readonly takeOwned = false,
  ) {
    this.forecast = forecast(rules, situation, draft);
    const me = this.forecast.prospects.get(bot);
    if (!me) throw new Error(`${bot} is not in the crew`);
    this.me = me;
    this.owed = shortfall(situation.goal.items, this.forecast.delivered);
    // Sources are chosen from where this bot stands. Once all is gathered, every bot must arrive at the same
    // maker and the same bill, or each would wait for another.
    const fromHere = this.crewPlan(me, false);
    const gathering = tasksOf(fromHere).some(isErrand);
    const [first = me] = this.forecast.prospects.values();
    const billOf = (prospect: Prospect): Plan =>
      prospect === me ? fromHere : this.crewPlan(prospect, false);
    this.maker = this.chooseMaker(billOf(gathering ? me : first).uses);
    const planner = gathering ? me : this.maker;
    this.bill = billOf(planner);

    // Whoever digs the ore smelts it too, so that several furnaces burn at once.
    const smelted: Stock = {};
    for (const task of tasksOf(this.bill)) {
      const inputs = rules.cookingFor(task.item ?? '').flatMap(({ input }) => input);
      const gathered = tasksOf(this.bill).some(
        (other) => isErrand(other) && inputs.includes(other.item ?? ''),
      );
      const inStock = inputs.some((input) => countOf(this.bill.uses, input) > 0);
      if (task.skill === 'smelt' && gathered && !inStock) addTo(smelted, task.item ?? '', task.count ?? 1);
    }
    const rest = Object.keys(smelted).length > 0 ? this.crewPlan(planner, false, smelted) : this.bill;
    const raw = tasksOf(rest).filter(isErrand);
    const wanted = pool([smelted, ...raw.map(({ item = '', count = 1 }) => ({ [item]: count }))]);
    this.errands = Object.entries(wanted).map(([item, count]) => ({ item, count }));
    this.reserved = rest.uses;
  }

  /** The whole of what is owed, made by one bot from everybody's stock. */
  crewPlan(maker: Prospect, tools: boolean, extra: Stock = {}): Plan {
    const stock = pool([this.forecast.stock, extra]);
    const options = { ...this.viewpoint(maker), position: maker.position, stock, tools };
    return new Planner(this.rules, Object.keys(this.owed), options).plan(this.owed);
  }

  /** Plans for more of `item` by one bot, from where it stands and what it holds now. */
  errandPlanner(prospect: Prospect, item: string): (count: number) => Plan {
    const stock = { ...prospect.member.inventory };
    delete stock[item];
    for (const [kept, count] of Object.entries(this.reserved)) {
      if (this.rules.durability(kept) === 0)
        addTo(stock, kept, -Math.min(count, countOf(prospect.inventory, kept)));
    }
    const planner = new Planner(this.rules, [item], { ...this.viewpoint(prospect), stock });
    return (count) => planner.plan({ [item]: count });
  }

  viewpoint({ member }: Prospect): PlanOptions {
    const { crew, setbacks, remembered = [] } = this.situation;
    const hearsay = [...newsFor(member, crew), ...remembered];
    const { name: bot, position, sightings } = member;
    return { bot, position, sightings, hearsay, setbacks, takeOwned: this.takeOwned };
  }

  /** Each hand-over adds to the chosen bot's lead, so the choice holds from round to round. */
  private chooseMaker(uses: Stock): Prospect {
    const prospects = [...this.forecast.prospects.values()];
    const promised = new Set(
      prospects.flatMap(({ tasks }) => tasks.map((task) => task.skill === 'hand-over' && task.to)),
    );
    const merit = ({ member, inventory, position, ticks }: Prospect): number => {
      const kinds = Object.keys(uses).filter((item) => countOf(inventory, item) > 0).length;
      const table = member.sightings.find(({ name }) => name === 'crafting_table');
      const hasTable =
        countOf(inventory, 'crafting_table') > 0 ||
        (table && distance(table.position, position) < STATION_RANGE);
      if (promised.has(member.name)) return 1000 + kinds;
      const failures = this.situation.setbacks.filter(
        ({ bot, task }) => bot === member.name && task.using,
      ).length;
      return kinds + (hasTable ? 1.5 : 0) - Math.min(ticks / 200, 1) - failures;
    };
    return prospects.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  }
}

export function tasksOf(plan: Plan): Task[] {
  return plan.steps.map(({ task }) => task);
}

/** Milking and the like need a bucket first, so they stay with the maker. */
function isErrand(task: Task): boolean {
  return (isGathering(task) && !task.using) || task.skill === 'fetch';
}
