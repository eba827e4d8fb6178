import { z } from 'zod';
import { checkSize } from '../blueprints/blueprint.js';
import { AIR, Layout, type Wanted } from '../blueprints/layout.js';
import { isGround } from '../blueprints/matching.js';
import { heldFrom } from '../blueprints/parts.js';
import { withSecondParts } from '../blueprints/text-file.js';
import { isAir, parseState, type BlockState, type Patch } from '../domain/block-state.js';
import { boxAround } from '../domain/box.js';
import { COMPASS, opposite, toward } from '../domain/compass.js';
import { quoted } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { Verdict } from '../domain/goal.js';
import type { Position } from '../domain/position.js';
import { Game } from '../rules/game-data.js';

const levelSchema = z.looseObject({
  coordinates: z.tuple([z.int(), z.int().min(-64).max(319), z.int()]),
  placement: z.array(z.array(z.string().nullable())),
});

/** A MineCollab blueprint, as the blocks that it asks for where it asks for them. */
export function blueprintSchema(version: string): z.ZodType<Patch> {
  return z.looseObject({ levels: z.array(levelSchema).min(1) }).transform(({ levels }, context) => {
    try {
      return layoutOf(levels, new Game(version)).pack();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
}

function layoutOf(levels: readonly z.infer<typeof levelSchema>[], game: Game): Layout {
  const states = new Map<string, BlockState>([['air', AIR]]);
  const stateOf = (typed: string): BlockState => {
    const name = game.nameOf(parseState(typed.toLowerCase()).name || 'air');
    if (!game.blocks.has(name)) throw new InputError(`there is no block ${quoted(typed)}`);
    return states.set(name, states.get(name) ?? { name, properties: {} }).get(name) ?? AIR;
  };
  const drawn = levels.flatMap(({ coordinates: [x, y, z], placement }) =>
    placement.flatMap((row, dz) =>
      row.map((name, dx) => ({ cell: { x: x + dx, y, z: z + dz }, state: stateOf(name ?? '') })),
    ),
  );
  const box = boxAround(drawn.map(({ cell }) => cell));
  checkSize('The blueprint', box);
  const cells: Wanted[] = [];
  const named = new Layout(box, cells);
  for (const { cell, state } of drawn) cells[named.indexOf(cell)] = state;
  return withSecondParts(Layout.of(box, (cell) => mounted(named, cell)));
}

/** The blueprint gives names alone, so a ladder or a lantern is taken to be on whatever is there to hold it. */
function mounted(layout: Layout, cell: Position): Wanted {
  const state = layout.at(cell);
  if (!state) return null;
  const { name } = state;
  if (name.endsWith('_bed')) {
    const side = COMPASS.find((each) => layout.at(toward(cell, each))?.name === name) ?? 'north';
    const isFoot = side === 'south' || side === 'east';
    return { name, properties: { facing: isFoot ? side : opposite(side), part: isFoot ? 'foot' : 'head' } };
  }
  const holds = (way: BlockState): boolean => {
    const holder = heldFrom(way);
    return holder === null || isGround(layout.at(toward(cell, holder)) ?? (holder === 'down' ? state : AIR));
  };
  const ways: BlockState['properties'][] = [
    ...COMPASS.map((facing) => ({ facing })),
    { face: 'floor' },
    { face: 'ceiling' },
    { hanging: 'true' },
  ];
  return holds(state) ? state : (ways.map((properties) => ({ name, properties })).find(holds) ?? state);
}

/** MineCollab's score: matches by name, over all the cells in which the blueprint or the world has a block. */
export function scoreConstruction(
  blueprint: Patch,
  blockAt: (cell: Position) => string,
): { score: number; build: NonNullable<Verdict['build']> } {
  const build = { total: 0, matched: 0, wrong: 0 };
  let counted = 0;
  for (const [cell, wanted] of Layout.unpack(blueprint).entries()) {
    const actual = { name: blockAt(cell) };
    if (isAir(wanted) && isAir(actual)) continue;
    counted += 1;
    build.total += Number(!isAir(wanted));
    if (wanted.name === actual.name) build.matched += 1;
    else build.wrong += Number(!isAir(actual));
  }
  return { score: counted > 0 ? build.matched / counted : 1, build };
}
