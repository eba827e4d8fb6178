import { createInterface } from 'node:readline';
import type { Crew } from '../app/crew.js';
import { InputError } from '../domain/errors.js';
import { say, warn } from './output.js';

/** Takes each line typed at the terminal as a goal. Resolves on Ctrl-D. */
export async function takeTypedGoals(crew: Crew): Promise<void> {
  say('Type a goal, such as "2 paper and a book", and press Enter. Ctrl-C ends.');
  for await (const line of createInterface({ input: process.stdin })) {
    const text = line.trim();
    try {
      if (text) await crew.submit(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(error.message);
    }
  }
}
