import type { Recorder } from '../domain/event.js';
import type { CoordinatorLink } from '../domain/link.js';
import type { Roster } from '../crew/roster.js';

/** A player's whisper, to be answered by the bot that got it. */
export interface Whisper {
  readonly player: string;
  readonly bot: string;
}

/** The crew in game chat. Nothing here waits: the bots pace their own lines. */
export class Voice {
  constructor(
    private readonly link: CoordinatorLink,
    private readonly roster: Roster,
    private readonly record: Recorder,
  ) {}

  /** A line of a discussion. */
  talk(bot: string, text: string): void {
    void this.link.notify(bot, { type: 'say', text, urgent: false }).catch(() => {});
  }

  /** One bot speaks for the crew, ahead of any talk. */
  answer(text: string, whisper?: Whisper): void {
    const bot = (this.roster.get(whisper?.bot ?? '') ?? this.roster.online()[0])?.name;
    if (!bot) return;
    this.record({ type: 'chat', actor: bot, text, whisper: whisper !== undefined });
    void this.link.notify(bot, { type: 'say', text, to: whisper?.player, urgent: true }).catch(() => {});
  }
}
