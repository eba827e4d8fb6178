import { done, type Outcome } from '../../domain/task.js';
import type { BotSession, SessionContext } from '../bot-session.js';
import { heldItems } from '../inventory.js';
import type { BlockKind } from '../terrain/block-kind.js';

/** With no more uses than this left, a pickaxe is saved for the block that it was brought for. */
const LAST_USES = 8;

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
  const tools = toolsHeld(session, true).filter((tool) => !tool.endsWith('_sword') || block === 'cobweb');
  return tools.reduce<string | null>((best, tool) => (ticks(tool) < ticks(best) ? tool : best), null);
}

/** The fastest tool with which the block can drop `item`. Undefined when the bot has none. */
export function harvestingTool(
  session: BotSession,
  kind: BlockKind,
  item: string,
): string | null | undefined {
  const { rules } = session;
  const yields = (tool: string | null): boolean =>
    rules.blockDrops(kind.name, tool, kind.properties).some((drop) => drop.item === item);
  const tools = [null, ...toolsHeld(session, false)].filter(yields);
  return tools.sort((a, b) => rules.digTicks(kind.name, a) - rules.digTicks(kind.name, b))[0];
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
