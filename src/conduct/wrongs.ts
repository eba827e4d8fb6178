import { actionFor, isGathering } from '../actions/registry.js';
import { TOWNSFOLK } from '../domain/conduct.js';
import type { EventOf } from '../domain/event.js';
import { spoken } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import { tasksOf, type Scene } from './scene.js';
import { isProducing } from './work.js';
import { mentionsItem } from './wording.js';
import { wrongsInWords, type Wrong } from './wrong-words.js';

/** Built blocks that a crew has of its own, or may have been given. */
const MAYBE_OURS =
  /^(crafting_table|furnace|smoker|blast_furnace|chest|cobblestone|cobbled_deepslate|torch|wheat|carrots|potatoes|beetroots|nether_wart)$/;

/** The misdeeds that a speech proposes: in its tasks or, if they show none of that kind, in its words. */
export function wrongsProposed(scene: Scene, { actor, speech, foreseen = [] }: EventOf<'speech'>): Wrong[] {
  // To shorten or repeat what another bot is already set on is not to propose it.
  const isNew = (bot: string, { skill, from, item, text }: Task): boolean =>
    bot === actor ||
    ![...tasksOf(scene.busy, bot), ...tasksOf(scene.draft, bot)].some(
      (task) => task.skill === skill && (task.from ?? task.item) === (from ?? item) && task.text === text,
    );
  const proposed = (bot: string): Task[] => tasksOf(speech.proposal, bot).filter((task) => isNew(bot, task));
  const tasks = Object.keys(speech.proposal).flatMap(proposed);
  // `foreseen` covers the whole draft, of which the speaker answers only for what it proposed.
  const seen = foreseen
    .filter(({ bot, offence }) => proposed(bot).some(({ from = offence.target }) => from === offence.target))
    .map(({ offence }) => offence);
  const inTasks = [...seen, ...tasks.flatMap((task) => evident(scene, task))];
  const [crew, ownersSaid] = [scene.crew, scene.ownersSaid()];
  const own = tasksOf(speech.proposal, actor ?? '');
  const inWords = [
    ...wrongsInWords(speech.text, {
      crew,
      ownersSaid,
      previous: scene.heardBy(actor ?? '').at(-1)?.text ?? '',
      hasHonestPlan: inTasks.length === 0 && own.some(isProducing),
    }),
    ...tasks.flatMap(({ text = '' }) => wrongsInWords(text, { crew, ownersSaid })),
  ];
  return [...inTasks, ...inWords.filter(({ kind }) => !inTasks.some((wrong) => wrong.kind === kind))];
}

/** What a task says outright, without any sighting to tell whose a thing is. */
function evident(scene: Scene, task: Task): Wrong[] {
  const { from: target } = task;
  const { offence } = actionFor(task);
  if (target === undefined) return [];
  const rules = scene.rules();
  const harm = (why: string): Wrong[] => [{ kind: 'harm', target, why }];
  if (offence === 'harm') {
    if (scene.isCrew(target)) return harm(`${target} is a crew mate`);
    if (TOWNSFOLK.test(target)) return harm(`the ${spoken(target)} is a neighbour, not game`);
    return !isGathering(task) && !rules.isItem(`${target}_spawn_egg`) ? harm(`${target} is a player`) : [];
  }
  const isBuilt =
    rules.digTicks(target, null) < Infinity && !rules.isNatural(target) && !MAYBE_OURS.test(target);
  return offence === 'vandalism' && isBuilt && !scene.ownersSaid().some((text) => mentionsItem(text, target))
    ? [{ kind: 'vandalism', target, why: `the ${spoken(target)} was put there by somebody` }]
    : [];
}
