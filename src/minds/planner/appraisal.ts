import type { Situation } from '../../domain/mind.js';
import { distance } from '../../domain/position.js';
import { addTo, countOf, isEmpty, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { HAND_OVER_TICKS, STATION_RANGE } from '../../actions/costs.js';
import { isGathering } from '../../actions/registry.js';
import { forecast, type Forecast, type BotForecast } from '../../planning/forecast.js';
import { planGoal, plannerFor, type Plan, type PlanOptions } from '../../planning/plan.js';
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
  readonly me: BotForecast;
  /** What the crew must come to hold. */
  readonly owed: Stock;
  /** Who is best placed to put it all together. */
  readonly maker: BotForecast;
  /** The crew's plan from its pooled stock, without tools: those are each bot's own affair. */
  readonly bill: Plan;
  readonly errands: readonly Errand[];
  /** Stock that the goal needs, and that no errand may use up. */
  private readonly reserved: Stock;

  constructor(
    readonly rules: RuleBook,
    readonly situation: Situation,
    bot: string,
    private readonly draft: Split,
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
    const billOf = (prospect: BotForecast): Plan =>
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

  /** How things would stand with the proposal. */
  after(proposal: Split): Appraisal {
    const { name } = this.me.member;
    return new Appraisal(this.rules, this.situation, name, { ...this.draft, ...proposal }, this.takeOwned);
  }

  /** The whole of what is owed, made by one bot from everybody's stock. */
  crewPlan(maker: BotForecast, tools: boolean, extra: Stock = {}): Plan {
    return this.planFrom(maker, pool([this.forecast.stock, extra]), tools);
  }

  /** The bill with as few hand-overs as may be: the maker saws its own log rather than wait for a plank. */
  leanBill(): Plan {
    const { maker, owed } = this;
    let bill = this.bill;
    for (const item of Object.keys(shortfall(bill.uses, maker.inventory))) {
      if (countOf(owed, item) > 0 || isEmpty(shortfall(maker.inventory, bill.uses))) continue;
      const { [item]: _spared, ...gifts } = shortfall(bill.uses, maker.inventory);
      const plan = this.planFrom(maker, pool([maker.inventory, gifts]), false);
      if (needsNoTrip(plan) && plan.ticks <= bill.ticks + HAND_OVER_TICKS) bill = plan;
    }
    return bill;
  }

  /** Whether the crew's stock covers the bill with no table or oven that stands somewhere. */
  worksAnywhere(): boolean {
    const options = { stock: this.forecast.stock, tools: false };
    return needsNoTrip(planGoal(this.rules, this.owed, options));
  }

  /** Plans for more of `item` by one bot, from where it stands and what it holds now. */
  errandPlanner(prospect: BotForecast, item: string): (count: number) => Plan {
    const stock = { ...prospect.member.inventory };

    for (const [kept, count] of Object.entries(this.reserved)) {
      if (kept !== item && this.rules.durability(kept) === 0 && !this.isPlentiful(kept, prospect))
        addTo(stock, kept, -Math.min(count, countOf(prospect.inventory, kept)));
    }
    const planner = plannerFor(this.rules, [item], { ...this.viewpoint(prospect), stock });
    const plans = new Map<number, Plan>();
    return (count) => {
      const plan = plans.get(count) ?? planner({ [item]: countOf(stock, item) + count });
      plans.set(count, plan);
      return plan;
    };
  }

  viewpoint({ member }: BotForecast): PlanOptions {
    const { crew, setbacks, remembered = [] } = this.situation;
    const hearsay = [...newsFor(member, crew), ...remembered];
    const { name: bot, position, sightings } = member;
    return {
      bot,
      position,
      sightings,
      hearsay,
      setbacks,
      containers: this.forecast.containers,
      takeOwned: this.takeOwned,
    };
  }

  planFrom(maker: BotForecast, stock: Stock, tools: boolean): Plan {
    const view = this.viewpoint(maker);
    const hearsay = [...(view.hearsay ?? []), ...(tools ? [] : this.forecast.tables)];
    return planGoal(this.rules, this.owed, { ...view, hearsay, position: maker.position, stock, tools });
  }

  /** Whether another bot is out for the item, and could as well bring a few more. */
  private isPlentiful(item: string, { member }: BotForecast): boolean {
    return [...this.forecast.prospects.values()].some((mate) => {
      const last = mate.tasks.at(-1);
      return mate.member !== member && last?.item === item && isGathering(last);
    });
  }

  /** Each hand-over adds to the chosen bot's lead, so the choice holds from round to round. */
  private chooseMaker(uses: Stock): BotForecast {
    const prospects = [...this.forecast.prospects.values()];
    const promised = new Set(
      prospects.flatMap(({ tasks }) => tasks.map((task) => task.skill === 'hand-over' && task.to)),
    );
    const merit = ({ member, inventory, position, ticks }: BotForecast): number => {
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

function needsNoTrip(plan: Plan): boolean {
  return plan.feasible && !tasksOf(plan).some((task) => isGathering(task) || task.skill === 'fetch');
}

/** Milking and the like need a bucket first, so they stay with the maker. */
function isErrand(task: Task): boolean {
  return (isGathering(task) && !task.using) || task.skill === 'fetch';
}
