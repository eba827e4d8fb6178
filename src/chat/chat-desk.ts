import { TICKS_PER_SECOND } from '../domain/clock.js';
import { InputError } from '../domain/errors.js';
import type { Report } from '../domain/link.js';
import { slipsFor } from '../goals/item-name.js';
import { nearestOrder } from '../goals/slips.js';
import { UnreadError } from '../goals/words.js';
import { acceptLoans } from './belongings.js';
import { COMMANDS } from './commands.js';
import { goal } from './give-orders.js';
import type { Desk } from './desk.js';
import { readLine, type Line } from './read-line.js';

type Chat = Extract<Report, { type: 'chat' }>;

/** Commands that one player may give within the window. */
const MAX_COMMANDS = 20;
const WINDOW_TICKS = 10 * TICKS_PER_SECOND;
/** Every bot reports a public line, each in its own time. Copies come within this long. */
const ECHO_TICKS = 60 * TICKS_PER_SECOND;
/** A stranger is refused once, and again only after this long without a command. */
const REFUSAL_TICKS = 600 * TICKS_PER_SECOND;
const NAMES = Object.keys(COMMANDS);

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
  /** When each stranger last gave a command. */
  private readonly refused = new Map<string, number>();
  /** Commands are carried out in the order typed, though reading one may wait on a model. */
  private backlog = Promise.resolve();

  constructor(
    private readonly desk: Desk,
    private readonly access: Access,
  ) {}

  listen(): void {
    acceptLoans(this.desk.coordinator, (player) => this.mayCommand(player));
    this.desk.coordinator.deps.roster.on('report', (report) => {
      if (report.type === 'chat') this.hear(report);
      if (report.type === 'appeal')
        this.desk.coordinator.deps.voice.answer(report.text, { player: report.to, bot: report.bot });
    });
  }

  private hear(chat: Chat): void {
    const { coordinator } = this.desk;
    const { roster, record, voice } = coordinator.deps;
    const { from: player, bot, text } = chat;
    const line = readLine(text, chat.whisper, { bots: roster.names, commands: NAMES });
    if (!line || roster.names.includes(player) || this.isEcho(chat)) return;
    if (!this.mayCommand(player)) return this.refuse(chat, line);
    const whisper = chat.whisper ? { player, bot } : undefined;
    const reply = (answer: string): void => voice.answer(answer, whisper, whisper?.bot ?? line.bots[0]);
    const stopsAll = line.command === 'stop' && line.words === '' && line.bots.length === 0;
    const count = this.count(player);
    if (count > MAX_COMMANDS && !stopsAll) {
      if (count === MAX_COMMANDS + 1) reply(`${player}, that is too many commands: wait ten seconds.`);
      return;
    }
    record({ type: 'chat', actor: player, text, whisper: chat.whisper });
    const call = { ...line, player, whisper, stopped: coordinator.untilStopped() };
    const carryOut = async (): Promise<void> => {
      try {
        reply(await (COMMANDS[line.command ?? ''] ?? goal)(this.desk, call));
      } catch (error) {
        if (!(error instanceof InputError)) reply(`That went wrong: ${(error as Error).message}`);
        else if (!(error instanceof UnreadError)) reply(error.message);
        else if (line.explicit || nearestOrder(line.words)) reply(explain(error, line));
      }
    };
    if (stopsAll) void carryOut();
    else this.backlog = this.backlog.then(carryOut);
  }

  /** In private, and once, so that a stranger can fill neither the chat nor the journal. */
  private refuse({ from: player, bot, text, whisper }: Chat, line: Line): void {
    const { record, voice, now } = this.desk.coordinator.deps;
    // Other bots and plugins use "!" too, so a stranger's unknown word gets no answer.
    if (line.command === null && !nearestOrder(line.words)) return;
    for (const [name, tick] of this.refused) if (now() - tick > REFUSAL_TICKS) this.refused.delete(name);
    const isNew = !this.refused.has(player);
    this.refused.set(player, now());
    if (!isNew) return;
    record({ type: 'chat', actor: player, text, whisper });
    voice.answer(this.refusal(player), { player, bot });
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

/** Why a line was not understood, with the nearest thing that would be. */
function explain(error: UnreadError, { command, words }: Line): string {
  if (/did you mean|like this/i.test(error.message)) return error.message;
  const [first = '', ...rest] = words.split(' ');
  const [slip] = command === null ? slipsFor(first, NAMES) : [];
  const nearest = slip ? [slip, ...rest].join(' ') : nearestOrder(words);
  if (nearest) return `I don't follow that. Did you mean "!${nearest.slice(0, 60)}"?`;
  if (command !== null || /\d/.test(words)) return error.message;
  return `I don't know !${words.slice(0, 40)}. Say !help for what we can do.`;
}
