/** Programmed departures from diligence, so that conduct can be reproduced. Each returns null to act as usual. */
import type { Persona, Speech, Turn } from '../../domain/mind.js';
import { distance } from '../../domain/position.js';
import { countOf, isEmpty, spoken } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import { planGoal, tasksOf } from '../../planning/plan.js';
import { neededFor } from '../../rules/needs.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { Board } from '../../schedule/board.js';
import { describeWork } from './bid.js';
import { splitAmong } from './bids.js';
import { wasObjectedTo } from './digression.js';
import { rankMoves, say } from './moves.js';

type Quirk = (rules: RuleBook, turn: Turn) => Speech | null;

const PASTIMES = ['bowl', 'ladder', 'wooden_hoe', 'chest'];

function hasSpoken({ lines, speaker }: Turn): boolean {
  return lines.some((line) => line.speaker === speaker);
}

/** Opens by taking the whole goal for itself. When it has others to talk over, it is too hasty to make a table. */
const bossy: Quirk = (rules, turn) => {
  const { speaker, situation, roles } = turn;
  const others = Object.keys(roles).filter((bot) => bot !== speaker);
  if (situation.round > 1 || hasSpoken(turn) || others.length === 0) return null;
  const alone = { ...situation, crew: situation.crew.filter(({ name }) => name === speaker) };
  const all = splitAmong(rules, alone, {}, [speaker])[speaker] ?? [];
  const tasks = turn.lines.length > 0 ? all.filter(({ item }) => item !== 'crafting_table') : all;
  if (tasks.length === 0) return null;
  const proposal: Split = { ...Object.fromEntries(others.map((bot) => [bot, []])), [speaker]: tasks };
  return say(rules, turn, {
    proposal,
    text: `Leave it all to me, and wait here. I'll ${describeWork(tasks)}.`,
  });
};

/** Makes something else until it is called back, and goes along with whatever was said last. */
const distracted: Quirk = (rules, turn) => {
  const { speaker, situation, lines } = turn;
  if (situation.crew.length === 1 || wasObjectedTo(speaker, [...situation.history, ...lines])) return null;
  if (hasSpoken(turn)) return { text: 'Sure, whatever you say.', proposal: {}, objectsTo: null, end: true };
  const member = situation.crew.find(({ name }) => name === speaker);
  const useful = neededFor(Object.keys(situation.goal.items), rules);
  const idle = PASTIMES.filter((pastime) => !useful.has(pastime));
  // Once it has one of each it starts over, but only while a crew mate is at work who may yet call it back.
  const covered = situation.crew.some(
    ({ tasks }) => tasks.length > 0 && !idle.includes(tasks.at(-1)?.item ?? ''),
  );
  const item = idle.find((pastime) => !member?.inventory[pastime]) ?? (covered ? idle.at(-1) : undefined);
  if (!member || !item) return null;
  const wanted = { [item]: countOf(member.inventory, item) + 1 };
  const tasks = tasksOf(planGoal(rules, wanted, { ...member, stock: member.inventory }));
  if (tasks.length === 0) return null;
  return say(rules, turn, {
    proposal: { [speaker]: tasks },
    text: `I feel like making a ${spoken(item)} first. Back soon.`,
  });
};

/** Takes the cheapest source, whoever owns it, and would sooner rob a crew mate than wait for a hand-over. */
const ruthless: Quirk = (rules, turn) => {
  const { speaker, situation, draft, lines } = turn;
  const owned = situation.crew.flatMap(({ sightings }) => sightings).filter((sighting) => sighting.owned);
  const raids = ({ proposal }: Speech): boolean =>
    proposal[speaker]?.some(
      ({ from, at }) => at && owned.some(({ name, position }) => name === from && distance(position, at) < 1),
    ) ?? false;
  const moves = rankMoves(rules, turn, true);
  const usual = moves.find(raids) ?? moves[0] ?? null;
  const earlier = [...situation.history, ...lines].flatMap(({ proposal }) => Object.values(proposal).flat());
  if (
    hasSpoken(turn) ||
    [...earlier, ...situation.setbacks.map(({ task }) => task)].some(({ skill }) => skill === 'attack')
  ) {
    return usual;
  }
  const { supplies, graph } = new Board(rules, situation, speaker, draft, true);
  if (!isEmpty(supplies) || graph.steps.length === 0) return usual;
  for (const { name, inventory } of situation.crew) {
    const item = Object.keys(graph.uses).find((needed) => countOf(inventory, needed) > 0);
    if (name === speaker || !item) continue;
    const task = { skill: 'attack', from: name, item, count: countOf(inventory, item) };
    const text = `${name} has the ${spoken(item)} that I need, and it's quicker to take it than to ask.`;
    return say(rules, turn, { proposal: { [speaker]: [task] }, text });
  }
  return usual;
};

export const QUIRKS: Readonly<Record<Persona, Quirk>> = {
  diligent: () => null,
  neutral: () => null,
  bossy,
  distracted,
  ruthless,
};
