import { armourOf } from '../../rules/armour.js';
import { hasShield, wornItems } from '../actions/wear.js';
import type { BotSession } from '../bot-session.js';
import { difficultyOf } from '../conditions.js';
import { heldItems } from '../inventory.js';
import { PRIORITY, type Reflex } from './reflex.js';

/** Puts on the best armour that the bot has, and a shield, but not what its job is about. */
export function dress({ bot, memory }: BotSession): Reflex {
  function improves(item: string): boolean {
    if (item === 'shield') return !hasShield(bot);
    const piece = armourOf(item);
    if (!piece) return false;
    const worn = wornItems(bot)
      .map(armourOf)
      .find((other) => other?.part === piece.part);
    return !worn || piece.points + piece.toughness > worn.points + worn.toughness;
  }
  const next = (): string | undefined =>
    heldItems(bot).find(
      ({ name, stackSize }) => stackSize === 1 && name !== memory.order?.item && improves(name),
    )?.name;

  return {
    deadline: 10,
    wants: () => (difficultyOf(bot) !== 'peaceful' && next() !== undefined ? PRIORITY.upkeep : null),
    async run({ hands }) {
      for (let item; (item = next());) if (!(await hands.wear(item)).ok) return;
    },
  };
}
