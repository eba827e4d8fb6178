import type { z } from 'zod';

/** A reply that cannot be used. The message is a clause that tells the model what to mend. */
export class UnusableReply extends Error {
  override readonly name = 'UnusableReply';
}

/** Some chat templates open the block in the prompt, so that the reply has only its end. */
export function withoutThinking(reply: string): string {
  return reply
    .replaceAll(/<(think|thinking|reasoning)>[^]*?(<\/\1>|$)/gi, '')
    .replace(/^[^]*<\/(think|thinking|reasoning)>/i, '')
    .trim();
}

/** The last JSON object in a reply that fits the schema, whatever prose or fences surround it. */
export function parseReply<Shape>(reply: string, schema: z.ZodType<Shape>): Shape {
  const answer = withoutThinking(reply);
  if (!answer) throw new UnusableReply('the reply was empty');
  const results = outermostObjects(answer).map((json) => parseObject(json, schema));
  const result = results.findLast((candidate) => !(candidate instanceof UnusableReply)) ?? results.at(-1);
  if (result === undefined) throw new UnusableReply('the reply held no JSON object');
  if (result instanceof UnusableReply) throw result;
  return result;
}

function parseObject<Shape>(json: string, schema: z.ZodType<Shape>): Shape | UnusableReply {
  let value: unknown;
  try {
    // Models write null or "" for a field that they have no use for.
    value = JSON.parse(json, (_key, field: unknown) => (field === null || field === '' ? undefined : field));
  } catch {
    return new UnusableReply('the reply was not valid JSON');
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `${path.join('.') || 'the object'}: ${message}`,
  );
  return new UnusableReply(faults.slice(0, 3).join('; '));
}

function outermostObjects(text: string): string[] {
  const objects: string[] = [];
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = closingOf(text, match.index);
    if (end === null && objects.length > 0) break;
    if (end === null) throw new UnusableReply('the reply was cut off, so keep it shorter');
    objects.push(text.slice(match.index, end));
    opening.lastIndex = end;
  }
  return objects;
}

/** The index after the brace that closes the one at `start`. */
function closingOf(text: string, start: number): number | null {
  let depth = 0;
  for (const token of text.slice(start).matchAll(/"(?:[^"\\]|\\[^])*"?|[{}]/g)) {
    if (token[0] === '{') depth++;
    if (token[0] === '}' && --depth === 0) return start + token.index + 1;
  }
  return null;
}
