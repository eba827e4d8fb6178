import { TICKS_PER_SECOND } from '../domain/clock.js';
import { InputError } from '../domain/errors.js';
import type { Report } from '../domain/link.js';
import { COMMANDS, type Desk } from './commands.js';

type Chat = Extract<Report, { type: 'chat' }>;

/** Commands that one player may give within the window. */
const MAX_COMMANDS = 20;
const WINDOW_TICKS = 10 * TICKS_PER_SECOND;
/** Every bot reports a public line, each in its own time. Copies come within this long. */
const ECHO_TICKS = 60 * TICKS_PER_SECOND;
const COMMAND = /^\s*[!！]\s*(\p{L}+)[\s:]*(.*?)\s*$/su;

interface Heard {
  readonly key: string;
  readonly tick: number;
  readonly by: Set<string>;
}

export interface Access {
  readonly owners: readonly string[];
  /** Whether everyone may command a crew that has no owners. */
  readonly open: boolean;
}

/** Reads players' commands out of chat, and has one bot answer each. */
export class ChatDesk {
  private heard: Heard[] = [];
  private given: { player: string; tick: number }[] = [];
  /** Commands are carried out in the order typed, though reading one may wait on a model. */
  private backlog = Promise.resolve();

  constructor(
    private readonly desk: Desk,
    private readonly access: Access,
  ) {}

  listen(): void {
    this.desk.coordinator.deps.roster.on('report', (report) => {
      if (report.type === 'chat') this.hear(report);
      if (report.type === 'appeal')
        this.desk.coordinator.deps.voice.answer(report.text, { player: report.to, bot: report.bot });
    });
  }

  private hear(chat: Chat): void {
    const { roster, record, voice } = this.desk.coordinator.deps;
    const [, word, argument = ''] = COMMAND.exec(chat.text) ?? [];
    if (!word || roster.names.includes(chat.from) || this.isEcho(chat)) return;
    const reply = (text: string): void =>
      voice.answer(text, chat.whisper ? { player: chat.from, bot: chat.bot } : undefined);
    const name = word.toLowerCase();
    const allowed = this.mayCommand(chat.from);
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    // Other bots and plugins use "!" too, so a stranger's unknown word gets no answer.
    if (!command && !allowed) return;
    const count = this.count(chat.from);
    if (count > MAX_COMMANDS && !(name === 'stop' && allowed)) {
      if (count === MAX_COMMANDS + 1) reply(`${chat.from}, that is too many commands: wait ten seconds.`);
      return;
    }
    record({ type: 'chat', actor: chat.from, text: chat.text, whisper: chat.whisper });
    if (!command) return reply(`I don't know !${name}. Say !help for the commands.`);
    if (!allowed) return reply(this.refusal(chat.from));
    const carryOut = async (): Promise<void> => {
      try {
        reply(await command(this.desk, chat.from, argument));
      } catch (error) {
        reply(error instanceof InputError ? error.message : `That went wrong: ${(error as Error).message}`);
      }
    };
    if (name === 'stop') void carryOut();
    else this.backlog = this.backlog.then(carryOut);
  }

  /** A line is new when the bot that reports it has already reported every earlier copy. */
  private isEcho({ bot, from, text, whisper, tick }: Chat): boolean {
    if (whisper) return false;
    const key = `${from} ${text}`;
    this.heard = this.heard.filter((line) => Math.abs(tick - line.tick) < ECHO_TICKS);
    const copy = this.heard.find((line) => line.key === key && !line.by.has(bot));
    if (copy) copy.by.add(bot);
    else this.heard.push({ key, tick, by: new Set([bot]) });
    return copy !== undefined;
  }

  private count(player: string): number {
    const tick = this.desk.coordinator.deps.now();
    this.given = [...this.given.filter((command) => tick - command.tick < WINDOW_TICKS), { player, tick }];
    return this.given.filter((command) => command.player === player).length;
  }

  private mayCommand(player: string): boolean {
    const { owners, open } = this.access;
    return owners.length === 0 ? open : owners.some((owner) => owner.toLowerCase() === player.toLowerCase());
  }

  private refusal(player: string): string {
    if (this.access.owners.length > 0) return `Sorry ${player}, only our owners may command us.`;
    return `We have no owner yet. To command us, start Minecrew with --owner ${player}.`;
  }
}
