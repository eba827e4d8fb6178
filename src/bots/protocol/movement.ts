import type { Bot } from 'mineflayer';
import { beforeSending } from './outgoing.js';

/** By the numbers that they had until 1.21.5. */
const ACTIONS = ['start_sneaking', 'stop_sneaking', 'stop_sleeping', 'start_sprinting', 'stop_sprinting'];
/** The steps into which the protocol divided a block a tick, until 1.21.8. */
const VELOCITY_STEPS = 8000;

/**
 * Mineflayer sends the old numbers, but 1.21.6 took out the first two, so a sprint arrives as a horse's jump and
 * leaving a bed as the end of a sprint (mineflayer PRs 4047 and 4077). The names mean the same in every version.
 */
export function nameActions(bot: Bot): void {
  beforeSending(bot._client, 'entity_action', (packet: { actionId: number | string }) => {
    if (typeof packet.actionId === 'number') packet.actionId = ACTIONS[packet.actionId] ?? packet.actionId;
  });
}

/**
 * From 1.21.9 velocities come in blocks a tick, and Mineflayer divides them all the same. Knock-back is lost, and so
 * is the heading of a thrown item (minecraft-data PR 1206, node-minecraft-protocol PR 1494).
 */
export function scaleVelocities(bot: Bot): void {
  if (bot.registry.version['<']('1.21.9')) return;
  for (const name of ['entity_velocity', 'spawn_entity']) {
    bot._client.prependListener(name, ({ velocity }: { velocity: Record<'x' | 'y' | 'z', number> }) => {
      for (const axis of ['x', 'y', 'z'] as const) velocity[axis] *= VELOCITY_STEPS;
    });
  }
}
