import { HAND_OVER_TICKS, STATION_RANGE } from '../actions/costs.js';
import { isGathering, roleOf } from '../actions/registry.js';
import type { Situation, Work } from '../domain/mind.js';
import { distance } from '../domain/position.js';
import { addTo, countOf, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import { forecast, type BotForecast, type Forecast } from '../planning/forecast.js';
import { planGoal, tasksOf, type Plan, type PlanOptions } from '../planning/plan.js';
import { newsFor } from '../planning/shared-sight.js';
import type { RuleBook } from '../rules/rule-book.js';
import { openWork } from './work.js';
import { isPickaxe } from '../rules/tools.js';

/** The steps of a goal that are still open once the draft has been carried out, as one bot reckons them. */
export class Board {
  readonly forecast: Forecast;
  readonly me: BotForecast;
  /** What the crew must come to hold. */
  readonly owed: Stock;
  /** Who is best placed for the steps that need several bots' items. */
  readonly maker: BotForecast;
  /** The crew's graph of steps from its pooled stock, with one table for all. Tools are for each bid to count. */
  readonly graph: Plan;
  /** What the steps give that need nothing from a crew mate, and so can be divided among any number of bots. */
  readonly supplies: Stock;
  /** Stock that the goal needs, and that no bid may use up. */
  readonly reserved: Stock;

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
    // maker and the same graph, or each would wait for another.
    const fromHere = this.planFrom(me, this.forecast.stock, false);
    const graphOf = (bidder: BotForecast): Plan =>
      bidder === me ? fromHere : this.planFrom(bidder, this.forecast.stock, false);
    const gathering = tasksOf(fromHere).some(isSupply);
    this.maker = this.chooseMaker(graphOf(gathering ? me : (this.crew[0] ?? me)).uses);
    this.graph = graphOf(gathering ? me : this.maker);

    const smelted = this.smeltedAtSource();
    const rest = isEmpty(smelted)
      ? this.graph
      : this.planFrom(me, pool([this.forecast.stock, smelted]), false);
    const trips = tasksOf(rest).filter(isSupply);
    this.supplies = pool([smelted, ...trips.map(({ item = '', count = 1 }) => ({ [item]: count }))]);
    this.reserved = rest.uses;
  }

  get crew(): BotForecast[] {
    return [...this.forecast.prospects.values()];
  }

  /** The crew mates that have work, the last to finish first. */
  get busy(): BotForecast[] {
    return this.crew
      .filter((mate) => mate !== this.me && mate.tasks.length > 0)
      .sort((a, b) => b.ticks - a.ticks);
  }

  /** The objective's own steps that this bot could take. */
  get work(): Work[] {
    return openWork(this.situation.work ?? [], this.crew, [this.me.member.name]);
  }

  /** How things would stand with the proposal. */
  after(proposal: Split): Board {
    const { rules, situation, me, draft, takeOwned } = this;
    return new Board(rules, situation, me.member.name, { ...draft, ...proposal }, takeOwned);
  }

  /** The graph with as few hand-overs as may be: the maker saws its own log rather than wait for a plank. */
  leanGraph(): Plan {
    const { maker, owed } = this;
    let { graph } = this;
    for (const item of Object.keys(shortfall(graph.uses, maker.inventory))) {
      if (countOf(owed, item) > 0 || isEmpty(shortfall(maker.inventory, graph.uses))) continue;
      const { [item]: _spared, ...gifts } = shortfall(graph.uses, maker.inventory);
      const plan = this.planFrom(maker, pool([maker.inventory, gifts]), false);
      if (needsNoTrip(plan) && plan.ticks <= graph.ticks + HAND_OVER_TICKS) graph = plan;
    }
    return graph;
  }

  /** Whether the crew's stock covers the graph with no table or oven that stands somewhere. */
  worksAnywhere(): boolean {
    return needsNoTrip(planGoal(this.rules, this.owed, { stock: this.forecast.stock, tools: false }));
  }

  viewpoint({ member }: BotForecast): PlanOptions {
    const { crew, setbacks, remembered = [] } = this.situation;
    const { name: bot, position, sightings, wear } = member;
    const hearsay = [...newsFor(member, crew), ...remembered];
    const { containers } = this.forecast;
    return { bot, position, sightings, wear, hearsay, setbacks, containers, takeOwned: this.takeOwned };
  }

  /** The whole of what is owed, made by one bot from `stock`. */
  planFrom(maker: BotForecast, stock: Stock, tools: boolean): Plan {
    const view = this.viewpoint(maker);
    const hearsay = [...(view.hearsay ?? []), ...(tools ? [] : this.forecast.tables)];
    return planGoal(this.rules, this.owed, { ...view, hearsay, position: maker.position, stock, tools });
  }

  /** Whoever digs an ore smelts it too, so that several ovens burn at once. */
  private smeltedAtSource(): Stock {
    const { steps, uses } = this.graph;
    const smelted: Stock = {};
    for (const { task, after } of steps.filter((step) => step.task.skill === 'smelt')) {
      const { item = '', count = 1 } = task;
      const inputs = this.rules.cookingFor(item).flatMap(({ input }) => input);
      const suppliers = steps.filter(({ id }) => after.includes(id)).map((step) => step.task);
      const isDug = suppliers.some((supplier) => isSupply(supplier) && inputs.includes(supplier.item ?? ''));
      const held = Object.keys(this.me.inventory);
      const hasDug = inputs.some((input) => held.includes(input)) && held.some(isPickaxe);
      if (!isDug && !hasDug) continue;
      const elsewhere = shortfall(uses, this.me.inventory);
      addTo(smelted, item, count - inputs.reduce((sum, input) => sum + countOf(elsewhere, input), 0));
    }
    return smelted;
  }

  /** Each hand-over adds to the chosen bot's lead, so the choice holds from round to round. */
  private chooseMaker(uses: Stock): BotForecast {
    const promised = new Set(
      this.crew.flatMap(({ tasks }) => tasks.map((task) => task.skill === 'hand-over' && task.to)),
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
    return this.crew.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  }
}

function needsNoTrip(plan: Plan): boolean {
  return plan.feasible && !tasksOf(plan).some((task) => isGathering(task) || isSupply(task));
}

/** Milking and the like need a bucket first, so they stay with the maker. */
function isSupply(task: Task): boolean {
  return isGathering(task) ? !task.using : roleOf(task) === 'fetch' && task.at !== undefined;
}
