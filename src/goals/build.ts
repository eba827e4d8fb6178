import { z } from 'zod';
import type { Blueprint } from '../blueprints/blueprint.js';
import { Layout } from '../blueprints/layout.js';
import { findBlueprint, listBlueprints, nameOfFile, readBlueprint } from '../blueprints/library.js';
import { billOf } from '../blueprints/materials.js';
import { patchSchema } from '../domain/block-state.js';
import { COMPASS, isSide } from '../domain/compass.js';
import { InputError } from '../domain/errors.js';
import { describePosition, positionSchema } from '../domain/position.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { ObjectiveKind } from './objective.js';
import { BuildObjective } from './site/build-objective.js';
import { after, take, takeConfirmation, takePosition, UnreadError, type ReadContext } from './words.js';

const USAGE = 'build cottage at 12 64 -3 facing south';
const TOP_OF_THE_WORLD = 319;

const schema = z.object({
  name: z.string(),
  /** A file, or the blocks themselves. */
  from: z.union([z.string(), patchSchema]),
  at: positionSchema,
  facing: z.enum(COMPASS).optional(),
  anyWood: z.boolean().optional(),
  confirmed: z.boolean().optional(),
});
export type BuildSpec = z.infer<typeof schema>;

export interface BuildKind extends ObjectiveKind<BuildSpec> {
  blueprints(): string[];
}

export function isBuildKind(kind: ObjectiveKind): kind is BuildKind {
  return 'blueprints' in kind;
}

/** Turned, and where it is to stand. */
export function blueprintOf(
  { name, from, at, facing = 'north', anyWood }: BuildSpec,
  { version }: RuleBook,
): Blueprint {
  const read =
    typeof from === 'string'
      ? readBlueprint(from, version)
      : { layout: Layout.unpack(from), anyWood: false, footing: false };
  const layout = read.layout.turned(COMPASS.indexOf(facing)).movedTo(at);
  if (layout.box.max.y > TOP_OF_THE_WORLD)
    throw new InputError(`At that height the ${name} would not fit under the sky.`);
  return { name, layout, footing: read.footing, anyWood: anyWood ?? read.anyWood };
}

function wordsOf({ name, at, facing, anyWood }: BuildSpec): string {
  return `build ${name} at ${at.x} ${at.y} ${at.z}${facing ? ` facing ${facing}` : ''}${anyWood ? ' with any wood' : ''}`;
}

/** A file's name may hold what the reader of orders takes for filler, so the name as it was typed comes first. */
function fileFor(plain: string, { typed }: ReadContext, folder?: string): string {
  const [, asTyped = plain] =
    /\bbuild\s+(.+?)(?:\s+(?:at\s+-?\d|facing\s|(?:with|in|from) any wood|confirm|here\b).*)?$/i.exec(
      typed.trim(),
    ) ?? [];
  try {
    return findBlueprint([asTyped, plain], folder);
  } catch (error) {
    // "Build a bookshelf" is an order for an item.
    throw error instanceof InputError ? new UnreadError(error.message) : error;
  }
}

/** `build NAME`, with the user's own blueprints in `folder`. */
export function buildFrom(folder?: string): BuildKind {
  return {
    kind: 'build',
    schema,
    blueprints: () => [...listBlueprints(folder).keys()],

    read(words, context) {
      const asked = after('build', words);
      if (asked === null) return null;
      const { confirmed, rest: order } = takeConfirmation(asked);
      const { found: anyWood, rest: placed } = take('(?:with|in|from|out of) any wood', order);
      const { found: turn, rest: unturned } = take(String.raw`facing (\S+)`, placed);
      const [facing] = turn ?? [];
      const { position, rest } = takePosition(unturned, 'at');
      if (rest === '') throw new UnreadError(`Say what to build, like this: ${USAGE}`);
      const from = fileFor(rest, context, folder);
      if (/(^| )at( -?\d+){1,2}$/.test(rest))
        throw new InputError(`Give all of X, Y and Z, like this: ${USAGE}`);
      if (facing !== undefined && !isSide(facing))
        throw new InputError('A building faces north, east, south or west.');
      const options = {
        ...(facing && { facing }),
        ...(anyWood && { anyWood: true }),
        ...(confirmed && { confirmed }),
      };
      const spec = { name: nameOfFile(from), from, at: position ?? context.here(), ...options };
      // A damaged file is refused now, and not when its turn comes.
      blueprintOf(spec, context.rules);
      return spec;
    },

    describe: ({ name, at, facing }) =>
      `build ${name} at ${describePosition(at)}${facing ? ` facing ${facing}` : ''}`,
    needs: (spec, rules) => billOf(blueprintOf(spec, rules).layout),
    start: (spec, context) =>
      new BuildObjective(
        {
          blueprint: blueprintOf(spec, context.rules),
          words: wordsOf(spec),
          confirmed: spec.confirmed ?? false,
        },
        context,
      ),
  };
}
