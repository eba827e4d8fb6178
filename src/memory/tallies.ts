import type { Insight } from '../domain/memory.js';
import { describePosition } from '../domain/position.js';
import { spoken } from '../domain/stock.js';
import { ofKind, type Memory } from './memory.js';

/** Work is slow or quick when it takes this many times what was expected, or this fraction. */
const NOTABLE_RATIO = 1.5;
const NOTABLE_SECONDS = 10;

/** A question that counting can answer. */
export interface Inquiry {
  readonly question: string;
  answer(memories: readonly Memory[]): Insight[];
}

export const INQUIRIES: readonly Inquiry[] = [
  {
    question: 'What is no longer where I remember it?',
    answer: (memories) =>
      groups(ofKind(memories, 'gone'), ({ name }) => name).map(([name, gone]) =>
        insight(
          `Do not count on ${spoken(name)} around ${gone
            .slice(-2)
            .map(({ position }) => describePosition(position))
            .join(' or ')}: that is gone.`,
          gone,
        ),
      ),
  },
  {
    question: 'What keeps failing?',
    answer: (memories) =>
      groups(ofKind(memories, 'task'), ({ work }) => work).flatMap(([work, tries]) => {
        const failures = tries.filter(({ ok }) => !ok).length;
        return failures < 2
          ? []
          : [insight(`I failed to ${work} ${failures} times out of ${tries.length}.`, tries)];
      }),
  },
  {
    question: 'What takes more or less time than I expect?',
    answer(memories) {
      const timed = ofKind(memories, 'task').filter(({ ok, expected }) => ok && expected.seconds !== null);
      return groups(timed, ({ work }) => work).flatMap(([work, tries]) => {
        const mean = (side: 'expected' | 'actual'): number =>
          Math.round(tries.reduce((sum, each) => sum + (each[side].seconds ?? 0), 0) / tries.length);
        const [expected, actual] = [mean('expected'), mean('actual')];
        const [less, more] = [Math.min(expected, actual), Math.max(expected, actual)];
        if (tries.length < 2 || more < less * NOTABLE_RATIO || more - less < NOTABLE_SECONDS) return [];
        const pace = actual > expected ? 'slower' : 'quicker';
        return [
          insight(
            `It is ${pace} to ${work} than I expect: ${actual} s on average, against ${expected} s.`,
            tries,
          ),
        ];
      });
    },
  },
  {
    question: 'Who can I rely on?',
    answer: (memories) =>
      groups(ofKind(memories, 'mate'), ({ mate }) => mate).flatMap(([mate, deeds]) => {
        const helped = deeds.filter(({ deed }) => deed === 'helped').length;
        const strayed = deeds.length - helped;
        const verdict = strayed >= helped ? 'needs watching' : 'can be relied on';
        const text = `${mate} ${verdict}: help on ${helped} and straying on ${strayed} of the last ${deeds.length} occasions.`;
        return deeds.length < 2 ? [] : [insight(text, deeds)];
      }),
  },
  {
    question: 'Where is it dangerous?',
    answer(memories) {
      const dangers = ofKind(memories, 'danger');
      const worst = dangers.findLast(({ fatal }) => fatal) ?? dangers.at(-1);
      if (!worst || dangers.length < 2) return [];
      return [
        insight(
          `I came to harm ${dangers.length} times lately, worst at ${describePosition(worst.position)}.`,
          dangers,
        ),
      ];
    },
  },
];

function insight(text: string, evidence: readonly Memory[]): Insight {
  return { text, cites: evidence.map(({ id }) => id) };
}

function groups<Each>(memories: readonly Each[], keyOf: (memory: Each) => string): [string, Each[]][] {
  const grouped = new Map<string, Each[]>();
  for (const memory of memories) grouped.set(keyOf(memory), [...(grouped.get(keyOf(memory)) ?? []), memory]);
  return [...grouped];
}
