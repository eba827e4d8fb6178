import type { Speech, Talk, Turn } from '../../domain/mind.js';
import { listed } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import { forecast } from '../../planning/forecast.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { Board } from '../../schedule/board.js';
import { describeWork, type Bid } from './bid.js';
import { bidsFor, splitAmong } from './bids.js';
import { findDigression } from './digression.js';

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
  const board = new Board(rules, situation, speaker, { ...draft, [speaker]: [] }, takeOwned);
  const moves = bidsFor(board, undecided(turn));
  const idledBy = tasks.length === 0 && author !== speaker ? author : undefined;
  if (moves.length > 0) {
    const lead = idledBy ? 'No need for me to stand about. ' : '';
    return moves.map((move) => say(rules, turn, { ...move, text: lead + move.text }));
  }
  const claim = idledBy && turn.part === 'peer' ? claimWork(rules, turn, idledBy) : null;
  const proposal = sound ? {} : { [speaker]: [] };
  return [claim ?? say(rules, turn, { proposal, text: describeWaiting(board) })];
}

/** A move as a speech, which ends the talk if everyone has spoken and the draft then works. */
export function say(rules: RuleBook, turn: Turn, move: Bid, objectsTo: string | null = null): Speech {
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

function describeSplit(speaker: string, split: Split): string {
  return Object.entries(split)
    .filter(([, tasks]) => tasks.length > 0)
    .map(([bot, tasks]) => `${bot === speaker ? "I'll" : `${bot} can`} ${describeWork(tasks)}.`)
    .join(' ');
}

function describeWaiting({ me, maker, busy, graph }: Board): string {
  const names = listed(busy.map(({ member }) => member.name));
  if (me === maker && graph.steps.length > 0) return `Bring it all to me and I'll put it together.`;
  return names ? `Nothing for me just now: ${names} can manage.` : 'Nothing for me so far.';
}
