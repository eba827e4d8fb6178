import type { Connection } from '../context.js';
import type { Entity } from '../bot-session.js';
import { flatDistance } from '../terrain/cell.js';
import { stackOf } from './entities.js';

/** A throw starts at the thrower's chin, a little lower if they sneak. The slack is for one who is walking. */
const HAND = { lowest: 0.9, highest: 1.5, slack: 0.9 };

/** Reports what the bot picks up of the things that players outside the crew have thrown. */
export function watchGifts({ bot, crew, report }: Connection): void {
  const throwers = new WeakMap<Entity, string>();
  bot.on('entitySpawn', (item) => {
    if (item.name !== 'item') return;
    const away = ({ position }: Entity): number => flatDistance(position, item.position);
    const [thrower] = Object.values(bot.entities)
      .filter((entity) => entity.type === 'player' && away(entity) < HAND.slack)
      .filter(({ position }) => item.position.y - position.y > HAND.lowest)
      .filter(({ position }) => item.position.y - position.y < HAND.highest)
      .sort((a, b) => away(a) - away(b));
    if (thrower?.username && !crew.includes(thrower.username)) throwers.set(item, thrower.username);
  });
  bot._client.prependListener('collect', (packet: Record<string, number | undefined>) => {
    const item = bot.entities[packet.collectedEntityId ?? -1];
    const [from, stack] = item ? [throwers.get(item), stackOf(item)] : [];
    if (from && stack && packet.collectorEntityId === bot.entity.id)
      report({ type: 'received', from, item: stack.name, count: packet.pickupItemCount ?? stack.count });
  });
}
