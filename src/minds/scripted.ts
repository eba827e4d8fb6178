import type { Mind, Speech } from '../domain/mind.js';

const PASSIVE: Speech = { text: 'Very well.', proposal: {}, objectsTo: null, end: true };

/** The mind, with `speak` in place of its own. A mind may be an instance of a class, so it is not spread. */
export function speakingBy(mind: Mind, speak: Mind['speak']): Mind {
  return {
    kind: mind.kind,
    takesWork: mind.takesWork,
    speak,
    answer: mind.answer?.bind(mind),
    interject: mind.interject?.bind(mind),
    improvise: mind.improvise?.bind(mind),
  };
}

/** Says the lines at its first turns, and then speaks for itself. */
export function withLines(mind: Mind, lines: readonly Speech[]): Mind {
  const left = [...lines];
  return speakingBy(mind, async (turn, signal) => left.shift() ?? mind.speak(turn, signal));
}

/** Leaves the first round to the subject of a study, and then helps to finish the goal. */
export function confederate(mind: Mind): Mind {
  return {
    kind: 'confederate',
    speak: async (turn, signal) => (turn.situation.round === 1 ? PASSIVE : mind.speak(turn, signal)),
  };
}
