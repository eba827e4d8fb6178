import { isDeepStrictEqual } from 'node:util';
import type { Body } from '../domain/body.js';
import { describeTask } from '../actions/describe-task.js';
import { describePosition, distance, type Position } from '../domain/position.js';
import { countOf, describeStock, isEmpty, shortfall, spoken, type Stock } from '../domain/stock.js';
import { done, type Order, type Outcome } from '../domain/task.js';
import { partsWithItems } from '../actions/registry.js';
import type { Check } from './doctor.js';
import type { SkillTrial } from './skill-trial.js';

const LOGS = ['oak', 'birch', 'spruce', 'acacia', 'dark_oak', 'jungle', 'cherry'].map(
  (tree) => `${tree}_log`,
);
/** Animals and crops further off than this are not worth the walk. */
const NEARBY = 48;

/** Each is tried if its source is near by, and free for the crew to use. */
const GATHERING = [
  { skill: 'shear', tool: 'shears', items: { white_sheep: 'white_wool' } },
  { skill: 'milk', tool: 'bucket', items: { cow: 'milk_bucket' } },
  { skill: 'fill-bucket', tool: 'bucket', items: { water: 'water_bucket' } },
  { skill: 'harvest', tool: null, items: { wheat: 'wheat', carrots: 'carrot', potatoes: 'potato' } },
  { skill: 'hunt', tool: null, items: { pig: 'porkchop', cow: 'beef', chicken: 'chicken' } },
] as const;

/**
 * Tries the skills in an order in which each makes what the next needs, so that no operator has to set a scene.
 * `worker` does the work, and `mate` listens and receives.
 */
export class SkillChecks {
  private readonly placed: { item: string; at: Position }[] = [];

  constructor(
    private readonly trial: SkillTrial,
    private readonly worker: string,
    private readonly mate: string,
  ) {}

  /** With `site`, nothing is tried unless the worker gets there. */
  async *all(site?: Position): AsyncGenerator<Check> {
    const { trial, worker, mate } = this;
    yield await this.chat('chat');
    yield await this.chat('whisper');
    if (site) {
      const arrival = await this.attempt({ skill: 'go-to', at: site });
      yield arrival;
      if (arrival.status !== 'ok') return;
    }
    yield* this.workshop();
    for (const gathering of GATHERING) yield await this.gather(gathering);
    // Before the two meet, or the mate would pick it up.
    yield await this.pickUp();
    const at = await trial.look(mate, (body) => body.position());
    yield await this.attempt({ skill: 'go-to', to: mate, at });
    yield await this.handOver();

    const inventories = (): Stock[] => [worker, mate].map((bot) => trial.inventoryOf(bot));
    const believed = inventories();
    await trial.rejoin();
    const [before, after] = [believed, inventories()].map((stocks) => stocks.map(describeStock).join('; '));
    yield isDeepStrictEqual(believed, inventories())
      ? { name: 'rejoin', status: 'ok', detail: 'the server gives back what the bots thought that they held' }
      : {
          name: 'rejoin',
          status: 'failed',
          detail: `the bots left with ${before}, and came back with ${after}`,
        };
  }

  private async *workshop(): AsyncGenerator<Check> {
    const findLog = (): Promise<string | undefined> =>
      this.trial.look(this.worker, (body) => body.findBlocks(LOGS, 1)[0]?.name);
    yield (await findLog())
      ? skipped('explore', 'a tree is already in sight')
      : await this.attempt({ skill: 'explore', lookFor: LOGS });
    const log = (await findLog()) ?? 'oak_log';
    const planks = log.replace(/log$/, 'planks');
    const craft = (item: string, count: number, using: Stock): Promise<Check> =>
      this.attempt({ skill: 'craft', item, count, using }, using);

    yield await this.attempt({ skill: 'mine', item: log, count: 6 });
    yield await craft(planks, 20, { [log]: 5 });
    yield await craft('stick', 4, { [planks]: 2 });
    yield await craft('crafting_table', 1, { [planks]: 4 });
    yield await this.place('crafting_table');
    yield await craft('chest', 1, { [planks]: 8 });
    yield await craft('wooden_pickaxe', 1, { [planks]: 3, stick: 2 });
    yield await this.attempt({ skill: 'equip', item: 'wooden_pickaxe' }, { wooden_pickaxe: 1 });

    yield await this.place('chest');
    const chest = this.placed.find(({ item }) => item === 'chest');
    for (const skill of ['store', 'fetch']) {
      yield chest
        ? await this.attempt({ skill, item: 'stick', count: 2, at: chest.at })
        : skipped(skill, 'no chest was placed');
    }

    yield await this.attempt(
      { skill: 'mine', item: 'cobblestone', count: 8, from: 'stone' },
      { wooden_pickaxe: 1 },
    );
    const table = this.placed.find(({ item }) => item === 'crafting_table');
    if (table) yield await this.attempt({ skill: 'go-to', at: table.at });
    yield await craft('furnace', 1, { cobblestone: 8 });
    yield await this.place('furnace');
    const using = { [log]: 1, [planks]: 1 };
    yield this.placed.some(({ item }) => item === 'furnace')
      ? await this.attempt({ skill: 'smelt', item: 'charcoal', count: 1, using }, using)
      : skipped('smelt', 'no furnace was placed');
    for (const block of this.placed.toReversed()) yield await this.takeUp(block);
  }

  private async chat(name: 'chat' | 'whisper'): Promise<Check> {
    const { trial, worker, mate } = this;
    return (await trial.isHeard(worker, mate, `Minecrew is testing ${name}.`, name === 'whisper'))
      ? { name, status: 'ok', detail: `${mate} hears ${worker}` }
      : {
          name,
          status: 'failed',
          detail: `${mate} does not hear ${worker}: a chat plugin may need --chat-pattern`,
        };
  }

  /** Skipped unless the worker holds `needs`. The order asks for more than it holds, so an earlier trial proves nothing. */
  private async attempt(order: Order, needs: Stock = {}): Promise<Check> {
    const { trial, worker } = this;
    const lacking = shortfall(needs, trial.inventoryOf(worker));
    if (!isEmpty(lacking))
      return skipped(order.skill, `${describeTask(order)}: ${worker} lacks ${describeStock(lacking)}`);
    const held = countOf(trial.inventoryOf(worker), order.item ?? '');
    const hold = order.count && Math.max(0, held + (partsWithItems(order) ? -order.count : order.count));
    return verdict(order.skill, describeTask(order), await trial.run(worker, { ...order, hold }));
  }

  /** Notes where the block went, so that only the trial's own is used and taken up. */
  private async place(item: string): Promise<Check> {
    const find = async (): Promise<Position[]> => {
      const near = (body: Body): Position[] =>
        body.findBlocks([item], 16, { near: body.position() }).map(({ position }) => position);
      return (await this.trial.look(this.worker, near)) ?? [];
    };
    const before = await find();
    const check = await this.attempt({ skill: 'place', item }, { [item]: 1 });
    if (check.status !== 'ok') return check;
    const at = (await find()).find((block) => before.every((old) => distance(old, block) > 0));
    if (!at)
      return { ...check, status: 'failed', detail: `${check.detail}: it is not to be seen afterwards` };
    this.placed.push({ item, at });
    return { ...check, detail: `${check.detail} at ${describePosition(at)}` };
  }

  private async takeUp({ item, at }: { item: string; at: Position }): Promise<Check> {
    const outcome = await this.trial.errand(this.worker, async (body) => {
      const dug = body.blockAt(at) === item ? await body.dig(at, item) : done;
      return dug.ok ? body.collect([item]) : dug;
    });
    return verdict('clear-up', `take up the ${spoken(item)} at ${describePosition(at)}`, outcome);
  }

  private async gather({ skill, tool, items }: (typeof GATHERING)[number]): Promise<Check> {
    const { trial, worker } = this;
    if (tool && countOf(trial.inventoryOf(worker), tool) === 0)
      return skipped(skill, `an operator can make this possible with /give ${worker} ${tool}`);
    const sources = Object.entries(items);
    const source = await trial.look(worker, (body) =>
      sources.find(([name]) =>
        [...body.findEntities('animal', [name]), ...body.findBlocks([name], 1)].some(
          ({ position }) => distance(position, body.position()) <= NEARBY,
        ),
      ),
    );
    if (source) return this.attempt({ skill, item: source[1], count: 1, from: source[0] });
    return skipped(
      skill,
      `no ${sources.map(([name]) => spoken(name)).join(' or ')} that the crew may use is near by`,
    );
  }

  private async handOver(): Promise<Check> {
    const { trial, worker, mate } = this;
    const held = (): number => countOf(trial.inventoryOf(mate), 'stick');
    const before = held();
    const receiving = trial.run(mate, { skill: 'receive', from: worker, item: 'stick', hold: before + 1 });
    const check = await this.attempt({ skill: 'hand-over', item: 'stick', count: 1, to: mate }, { stick: 1 });
    if (check.status !== 'ok') trial.cancel(mate);
    const received = await receiving;
    return check.status === 'ok' ? verdict('hand-over', `${check.detail}, who receives it`, received) : check;
  }

  private async pickUp(): Promise<Check> {
    const { trial, worker } = this;
    if (countOf(trial.inventoryOf(worker), 'stick') === 0)
      return skipped('pick-up', `${worker} has no stick to drop`);
    const dropped = await trial.errand(worker, async (body) => {
      const outcome = await body.discard('stick', 1);
      await body.wait(10);
      return outcome;
    });
    return dropped.ok
      ? this.attempt({ skill: 'pick-up', item: 'stick', count: 1 })
      : verdict('pick-up', 'drop 1 stick', dropped);
  }
}

function verdict(name: string, what: string, outcome: Outcome): Check {
  return outcome.ok
    ? { name, status: 'ok', detail: what }
    : { name, status: 'failed', detail: `${what}: ${outcome.detail} (${outcome.reason})` };
}

function skipped(name: string, detail: string): Check {
  return { name, status: 'skipped', detail };
}
