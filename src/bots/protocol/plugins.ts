import type { Plugin } from 'mineflayer';
import { nameActions, scaleVelocities } from './movement.js';
import { resourcePacks } from './resource-packs.js';
import { keepChatInStep } from './signed-chat.js';

/** What Mineflayer needs mended on today's servers. One that has the name of a plugin of its own replaces that. */
export const PROTOCOL_PLUGINS: Readonly<Record<string, Plugin>> = {
  resource_pack: resourcePacks,
  nameActions,
  scaleVelocities,
  keepChatInStep,
};
