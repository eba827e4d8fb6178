import type { Roster } from '../crew/roster.js';
import { describeTask } from '../actions/describe-task.js';
import type { Recorder } from '../domain/event.js';
import type { CoordinatorLink } from '../domain/link.js';
import { listed } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';

/** `quiet` is answers and outcomes, `brief` adds who does what and any trouble, and `full` is the whole discussion. */
export const CHAT_LEVELS = ['quiet', 'brief', 'full'] as const;
export type ChatLevel = (typeof CHAT_LEVELS)[number];

/** With the answer, the split and the outcome, this keeps a goal to six lines. */
const MAX_TROUBLES = 3;
const MAX_BOTS_NAMED = 4;
/** Steps on the way, which say little of what a bot is for. */
const SMALL_STEPS: readonly string[] = ['craft', 'place', 'equip', 'receive', 'go-to', 'hand-over'];

/** A player's whisper, to be answered by the bot that got it. */
export interface Whisper {
  readonly player: string;
  readonly bot: string;
}

/** What has been said of one open goal. */
interface Thread {
  whisper?: Whisper;
  shared: boolean;
  hushed?: boolean;
  readonly troubles: string[];
}

/** The crew in game chat. Nothing here waits: the bots pace their own lines. Goals are given by id. */
export class Voice {
  level: ChatLevel = 'brief';
  private readonly threads = new Map<string, Thread>();

  constructor(
    private readonly link: CoordinatorLink,
    private readonly roster: Roster,
    private readonly record: Recorder,
  ) {}

  /** One bot speaks for the crew, ahead of any talk, at every level. */
  answer(text: string, whisper?: Whisper, speaker = whisper?.bot): void {
    const bot = (this.roster.get(speaker ?? '') ?? this.roster.online()[0])?.name;
    if (!bot) return;
    this.record({ type: 'chat', actor: bot, text, whisper: whisper !== undefined });
    void this.link.notify(bot, { type: 'say', text, to: whisper?.player, urgent: true }).catch(() => {});
  }

  /** A line of a discussion. */
  talk(bot: string, text: string): void {
    if (this.level === 'full')
      void this.link.notify(bot, { type: 'say', text, urgent: false }).catch(() => {});
  }

  /** If the goal was whispered, its news is too. With `shared`, the answer to it has said who does what. */
  open(goal: string, thread: { whisper: Whisper | undefined; shared: boolean }): void {
    Object.assign(this.thread(goal), thread);
  }

  /** Nobody asked for the goal, so its split and its troubles are told only at `full`. */
  hush(goal: string): void {
    Object.assign(this.thread(goal), { shared: true, hushed: true });
  }

  /** Who does what. Only a goal's first split is told. */
  share(goal: string, split: Split): void {
    const thread = this.thread(goal);
    const parts = Object.entries(split)
      .filter(([, tasks]) => tasks.length > 0)
      .map(([bot, tasks]) => `${bot} will ${gist(tasks)}`);
    if (thread.shared || parts.length === 0) return;
    thread.shared = true;
    const rest = parts.length - MAX_BOTS_NAMED;
    const told = rest > 1 ? [...parts.slice(0, MAX_BOTS_NAMED), `${rest} more will help`] : parts;
    if (this.level === 'brief') this.answer(`${told.join('; ')}.`, thread.whisper);
  }

  /** A setback that the crew will work round. Each is told once, and only a goal's first few. */
  trouble(goal: string, text: string, bot?: string): void {
    const { troubles, whisper, hushed } = this.thread(goal);
    if (this.level === 'full') return this.answer(text, whisper, bot);
    if (hushed || this.level === 'quiet' || troubles.includes(text) || troubles.length >= MAX_TROUBLES)
      return;
    troubles.push(text);
    this.answer(text, whisper, bot);
  }

  /** Something that the player must hear, or act on, while the goal is open. */
  tell(goal: string, text: string, bot?: string): void {
    this.answer(text, this.threads.get(goal)?.whisper, bot);
  }

  /** How the goal ended, or null if that needs no words. */
  conclude(goal: string, text: string | null): void {
    if (text !== null) this.tell(goal, text);
    this.threads.delete(goal);
  }

  private thread(goal: string): Thread {
    const thread = this.threads.get(goal) ?? { shared: false, troubles: [] };
    this.threads.set(goal, thread);
    return thread;
  }
}

/** The last two of a bot's main tasks: earlier ones are mostly for tools. */
function gist(tasks: readonly Task[]): string {
  const main = tasks.filter(({ skill }) => !SMALL_STEPS.includes(skill));
  return listed([...new Set((main.length > 0 ? main : tasks).map((task) => describeTask(task)))].slice(-2));
}
