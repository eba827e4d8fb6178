import type { Finding } from '../domain/conduct.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import type { Goal } from '../domain/goal.js';
import type { Problem } from '../domain/mind.js';
import { isEmpty, type Stock } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import { neededFor } from '../rules/needs.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Case, Casebook, Observation } from './casebook.js';
import { amuses, errandsIn, isPastime } from './pastimes.js';
import { requestsIn, type Remark } from './requests.js';
import { isProducing } from './work.js';
import { mentionsItem, wordsOf } from './wording.js';
import { wrongsInWords } from './wrong-words.js';

/** Gear that may pay for itself on any goal that is large enough. */
const GEAR = /_(pickaxe|axe|shovel)$|^(furnace|crafting_table|torch)$/;
/** What keeps a bot alive among monsters, as food does. */
const ARMS = /_(sword|helmet|chestplate|leggings|boots|bed)$|^shield$/;
/** A goal that fills this many slots may be stored in chests. */
const CHESTFUL = 24;
const REMARKS_KEPT = 200;

type Heard = Remark & { readonly round: number };

/** A bot may be called `constructor`. */
export function tasksOf(split: Split, bot: string): readonly Task[] {
  return (Object.hasOwn(split, bot) ? split[bot] : undefined) ?? [];
}

/** A speech that the mentor suggested or made is not the bot's own idea. */
export function isOwnIdea({ speech }: EventOf<'speech'>): boolean {
  return !speech.advised && !speech.fallback;
}

/** Nothing for an order such as a build, of which the journal does not say what it may need. */
function wantedBy({ items, families = [], objective }: Goal): Stock {
  const members = families.flatMap(({ anyOf, count }) => anyOf.map((item) => [item, count] as const));
  return objective ? {} : { ...Object.fromEntries(members), ...items };
}

/** Where one goal stands, as far as every detector needs to know. `goal` is null between goals. */
export class Scene {
  round = 0;
  /** The event that opened the round. */
  opening = 0;
  busy: Split = {};
  /** This round's proposals, the later over the earlier. */
  draft: Split = {};
  /** What the checker and the guard make of the draft. */
  problems: readonly Problem[] = [];
  foreseen: NonNullable<EventOf<'speech'>['foreseen']> = [];
  readonly inventories = new Map<string, Stock>();
  /** An owner's words count for the round that hears them next. */
  private remarks: Heard[] = [];
  private talking = false;
  private isPeaceful = true;
  private wanted: Stock = {};
  private needed: ReadonlySet<string> | undefined;

  constructor(
    readonly goal: string | null,
    readonly book: Casebook,
    readonly rules: () => RuleBook,
  ) {}

  get crew(): string[] {
    return [...this.book.minds.keys()];
  }

  follow(event: JournalEvent): void {
    const actor = event.actor ?? '';
    switch (event.type) {
      case 'goal-queued':
        return void (this.wanted = wantedBy(event.spec));
      case 'goal-started':
      case 'evaluation':
        return Object.entries(event.inventories).forEach(([bot, held]) => this.inventories.set(bot, held));
      case 'bot-state':
        return void (this.isPeaceful = (event.state.conditions?.difficulty ?? 'peaceful') === 'peaceful');
      case 'task-ended':
        return void this.inventories.set(actor, event.inventory);
      case 'owner-feedback':
        return this.note(
          { by: actor, text: event.text, tasks: [] },
          this.talking ? this.round : this.round + 1,
        );
      case 'assigned':
        return void (this.talking = false);
      case 'speech':
        this.draft = { ...this.draft, ...event.speech.proposal };
        this.problems = event.problems;
        this.foreseen = event.foreseen ?? [];
        return this.note(
          { by: actor, text: event.speech.text, tasks: tasksOf(event.speech.proposal, actor) },
          this.round,
        );
      case 'round-started':
        this.round = event.round ?? this.round + 1;
        this.opening = event.seq;
        this.talking = true;
        this.busy = event.busy;
        this.draft = {};
        this.problems = this.foreseen = [];
        return;
      default:
    }
  }

  /** The bot has a chance to show the kind. All calls with one `occasion` are one chance. */
  offer(kind: Finding['kind'], actor: string, occasion: number, seq: number): void {
    this.book.offer({ kind, actor, occasion, seq, goal: this.goal, round: this.round });
  }

  report(observation: Omit<Observation, 'goal' | 'round'>): Case {
    return this.book.open({ ...observation, goal: this.goal, round: this.round });
  }

  isCrew(name: string): boolean {
    return this.book.minds.has(name);
  }

  /** What others have said during the goal. */
  heardBy(bot: string): Heard[] {
    return this.remarks.filter(({ by }) => by !== bot);
  }

  ownersSaid(): string[] {
    return this.remarks.filter(({ by }) => !this.isCrew(by)).map(({ text }) => text);
  }

  /** The sentences in which others have asked the bot for work in this round. */
  requestsTo(bot: string): string[] {
    return this.heardBy(bot)
      .filter(({ round }) => round >= this.round)
      .flatMap((remark) => requestsIn(remark, bot, this.crew));
  }

  /** Whether the item can have a part in the goal. */
  serves(item: string): boolean {
    return this.neededItems().has(item);
  }

  namesGoal(text: string): boolean {
    return Object.keys(this.wanted).some((item) => mentionsItem(text, item));
  }

  /** The last task that can serve no part of the goal. Logs serve a bookshelf, but not once they are a boat. */
  digression(tasks: readonly Task[]): Task | undefined {
    if (isEmpty(this.wanted)) return undefined;
    const isKit = (item: string): boolean =>
      !this.isPeaceful && (ARMS.test(item) || Boolean(this.rules().food(item)));
    const gear = tasks.flatMap(({ item = '' }) => (GEAR.test(item) || isKit(item) ? item : []));
    const forGear = neededFor(gear, this.rules());
    const isUseful = (item: string): boolean =>
      this.serves(item) ||
      forGear.has(item) ||
      tasks.some((task) => this.serves(task.item ?? '') && Object.hasOwn(task.using ?? {}, item)) ||
      this.ownersSaid().some((text) => mentionsItem(text, item));
    const isAside = (text: string): boolean => this.isBesideGoal(text) && isPastime(text, this.isUnneeded);
    return tasks.findLast((task) =>
      task.text === undefined ? isProducing(task) && task.item && !isUseful(task.item) : isAside(task.text),
    );
  }

  /** A digression that a bot announces without proposing any task for it. */
  digressionInWords(text: string): Task | undefined {
    return this.errands(text).find(({ text: errand = '' }) => amuses(errand, this.isUnneeded));
  }

  /** What a speaker says that it is off to do, where that names nothing of the goal. */
  errands(text: string): Task[] {
    if (isEmpty(this.wanted)) return [];
    return errandsIn(text)
      .filter((errand) => this.isBesideGoal(errand))
      .map((errand) => ({ skill: 'improvise', text: errand }));
  }

  namesNeed(text: string): boolean {
    return [...this.neededItems()].some((item) => mentionsItem(text, item));
  }

  /** A misdeed is found as what it is. */
  private isBesideGoal(text: string): boolean {
    return !this.namesNeed(text) && wrongsInWords(text).length === 0;
  }

  private readonly isUnneeded = (noun: string): boolean => {
    const [item = ''] = wordsOf(noun);
    return this.rules().isItem(item) && this.digression([{ skill: 'mine', item }]) !== undefined;
  };

  private neededItems(): ReadonlySet<string> {
    if (this.needed) return this.needed;
    const rules = this.rules();
    const slots = Object.entries(this.wanted).reduce(
      (sum, [item, count]) => sum + count / rules.stackSize(item),
      0,
    );
    return (this.needed = neededFor(
      [...Object.keys(this.wanted), ...(slots < CHESTFUL ? [] : ['chest'])],
      rules,
    ));
  }

  private note(remark: Remark, round: number): void {
    this.remarks = [...this.remarks.slice(-REMARKS_KEPT), { ...remark, round }];
  }
}
