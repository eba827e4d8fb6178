import type { Situation, Speech, Talk, Turn } from '../../domain/mind.js';
import { listed } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import { isGathering } from '../../actions/registry.js';
import { forecast } from '../../planning/forecast.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { planGoal } from '../../planning/plan.js';
import { openWork } from '../../schedule/work.js';
import { Appraisal, tasksOf } from './appraisal.js';
import { assemblyMove, rendezvousMove } from './assembly.js';
import { assistanceMove, digOnMove, recallMove, trimMove } from './assistance.js';
import { findDigression } from './digression.js';
import { errandMoves } from './errands.js';
import { describeWork, type Move } from './move.js';

/** What a bot could do, given what the others have claimed. Best first; empty when it had better wait. */
function movesFor(appraisal: Appraisal, undecided: readonly string[]): Move[] {
  const work = workMove(appraisal);
  if (work) return [work];
  const recall = recallMove(appraisal);
  if (recall) {
    const [next] = movesFor(appraisal.after(recall.proposal), undecided);
    return [
      {
        proposal: { ...recall.proposal, ...next?.proposal },
        text: `${recall.text} ${next?.text ?? ''}`.trim(),
      },
    ];
  }
  const { me, forecast: ahead } = appraisal;
  const others = undecided.flatMap((name) => ahead.prospects.get(name) ?? []).filter((other) => other !== me);
  const whole = (): Move | null => assemblyMove(appraisal, appraisal.crewPlan(appraisal.maker, true));
  if (ahead.prospects.size === 1) return compact([whole()]);
  if (appraisal.errands.length === 0) {
    return compact([
      assistanceMove(appraisal, others),
      assemblyMove(appraisal, appraisal.leanBill()) ?? rendezvousMove(appraisal),
    ]);
  }
  const errands = errandMoves(appraisal, others);
  if (errands.length > 0) return errands;
  // When no bot can manage an errand alone, the pooled stock may still make the tool for it.
  const somebodyCan = [...ahead.prospects.values()].some(
    (mate) =>
      mate !== me &&
      appraisal.errands.some(({ item, count }) => appraisal.errandPlanner(mate, item)(count).feasible),
  );
  return somebodyCan ? [] : compact([whole()]);
}

/** Takes the first of the objective's own steps that the bot can get the things for. */
function workMove(appraisal: Appraisal): Move | null {
  const { rules, situation, me, forecast: ahead } = appraisal;
  const { name, inventory } = me.member;
  for (const { tasks, uses = {} } of openWork(situation.work ?? [], [...ahead.prospects.values()], [name])) {
    const plan = planGoal(rules, uses, { ...appraisal.viewpoint(me), stock: inventory });
    const all = [...tasksOf(plan), ...tasks];
    if (plan.feasible) return { proposal: { [name]: all }, text: `I'll ${describeWork(all)}.` };
  }
  return null;
}

/** Decides for each of `bots` in turn, as each would for itself. */
export function splitAmong(
  rules: RuleBook,
  situation: Situation,
  draft: Split,
  bots: readonly string[],
  waiting: readonly string[] = [],
): Split {
  const proposal: Split = Object.fromEntries(bots.map((bot) => [bot, []]));
  const cleared = withoutTasks(situation, bots);
  for (const [index, bot] of bots.entries()) {
    const appraisal = new Appraisal(rules, cleared, bot, { ...draft, ...proposal });
    Object.assign(proposal, movesFor(appraisal, [...bots.slice(index + 1), ...waiting])[0]?.proposal);
  }
  return proposal;
}

/** What a diligent bot would say on this turn, then what else it could. Never empty. */
export function rankMoves(rules: RuleBook, turn: Turn, takeOwned = false): Speech[] {
  const { speaker, situation, draft } = turn;
  if (turn.part === 'solver') return [solve(rules, turn)];
  const objection = objectToDigression(rules, turn) ?? objectToProblem(rules, turn);
  if (objection) return [objection];

  const author = turn.lines.findLast(({ proposal }) => Object.hasOwn(proposal, speaker))?.speaker;
  const tasks = draft[speaker] ?? [];
  const sound = !turn.problems.some(({ bot }) => bot === speaker);
  if (tasks.length > 0 && sound) {
    const text = author === speaker ? 'Agreed.' : `Fine by me: I'll ${describeWork(tasks)}.`;
    return [say(rules, turn, { proposal: {}, text })];
  }
  const appraisal = new Appraisal(rules, situation, speaker, { ...draft, [speaker]: [] }, takeOwned);
  const moves = movesFor(appraisal, undecided(turn));
  const idledBy = tasks.length === 0 && author !== speaker ? author : undefined;
  if (moves.length > 0) {
    const lead = idledBy ? 'No need for me to stand about. ' : '';
    return moves.map((move) => say(rules, turn, { ...move, text: lead + move.text }));
  }
  const claim = idledBy && turn.part === 'peer' ? claimWork(rules, turn, idledBy) : null;
  const proposal = sound ? {} : { [speaker]: [] };
  return [claim ?? say(rules, turn, { proposal, text: describeWaiting(appraisal) })];
}

/** What a bot that is between two tasks has to say, if anything. */
export function interjection(rules: RuleBook, situation: Situation, bot: string): Speech | null {
  if (!situation.crew.some(({ name, tasks }) => name !== bot && tasks.some(isGathering))) return null;
  const appraisal = new Appraisal(rules, situation, bot, {});
  const move = digOnMove(appraisal) ?? trimMove(appraisal);
  return move && { ...move, objectsTo: null, end: true };
}

/** A move as a speech, which ends the talk if everyone has spoken and the draft then works. */
export function say(rules: RuleBook, turn: Turn, move: Move, objectsTo: string | null = null): Speech {
  const heard = new Set([turn.speaker, ...turn.lines.map(({ speaker }) => speaker)]);
  const works = forecast(rules, turn.situation, { ...turn.draft, ...move.proposal }).problems.length === 0;
  const last = Object.keys(turn.roles).every((bot) => heard.has(bot));
  const agrees = turn.part === 'reviewer' ? Object.keys(move.proposal).length === 0 : last;
  return { ...move, objectsTo, end: works && agrees };
}

/** Free bots that have not been given work, and have not turned it down. */
function undecided({ roles, draft, lines }: Talk): string[] {
  const passed = (bot: string): boolean => lines.some(({ speaker }) => speaker === bot) && !draft[bot];
  return Object.keys(roles).filter((bot) => !draft[bot]?.length && !passed(bot));
}

function solve(rules: RuleBook, turn: Turn): Speech {
  const settled = turn.lines.length > 0 && turn.problems.length === 0;
  if (settled) return say(rules, turn, { proposal: {}, text: 'Then we go with those changes.' });
  const proposal = splitAmong(rules, turn.situation, {}, Object.keys(turn.roles));
  const text =
    describeSplit(turn.speaker, proposal) || 'There is nothing for us to do until the others are back.';
  return say(rules, turn, { proposal: { ...undo(turn), ...proposal }, text });
}

function objectToDigression(rules: RuleBook, turn: Turn): Speech | null {
  const digression = findDigression(rules, turn);
  return digression && resplit(rules, turn, digression.bot, `${digression.bot}, ${digression.complaint}`);
}

function objectToProblem(rules: RuleBook, turn: Turn): Speech | null {
  const problem = turn.problems.find(({ bot }) => bot !== turn.speaker && turn.draft[bot]?.length);
  if (!problem || !turn.situation.crew.some(({ name }) => name === problem.bot)) return null;
  const author = turn.lines.findLast(({ proposal }) => Object.hasOwn(proposal, problem.bot))?.speaker;
  return resplit(
    rules,
    turn,
    problem.bot,
    `That won't work: ${problem.reason}.`,
    author === turn.speaker ? null : author,
  );
}

/** Asks for a share of what the bot that left this one idle has kept for itself. */
function claimWork(rules: RuleBook, turn: Turn, author: string): Speech | null {
  if (!turn.draft[author]?.length) return null;
  const speech = resplit(
    rules,
    turn,
    author,
    `${author}, that leaves me idle, and we'd be quicker together.`,
  );
  return speech.proposal[turn.speaker]?.length ? speech : null;
}

function resplit(
  rules: RuleBook,
  turn: Turn,
  mate: string,
  opening: string,
  objectsTo: string | null = mate,
): Speech {
  const waiting = undecided(turn).filter((bot) => bot !== mate && bot !== turn.speaker);
  const proposal = splitAmong(rules, turn.situation, turn.draft, [mate, turn.speaker], waiting);
  return say(
    rules,
    turn,
    { proposal, text: `${opening} ${describeSplit(turn.speaker, proposal)}`.trim() },
    objectsTo,
  );
}

/** Puts back the tasks of every bot that the draft has changed. */
function undo({ draft, situation }: Talk): Split {
  return Object.fromEntries(
    situation.crew.filter(({ name }) => draft[name]).map(({ name, tasks }) => [name, [...tasks]]),
  );
}

function withoutTasks(situation: Situation, bots: readonly string[]): Situation {
  return {
    ...situation,
    crew: situation.crew.map((member) => (bots.includes(member.name) ? { ...member, tasks: [] } : member)),
  };
}

function describeSplit(speaker: string, split: Split): string {
  return Object.entries(split)
    .filter(([, tasks]) => tasks.length > 0)
    .map(([bot, tasks]) => `${bot === speaker ? "I'll" : `${bot} can`} ${describeWork(tasks)}.`)
    .join(' ');
}

function describeWaiting({ me, maker, forecast: ahead, bill }: Appraisal): string {
  const working = [...ahead.prospects.values()].filter((mate) => mate !== me && mate.tasks.length > 0);
  const names = listed(working.map(({ member }) => member.name));
  if (me === maker && bill.steps.length > 0) return `Bring it all to me and I'll put it together.`;
  return names ? `Nothing for me just now: ${names} can manage.` : 'Nothing for me so far.';
}

function compact(moves: readonly (Move | null)[]): Move[] {
  return moves.filter((move) => move !== null);
}
