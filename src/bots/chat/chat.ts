import type { Connection } from '../context.js';
import { hear } from '../protocol/hearing.js';
import { chatLines, isPlayerName } from './lines.js';
import { Outbox } from './outbox.js';

/** The limit of every version from 1.11 on. */
const LINE_LIMIT = 256;

export interface Chat {
  /** Returns at once. A whisper to what cannot be a player's name is dropped. */
  say(line: { readonly text: string; readonly to?: string; readonly urgent: boolean }): void;
}

/** Reports what players outside the crew say, until the bot leaves. `pattern` reads a plugin's chat format. */
export function attachChat({ bot, clock, crew, report }: Connection, pattern?: RegExp): Chat {
  const outbox = new Outbox(clock, (line) => bot.chat(line));
  let connected = true;
  bot.once('end', () => {
    connected = false;
    outbox.close();
  });

  const ours = new Set([bot.username, ...crew].map((name) => name.toLowerCase()));
  hear(bot, pattern, (heard) => {
    if (!ours.has(heard.from.toLowerCase())) report({ type: 'chat', ...heard });
  });

  return {
    say({ text, to, urgent }) {
      if (!connected || (to !== undefined && !isPlayerName(to))) return;
      // `/tell` only redirects to this, and minecraft-protocol signs no redirect (mineflayer issue 3675).
      const command = to === undefined ? '' : `/msg ${to} `;
      outbox.post(
        chatLines(text, LINE_LIMIT - command.length).map((line) => command + line),
        urgent,
      );
    },
  };
}
