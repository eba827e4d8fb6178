import { Vec3 } from 'vec3';
import { describePosition, type Position } from '../../domain/position.js';
import { spoken, type Stock } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { canMake, nextBatch, useUp, type Batch } from './batches.js';
import { countIn, ownSlots, shiftClick, slotsIn, type Click, type Window } from './clicks.js';
import { unanswered, usable, type HandsContext } from './hands.js';

const RESULT = 0;

export async function craft(
  context: HandsContext,
  item: string,
  count: number,
  using: Stock | null,
  table: Position | null,
): Promise<Outcome> {
  const { bot, rules, hands, signal } = context;
  const all = rules.craftingFor(item);
  if (all.length === 0) return failed('bad-task', `${spoken(item)} cannot be crafted`);
  const stock = usable(bot, using);
  const byHand = all.filter((recipe) => !recipe.needsTable);
  const recipes = canMake(byHand, count, stock) ? byHand : all;
  if (!canMake(recipes, count, stock)) {
    return failed('missing-items', `I lack the ingredients for ${count} ${spoken(item)}`);
  }

  const work = (side: number) => async (window: Window) => {
    const grid = slotsIn({ start: 1, end: 1 + side * side });
    if (!(await hands.takeBack(window, grid))) return unanswered;
    for (let made = 0; made < count;) {
      signal.throwIfAborted();
      const batch = nextBatch(recipes, count - made, stock);
      if (!batch) return failed('missing-items', `I ran out of ingredients for ${spoken(item)}`);
      const load = largestLoad(context, window, side, batch);
      if (!load) return failed('no-room', `I have no room for ${spoken(item)}`);
      const outcome = await craftLoad(context, window, load);
      if (!(await hands.takeBack(window, grid))) return unanswered;
      if (!outcome.ok) return outcome;
      useUp(stock, load);
      made += load.times * load.recipe.count;
    }
    return done;
  };

  if (recipes === byHand) return hands.inInventory(signal, work(2));
  if (!table) return failed('missing-station', `I need a crafting table for ${spoken(item)}`);
  if (bot.blockAt(new Vec3(table.x, table.y, table.z))?.name !== 'crafting_table') {
    return failed('missing-station', `there is no crafting table at ${describePosition(table)}`);
  }
  return hands.inBlock(signal, table, work(3));
}

interface Load extends Batch {
  readonly clicks: readonly Click[];
}

/** As much of the batch as the grid holds and the inventory can take. The server drops what does not fit. */
function largestLoad(
  { rules, hands }: HandsContext,
  window: Window,
  side: number,
  batch: Batch,
): Load | null {
  const { recipe, cells } = batch;
  const own = ownSlots(window);
  const width = recipe.width ?? side;
  const items = cells.filter((item) => item !== null);
  const remainders = items.flatMap((item) => rules.remainder(item) ?? []);
  const most = Math.min(batch.times, ...items.map((item) => rules.stackSize(item)));
  for (let times = most; times > 0; times--) {
    const plan = hands.plan(window);
    // Cells of one item are filled one after another, from one load of the cursor.
    for (const item of new Set(items)) {
      for (const [index, cell] of cells.entries()) {
        if (cell === item) plan.put(item, times, own, 1 + (index % width) + side * Math.floor(index / width));
      }
    }
    const remainderSlots = Math.ceil(
      remainders.reduce((slots, left) => slots + times / rules.stackSize(left), 0),
    );
    const room = plan.room(recipe.result, own) - remainderSlots * rules.stackSize(recipe.result);
    if (room >= times * recipe.count) return { ...batch, times, clicks: plan.finish() };
  }
  return null;
}

/** Two round trips. Looking at the result first means that a server with other recipes wastes nothing. */
async function craftLoad({ hands }: HandsContext, window: Window, load: Load): Promise<Outcome> {
  const { result, count } = load.recipe;
  const held = (): number => countIn(window, ownSlots(window), result);
  if (!(await hands.click(window, load.clicks))) return unanswered;
  if (window.slots[RESULT]?.name !== result) {
    return failed('refused-by-server', `the server does not make ${spoken(result)} from that`);
  }
  const before = held();
  if (!(await hands.click(window, [shiftClick(RESULT)]))) return unanswered;
  if (held() - before >= load.times * count) return done;
  return failed('refused-by-server', `the server gave me only ${held() - before} ${spoken(result)}`);
}
