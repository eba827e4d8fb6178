import type { SessionContext } from '../bot-session.js';
import { countHeld, heldItems, makeRoom } from '../inventory.js';
import { findBlocks } from '../sight/blocks.js';
import { collect } from './collect.js';
import { dig, inReach } from './dig.js';
import { place } from './place.js';

/** With fewer uses than this left in all its pickaxes, a bot makes another while it can still dig a niche for the table. */
const LOW_USES = 28;

/** Makes a stone pickaxe from what the bot carries, if it can. */
async function makePickaxe(context: SessionContext): Promise<void> {
  const { bot, hands, rules } = context;
  const held = (tag: string): number =>
    rules.itemTag(tag).reduce((sum, item) => sum + countHeld(bot, item), 0);
  const tableAtHand = (): ReturnType<typeof findBlocks>[number] | undefined =>
    findBlocks(context, ['crafting_table'], 1).find(({ position }) => inReach(context, position));
  const needsTable = countHeld(bot, 'crafting_table') === 0 && !tableAtHand();
  const needsSticks = countHeld(bot, 'stick') < 2;
  const planks = (needsTable ? 4 : 0) + (needsSticks ? 2 : 0);
  const stone = Math.max(countHeld(bot, 'cobblestone'), countHeld(bot, 'cobbled_deepslate'));
  if (stone < 3 || held('planks') + 4 * held('logs') < planks) return;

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

/** Sees to it that the bot has a pickaxe to go on with. False when it has none, and can make none. */
export async function keepPickaxe(context: SessionContext): Promise<boolean> {
  const { bot, rules } = context;
  const uses = (): number =>
    heldItems(bot)
      .filter(({ name }) => name.endsWith('_pickaxe'))
      .reduce((sum, { name, durabilityUsed }) => sum + rules.durability(name) - durabilityUsed, 0);
  if (uses() < LOW_USES) await makePickaxe(context);
  return uses() > 0;
}
