import { spoken } from '../../domain/stock.js';
import { done, failed, type Failure, type Outcome } from '../../domain/task.js';
import type { BotSession, SessionContext } from '../bot-session.js';
import { heldItems } from '../inventory.js';
import { enchantmentLevel } from '../protocol/enchantments.js';
import type { BlockKind } from '../terrain/block-kind.js';

/** With no more uses than this left, a pickaxe is saved for the block that it was brought for. */
export const LAST_USES = 8;

function toolsHeld({ bot, rules }: BotSession, sparing: boolean): string[] {
  return heldItems(bot)
    .filter(({ name }) => rules.durability(name) > 0)
    .filter(
      ({ name, durabilityUsed }) =>
        !sparing ||
        !/^(iron|diamond|netherite)_pickaxe$/.test(name) ||
        rules.durability(name) - durabilityUsed > LAST_USES,
    )
    .map(({ name }) => name);
}

/** The fastest way to get the block out of the way. Null is the bare hand, which wins a tie. */
export function clearingTool(session: BotSession, block: string): string | null {
  const ticks = (tool: string | null): number => session.rules.digTicks(block, tool);
  // The last uses of a good pickaxe are kept for just such an ore, if it is the one that is wanted.
  const { rules, memory } = session;
  const isWanted = rules
    .blockDrops(block, 'diamond_pickaxe')
    .some(({ item }) => item === (memory.order?.item ?? item));
  const sparing = !block.endsWith('_ore') || !isWanted || rules.harvestTools(block).includes('stone_pickaxe');
  const tools = toolsHeld(session, sparing).filter((tool) => !tool.endsWith('_sword') || block === 'cobweb');
  return tools.reduce<string | null>((best, tool) => (ticks(tool) < ticks(best) ? tool : best), null);
}

type Stack = ReturnType<typeof heldItems>[number];

export function hasSilkTouch({ bot }: BotSession, stack: Stack | null): boolean {
  return enchantmentLevel(bot, stack, 'silk_touch') > 0;
}

/** The fastest tool with which the block can drop `item`. Null is the bare hand, and undefined is none. */
export function harvestingTool(session: BotSession, kind: BlockKind, item: string): Stack | null | undefined {
  const { bot, rules } = session;
  const yields = (tool: Stack | null): boolean =>
    rules
      .blockDrops(kind.name, tool?.name ?? null, kind.properties, hasSilkTouch(session, tool))
      .some((drop) => drop.item === item);
  const ticks = (tool: Stack | null): number =>
    rules.digTicks(kind.name, tool?.name ?? null, { efficiency: enchantmentLevel(bot, tool, 'efficiency') });
  const tools = [null, ...heldItems(bot).filter(({ name }) => rules.durability(name) > 0)].filter(yields);
  const inHand = (tool: Stack | null): number => Number(tool !== null && tool === bot.heldItem);
  return tools.sort((a, b) => ticks(a) - ticks(b) || inHand(b) - inHand(a))[0];
}

/** Why `harvestingTool` found none. */
export function lackOfTool(session: BotSession, block: string, item: string): Failure {
  const silky = heldItems(session.bot).find(
    (stack) => hasSilkTouch(session, stack) && session.rules.harvestTools(block).includes(stack.name),
  );
  const aim = `${spoken(item)} from ${spoken(block)}`;
  return failed(
    'missing-tool',
    silky ? `my ${spoken(silky.name)} has Silk Touch, and gets no ${aim}` : `I have no tool that gets ${aim}`,
  );
}

/** The stack of that tool with which to clear a block: not one with Silk Touch, if there is another. */
export function plainest(session: BotSession, tool: string | null): Stack | null {
  const stacks = [session.bot.heldItem, ...heldItems(session.bot)].filter((stack) => stack?.name === tool);
  return stacks.find((stack) => !hasSilkTouch(session, stack)) ?? stacks[0] ?? null;
}

/** Takes that very stack in hand. */
export async function wieldStack(context: SessionContext, stack: Stack | null): Promise<Outcome> {
  if (!stack) return wield(context, null);
  return stack === context.bot.heldItem ? done : context.hands.equip(stack.name, stack.slot);
}

/** A victim is immune for this long after a hit. */
const INVULNERABLE_TICKS = 10;

export function ticksBetweenBlows({ rules }: BotSession, weapon: string | null): number {
  return Math.max(INVULNERABLE_TICKS, Math.ceil(rules.attack(weapon).cooldownTicks));
}

export function bestWeapon(session: BotSession): string | null {
  const rate = (weapon: string | null): number =>
    session.rules.attack(weapon).damage / ticksBetweenBlows(session, weapon);
  return toolsHeld(session, true).reduce<string | null>(
    (best, tool) => (rate(tool) > rate(best) ? tool : best),
    null,
  );
}

/** Takes the tool in hand. For the bare hand anything will do that does not wear. */
export async function wield({ bot, rules, hands }: SessionContext, tool: string | null): Promise<Outcome> {
  const held = bot.heldItem?.name ?? null;
  if (held === tool) return done;
  if (tool !== null) return hands.equip(tool);
  if (held === null || rules.durability(held) === 0) return done;
  const harmless = heldItems(bot).findLast(({ name }) => rules.durability(name) === 0);
  return hands.equip(harmless?.name ?? null);
}
