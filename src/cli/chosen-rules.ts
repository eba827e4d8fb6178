import { InputError } from '../domain/errors.js';
import type { RuleBook } from '../rules/rule-book.js';
import { describeUnsupported, rulesFor, supportsVersion } from '../rules/rules-for.js';

/** The rules of `--mc-version`, or of the practice server without one. */
export function chosenRules(version: string | undefined): RuleBook {
  if (version === undefined || supportsVersion(version)) return rulesFor(version);
  throw new InputError(describeUnsupported(version));
}
