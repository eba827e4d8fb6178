import { distance, type Position } from '../../domain/position.js';
import type { Outcome } from '../../domain/task.js';
import type { SessionContext } from '../bot-session.js';
import { countHeld, heldItems, holdsPickaxe, makeRoom } from '../inventory.js';
import { findBlocks, treeAt } from '../sight/blocks.js';
import { hasFairSight } from '../sight/fair-sight.js';
import { findLode } from '../sight/lodes.js';
import { cellOf, feetCell } from '../terrain/cell.js';
import { collect } from './collect.js';
import { dig, inReach, tidy } from './dig.js';
import { place } from './place.js';
import { LAST_USES } from './tools.js';

/** With this many uses to spare, a bot can still dig a niche for the table. */
const NICHE_USES = 4;
const MAX_MADE = 3;
/** In planks: enough for a table and a dozen handles. */
const WOOD_FOR_A_MINE = 16;
const TREE_RANGE = 40;
const TALL_TREE = 8;
/** From further under the ground than this, no bot climbs out for wood that it may not need. */
const SHALLOW = 12;
/** Where the way is known, the plan provides the pickaxes. From this deep, a bot does not count on that. */
const DEEP = 32;

function heldOf({ bot, rules }: SessionContext, tag: string): number {
  return rules.itemTag(tag).reduce((sum, item) => sum + countHeld(bot, item), 0);
}

const woodHeld = (context: SessionContext): number => heldOf(context, 'planks') + 4 * heldOf(context, 'logs');

/** Fells a tree for the handles of further pickaxes, unless the bot's will last for that many blocks. */
export async function stockUpOnWood(context: SessionContext, blocks: number): Promise<void> {
  const { bot, rules, terrain } = context;
  if (woodHeld(context) >= WOOD_FOR_A_MINE || terrain.climbOut(feetCell(bot.entity.position)) > SHALLOW)
    return;
  if (usesLeft(context) > blocks) return;
  const log = findLode(
    context,
    rules.itemTag('logs').filter((name) => rules.isNatural(name)),
    WOOD_FOR_A_MINE / 4,
  );
  if (!log || distance(log.position, bot.entity.position) > TREE_RANGE) return;
  for (const cell of treeAt(context, log.position).slice(0, TALL_TREE))
    if (!(await dig(context, cell, log.name)).ok) break;
  await tidy(context);
  await collect(context, [log.name]);
}

/** Makes a stone pickaxe from what the bot carries, if it can. */
async function makePickaxe(context: SessionContext): Promise<void> {
  const { bot, hands, rules } = context;
  const held = (tag: string): number => heldOf(context, tag);
  const tableAtHand = (): ReturnType<typeof findBlocks>[number] | undefined =>
    findBlocks(context, ['crafting_table'], 1).find(({ position }) => inReach(context, position));
  const needsTable = countHeld(bot, 'crafting_table') === 0 && !tableAtHand();
  // The sticks that it holds may be meant for what the ore is to become.
  const hasWood = woodHeld(context) >= (needsTable ? 6 : 2);
  const needsSticks = countHeld(bot, 'stick') < (hasWood ? 4 : 2);
  const planks = (needsTable ? 4 : 0) + (needsSticks ? 2 : 0);
  const stone = Math.max(countHeld(bot, 'cobblestone'), countHeld(bot, 'cobbled_deepslate'));
  if (stone < 3 || woodHeld(context) < planks) return;

  const craft = async (item: string, count = 1): Promise<boolean> =>
    (await makeRoom(context, item)) &&
    (await hands.craft(item, count, null, tableAtHand()?.position ?? null)).ok;
  for (const kind of rules.itemTag('planks')) {
    const logs = rules.craftingFor(kind).flatMap(({ slots }) => slots[0] ?? []);
    if (held('planks') < planks && logs.some((log) => countHeld(bot, log) > 0))
      await craft(kind, planks - held('planks'));
  }
  if ((needsSticks && !(await craft('stick'))) || (needsTable && !(await craft('crafting_table')))) return;
  const carried = !tableAtHand() && (await place(context, 'crafting_table')).ok;
  await craft('stone_pickaxe');
  const table = tableAtHand();
  if (carried && table && (await dig(context, table.position)).ok) await collect(context, ['crafting_table']);
}

/** For digging a way: without wooden pickaxes, which are too slow, and the last uses that are kept for a find. */
function usesLeft({ bot, rules }: SessionContext): number {
  return heldItems(bot)
    .filter(({ name }) => /^(stone|copper|iron|diamond|netherite)_pickaxe$/.test(name))
    .reduce(
      (sum, { name, durabilityUsed }) =>
        sum + Math.max(0, rules.durability(name) - durabilityUsed - LAST_USES),
      0,
    );
}

/** Makes stone pickaxes until the bot's will last for that many blocks. False when it has none, and can make none. */
export async function keepPickaxe(context: SessionContext, blocks: number): Promise<boolean> {
  for (
    let made = 0, before = -1;
    made < MAX_MADE && usesLeft(context) < blocks + NICHE_USES && usesLeft(context) > before;
    made++
  ) {
    before = usesLeft(context);
    await makePickaxe(context);
  }
  return holdsPickaxe(context.bot);
}

/** As `dig`, but deep under the ground it first sees to it that its pickaxes will last the way there. */
export async function mine(context: SessionContext, at: Position, item?: string): Promise<Outcome> {
  const { bot, terrain, rules, memory } = context;
  const here = feetCell(bot.entity.position);
  const isRock = rules.harvestTools(terrain.kindOf(cellOf(at)).name).length > 0;
  const depth = terrain.depth(cellOf(at));
  if (item !== undefined && isRock && depth > (hasFairSight(context) ? SHALLOW : DEEP)) {
    const way = 2 * (Math.abs(at.x - here.x) + Math.abs(at.z - here.z)) + Math.abs(at.y - here.y);
    await stockUpOnWood(context, way + (memory.order?.count ?? 1));
    if (hasFairSight(context) || terrain.climbOut(here) > DEEP) await keepPickaxe(context, way);
  }
  return dig(context, at, item);
}
