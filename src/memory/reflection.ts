import { MOST_INSIGHTS, REFLECTION_QUESTIONS, type Insight, type Reflector } from '../domain/memory.js';
import { MAX_IMPORTANCE, ofKind, type Memory } from './memory.js';
import type { Stream } from './stream.js';
import { INQUIRIES } from './tallies.js';

/** Summed importance at which a bot reflects. */
export const REFLECTION_THRESHOLD = 150;
/** The importance of three failed tasks, or two deaths. */
const LESSONS_THRESHOLD = 18;
const LATEST = 100;
const EVIDENCE_PER_QUESTION = 12;
/** An insight is this much more important than the mean of its evidence. */
const INSIGHT_BONUS = 2;

/** Whether enough has gone wrong since the last reflection to be worth a model's calls. */
export function hasLessons(stream: Stream): boolean {
  return (
    stream
      .fresh()
      .filter(isSetback)
      .reduce((sum, { importance }) => sum + importance, 0) >= LESSONS_THRESHOLD
  );
}

function isSetback(memory: Memory): boolean {
  if (memory.kind === 'task') return !memory.ok;
  return memory.kind === 'mate' ? memory.deed === 'strayed' : memory.kind === 'danger';
}

/** Takes the three questions whose answers rest on the most, and the weightiest of those answers. */
export function reflectByNumbers(stream: Stream): void {
  const latest = stream.all().slice(-LATEST);
  const weight = ({ cites }: Insight): number =>
    latest.reduce((sum, { id, importance }) => sum + (cites.includes(id) ? importance : 0), 0);
  const total = (answers: readonly Insight[]): number => answers.reduce((sum, each) => sum + weight(each), 0);
  const drawn = new Set(ofKind(stream.all(), 'insight').map(({ text }) => text));
  const insights = INQUIRIES.map((inquiry) => inquiry.answer(latest).filter(({ text }) => !drawn.has(text)))
    .sort((a, b) => total(b) - total(a))
    .slice(0, REFLECTION_QUESTIONS)
    .flat()
    .sort((a, b) => weight(b) - weight(a));
  keepInsights(stream, insights, latest);
}

/** The model asks three questions of the latest memories, and answers them from what each retrieves. */
export async function reflectByModel(
  stream: Stream,
  reflector: Reflector,
  retrieve: (query: string, limit: number) => Promise<Memory[]>,
  signal: AbortSignal,
): Promise<void> {
  const asked = await reflector.questions(stream.all().slice(-LATEST), signal);
  const questions = asked.slice(0, REFLECTION_QUESTIONS);
  const retrieved = await Promise.all(questions.map((question) => retrieve(question, EVIDENCE_PER_QUESTION)));
  const evidence = [...new Set(retrieved.flat())].sort((a, b) => a.id - b.id);
  stream.touch(evidence);
  keepInsights(stream, await reflector.insights(questions, evidence, signal), evidence);
}

/** An insight that cites none of the evidence is dropped. */
function keepInsights(stream: Stream, insights: readonly Insight[], evidence: readonly Memory[]): void {
  const grounded = insights
    .map(({ text, cites }) => ({ text, cited: evidence.filter(({ id }) => cites.includes(id)) }))
    .filter(({ cited }) => cited.length > 0);
  for (const { text, cited } of grounded.slice(0, MOST_INSIGHTS)) {
    const mean = cited.reduce((sum, { importance }) => sum + importance, 0) / cited.length;
    const importance = Math.min(MAX_IMPORTANCE, Math.round(mean) + INSIGHT_BONUS);
    stream.add({ kind: 'insight', text, importance, cites: cited.map(({ id }) => id), events: [] });
  }
}
