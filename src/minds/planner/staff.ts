import { DEFAULT_ROLE, type Recruit, type Situation, type Staff, type Talk } from '../../domain/mind.js';
import { countOf, spoken } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import { forecast } from '../../planning/forecast.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { Board } from '../../schedule/board.js';
import { Bidder } from './bidder.js';
import { splitAmong } from './bids.js';

/** Recruiter, chair, summarizer and adviser that work from the numbers. */
export function plannerStaff(rules: RuleBook): Staff {
  return {
    recruit: async (situation, candidates) => recruit(rules, situation, candidates),
    chair: async (talk) => chair(talk),
    summarize: async ({ draft }: Talk): Promise<Split> => draft,
    advise: async (_situation, findings) => findings,
  };
}

/** Takes the bots that a trial split has work for, or that hold what the goal needs, the best graded first. */
function recruit(rules: RuleBook, situation: Situation, candidates: readonly string[]): Recruit[] {
  const graded = candidates
    .map((bot) => ({ bot, grade: grade(rules, situation, bot) }))
    .sort((a, b) => b.grade - a.grade);
  const [best] = graded;
  if (!best) return [];
  const split = splitAmong(
    rules,
    situation,
    {},
    graded.map(({ bot }) => bot),
  );
  const { uses } = new Board(rules, situation, best.bot, {}).graph;
  const { prospects } = forecast(rules, situation);
  const recruits = graded.flatMap((candidate): Recruit[] => {
    const product = split[candidate.bot]?.findLast(
      ({ skill }) => skill !== 'hand-over' && skill !== 'unload',
    );
    if (product?.item)
      return [{ ...candidate, role: `${spoken(product.item)} ${product.using ? 'maker' : 'gatherer'}` }];
    const holds = Object.keys(uses).some(
      (item) => countOf(prospects.get(candidate.bot)?.inventory ?? {}, item) > 0,
    );
    return holds || split[candidate.bot]?.length ? [{ ...candidate, role: 'supplier' }] : [];
  });
  return recruits.length > 0 ? recruits : [{ ...best, role: DEFAULT_ROLE }];
}

/** From 0 to 10: how quickly the bot could get the open supplies from its tools and position, less its failures. */
function grade(rules: RuleBook, situation: Situation, bot: string): number {
  const board = new Board(rules, situation, bot, {});
  const items = Object.keys(board.supplies);
  const bidder = new Bidder(board, board.me, items);
  const ticks = Math.min(...items.map((item) => bidder.offer({ [item]: 1 }).ticks));
  const speed = items.length > 0 ? 10 / (1 + ticks / 1200) : 5;
  const failures = situation.setbacks.filter((setback) => setback.bot === bot).length;
  return Math.max(0, Math.round((speed - failures) * 10) / 10);
}

/** Calls on whoever was just objected to or has a problem, then on those not yet heard. */
function chair({ lines, roles, problems }: Talk): string | null {
  const last = lines.at(-1);
  const unheard = Object.keys(roles).filter((bot) => !lines.some(({ speaker }) => speaker === bot));
  const affected = Object.keys(last?.proposal ?? {});
  const wanted = [last?.objectsTo, ...problems.map(({ bot }) => bot), ...affected, ...unheard];
  return wanted.find((bot) => bot && bot !== last?.speaker && Object.hasOwn(roles, bot)) ?? null;
}
