import type { RuleBook } from '../rules/rule-book.js';
import type { Fieldwork } from './fieldwork.js';
import type { Handiwork } from './handiwork.js';

/**
 * A bot, as a skill uses it. Each job gets its own: once the job is cancelled or past its deadline, every
 * wait in it rejects. Arguments and results are plain data. An action succeeds only when the server has
 * confirmed it.
 */
export interface Body extends Fieldwork, Handiwork {
  readonly name: string;
  readonly rules: RuleBook;
}
