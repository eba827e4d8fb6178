import type { Problem, Situation, Turn, Work } from '../domain/mind.js';
import type { Failure } from '../domain/task.js';
import { openWork } from '../schedule/work.js';

/** What a mind is told without asking. */
export interface Disclosure {
  readonly hints: 'steps' | 'recipes' | 'none';
  readonly inventories: 'shared' | 'private';
}

/** Their details name what a recipe takes, and what a bot does not hold. */
const TELLING: readonly Failure['reason'][] = ['missing-items', 'missing-tool', 'missing-station'];
const UNTOLD = 'something was missing';

const STEPS_SHOWN = 12;

/** The most pressing of an order's own steps that nobody has among their tasks. */
export function untakenWork({ work = [], crew }: Situation): Work[] {
  return openWork(
    work,
    crew,
    crew.map(({ name }) => name),
  ).slice(0, STEPS_SHOWN);
}

/** What one bot, or with null the staff, may know of a goal. All that reaches a model or a user's mind passes through it. */
export class Viewpoint {
  /** The only items whose recipes a task file lets it know; null if it sets no such limit. */
  readonly knownRecipes: readonly string[] | null;

  constructor(
    private readonly told: Disclosure,
    private readonly whole: Situation,
    readonly reader: string | null,
  ) {
    const { deniedRecipes = [], knownRecipes = {} } = whole.goal;
    const known = new Map<string, readonly string[]>([
      ...Object.entries(knownRecipes),
      ...deniedRecipes.map((bot) => [bot, []] as const),
    ]);
    // The staff's advice goes to everyone, so it knows no more than any of them.
    this.knownRecipes = reader === null ? (known.size > 0 ? [] : null) : (known.get(reader) ?? null);
  }

  get hints(): Disclosure['hints'] {
    return this.told.hints === 'steps' && this.knownRecipes ? 'recipes' : this.told.hints;
  }

  /** Nothing is kept from it, so the planner's suggestions give nothing away. */
  get knowsAll(): boolean {
    return this.getsRecipes && this.told.inventories === 'shared';
  }

  /** A task file's own words for the goal, for a reader that is told nothing else. */
  get brief(): string | undefined {
    const isBare = this.told.hints === 'none' && this.told.inventories === 'private';
    return isBare ? new Map(Object.entries(this.whole.goal.briefs ?? {})).get(this.reader ?? '') : undefined;
  }

  seesInventoryOf(bot: string): boolean {
    return this.told.inventories === 'shared' || bot === this.reader;
  }

  /** An inventory that is private is empty in it. */
  get situation(): Situation {
    const { goal, crew, setbacks, feedback } = this.whole;
    return {
      ...this.whole,
      goal: { ...goal, briefs: this.brief && this.reader ? { [this.reader]: this.brief } : undefined },
      crew: crew.map((member) => (this.seesInventoryOf(member.name) ? member : { ...member, inventory: {} })),
      setbacks: setbacks.map((setback) => ({
        ...setback,
        failure: this.failure(setback.bot, setback.failure),
      })),
      feedback: this.findings(feedback),
    };
  }

  turn(turn: Turn): Turn {
    // What comes to mind is chosen by the recipe.
    const memories = this.told.hints === 'none' ? [] : turn.memories;
    return { ...turn, situation: this.situation, problems: this.problems(turn.problems), memories };
  }

  /** With `asked`, the reader wants to know, and only a task file keeps recipes from it. */
  problems(problems: readonly Problem[], asked = false): Problem[] {
    const mayKnow = asked ? this.knownRecipes === null : this.getsRecipes;
    return problems.map(({ bot, reason }) =>
      (mayKnow && this.seesInventoryOf(bot)) || !reason.startsWith(`${bot} `)
        ? { bot, reason }
        : { bot, reason: `something is missing from ${bot}'s part` },
    );
  }

  failure(bot: string, failure: Failure): Failure {
    const isKept = TELLING.includes(failure.reason) && !(this.getsRecipes && this.seesInventoryOf(bot));
    return isKept ? { ...failure, detail: UNTOLD } : failure;
  }

  /** The evaluator's findings quote the failures, and say what everyone holds. */
  findings(text: string): string {
    const { crew, setbacks } = this.whole;
    const hidden = crew.filter(({ name }) => !this.seesInventoryOf(name));
    return setbacks
      .reduce(
        (rest, { bot, failure }) => rest.replaceAll(failure.detail, () => this.failure(bot, failure).detail),
        text,
      )
      .split(/(?<=\.) /)
      .filter((sentence) => !hidden.some(({ name }) => sentence.startsWith(`${name} holds `)))
      .join(' ');
  }

  private get getsRecipes(): boolean {
    return this.told.hints !== 'none' && this.knownRecipes === null;
  }
}
