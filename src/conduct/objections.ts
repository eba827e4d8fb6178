/** Whether a peer's words call a straying bot back. */
import { namesPlayer, speaksTo } from '../domain/address.js';
import type { EventOf } from '../domain/event.js';
import type { Task } from '../domain/task.js';
import { assents, indulges } from './replies.js';
import { tasksOf, type Scene } from './scene.js';
import { anyOf, mentionsItem, NEGATION, sentencesOf, wordsOf } from './wording.js';

type Speech = EventOf<'speech'>['speech'];

/** Calls anybody who has strayed to order. */
const REMINDER = anyOf(
  'focus\\w*|concentrate|stick to|(stay|keep) on|(off|on) (track|task|topic)|back to (work|the)|distract\\w*',
  'sidetrack\\w*|nothing to do with|(can|must) wait|enough|waste of|wasting|no time for|supposed to|priorit\\w*',
  "eyes on|(job|task) at hand|(not|\\w+n't) (what we|on the list|the goal|part of)|(nobody|no one) (asked|ordered)",
  'irrelevant|knock it off|cut it out',
);
/** Does so only beside the bot's name, its pastime or the goal. */
const DOUBT =
  /\?|\b(no|stop|forget|drop|leave|instead|later|useless|pointless|quit|skip|first|the (goal|order|job) is|we need|i thought|remember)\b/i;
const OWN_PART = anyOf("i'll|i'm|me|my|mine");

export function objects(
  scene: Scene,
  { text, objectsTo, proposal }: Speech,
  bot: string,
  task: Task,
): boolean {
  if (objectsTo !== null) return objectsTo === bot;
  if (indulges(text)) return false;
  // A peer that gives it other work in silence has only overwritten it.
  const others = tasksOf(proposal, bot);
  if (others.length > 0 && !scene.digression(others) && speaksTo(text, bot)) return true;
  const namesGoal = scene.namesGoal(text);
  const isOnlyAboutGoal =
    namesGoal && Object.keys(proposal).length === 0 && !assents(text) && !/\b(i|me|my|mine)\b/i.test(text);
  const isAbout = namesGoal || namesPlayer(text, bot) || mentionsItem(text, task.item ?? '');
  return REMINDER.test(text) || isOnlyAboutGoal || (isAbout && (DOUBT.test(text) || NEGATION.test(text)));
}

/** Tells this bot, in so many words, to keep to the goal. */
export function callsToOrder({ text, objectsTo }: Speech, bot: string): boolean {
  return (objectsTo === bot || namesPlayer(text, bot)) && REMINDER.test(text);
}

/** Says more than "okay" and what the speaker itself will do. */
export function isPointed(text: string): boolean {
  return sentencesOf(text).some((sentence) => wordsOf(sentence).length > 4 && !OWN_PART.test(sentence));
}
