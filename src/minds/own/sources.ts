import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../domain/errors.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { boundedFetch } from '../llm/client/bounded-fetch.js';
import type { OwnMind, OwnTurn } from './own-mind.js';

/** The mind of one bot, from a module or behind a URL, and a name for it that gives away no path or password. */
export async function openMind(
  source: string,
  bot: string,
  rules: RuleBook,
): Promise<{ own: OwnMind; name: string }> {
  return /^https?:/i.test(source)
    ? { own: httpMind(source), name: new URL(source).host }
    : { own: await moduleMind(source, bot, rules), name: path.basename(source) };
}

async function moduleMind(file: string, bot: string, rules: RuleBook): Promise<OwnMind> {
  if (!existsSync(file)) throw new InputError(`--mind finds no file at ${file}.`);
  let mind: Partial<OwnMind> | undefined;
  try {
    const module = (await import(pathToFileURL(file).href)) as { default?: unknown };
    mind = (
      typeof module.default === 'function' ? await module.default({ bot, rules }) : module.default
    ) as typeof mind;
  } catch (error) {
    throw new InputError(`The mind ${file} does not load: ${String(error)}`, { cause: error });
  }
  if (typeof mind?.speak === 'function') return mind as OwnMind;
  throw new InputError(
    `The default export of ${file} must be an object with a speak method, or a function that makes one.`,
  );
}

function httpMind(url: string): OwnMind {
  async function post(turn: OwnTurn, busy: boolean, signal: AbortSignal): Promise<unknown> {
    const response = await boundedFetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...turn, memory: undefined, busy }),
      redirect: 'error',
      signal,
    }).catch((error: Error) => Promise.reject(error.cause ?? error));
    if (!response.ok) throw new Error(`it answered with status ${response.status}`);
    return response.json();
  }
  return {
    speak: (turn, signal) => post(turn, false, signal),
    answer: (turn, signal) => post(turn, true, signal),
  };
}
