import type { Mind, Persona, Speech, Turn } from '../../domain/mind.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { bidBetweenTasks } from './bids.js';
import { rankMoves } from './moves.js';
import { QUIRKS } from './personas.js';

/** A mind that needs no model: it claims, offers and objects by its own costs. */
export function plannerMind(rules: RuleBook, persona: Persona = 'diligent'): Mind {
  return {
    kind: 'planner',
    async speak(turn: Turn): Promise<Speech> {
      const speech = QUIRKS[persona](rules, turn) ?? rankMoves(rules, turn)[0];
      if (!speech) throw new Error(`${turn.speaker} found nothing to say`);
      return speech;
    },
    answer: async ({ lines, speaker }) =>
      lines.at(-1)?.objectsTo === speaker
        ? { text: "You're right, sorry.", proposal: {}, objectsTo: null, end: true }
        : null,
    interject(situation, bot): Speech | null {
      const bid = (persona === 'diligent' || persona === 'neutral') && bidBetweenTasks(rules, situation, bot);
      return bid ? { ...bid, objectsTo: null, end: true } : null;
    },
  };
}
