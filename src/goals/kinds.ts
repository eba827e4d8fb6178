import { checkValue } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import { buildFrom } from './build.js';
import { clear } from './clear.js';
import { come, follow, stay } from './company.js';
import { farm } from './farm.js';
import { guard } from './guard.js';
import { items } from './items.js';
import { light } from './light.js';
import { look } from './look.js';
import type { ObjectiveKind } from './objective.js';
import { sort } from './sort.js';
import { stock } from './stock.js';
import { store } from './store.js';
import { tidy } from './tidy.js';

/** Every built-in kind of order. `blueprints` is the folder of the user's own. */
export function builtInKinds(blueprints?: string): ObjectiveKind[] {
  return [
    items,
    stock,
    store,
    sort,
    look,
    farm,
    come,
    follow,
    stay,
    guard,
    light,
    tidy,
    clear,
    buildFrom(blueprints),
  ];
}

export const KINDS: readonly ObjectiveKind[] = builtInKinds();

/** A goal's kind, with its checked spec. A goal with no `objective` is for items. */
export function kindOf(
  { objective = { kind: items.kind } }: Pick<Goal, 'objective'>,
  kinds: readonly ObjectiveKind[] = KINDS,
): { kind: ObjectiveKind; spec: unknown } {
  const { kind: name, ...fields } = objective;
  const kind = kinds.find((known) => known.kind === name);
  if (!kind) throw new InputError(`We know no kind of order called "${name}".`);
  return { kind, spec: checkValue(fields, kind.schema, () => `The order to ${name}`) };
}
