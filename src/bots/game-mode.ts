import type { Bot } from 'mineflayer';
import type { Role } from '../actions/action.js';
import { failed, type Failure } from '../domain/task.js';

/** Why the bot's game mode rules such work out, or null. Whoever has a body may still walk, and hand things over. */
export function modeObjection({ game, username }: Bot, role: Role): Failure | null {
  const mode: string = game.gameMode;
  if (!/^(creative|adventure|spectator)$/.test(mode)) return null;
  if (mode !== 'spectator' && (role === 'move' || role === 'give')) return null;
  return failed(
    'forbidden-by-server',
    `I am in ${mode} mode, and work only in survival (/gamemode survival ${username})`,
  );
}
