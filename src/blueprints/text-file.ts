import { z } from 'zod';
import { parseState } from '../domain/block-state.js';
import { toward } from '../domain/compass.js';
import { openDocumentSync, quoted, suggestion } from '../domain/document.js';
import { Game, NEWEST_VERSION } from '../rules/game-data.js';
import { boxOfSize, checkSize, LIMITS, type Blueprint } from './blueprint.js';
import { AIR, Layout, type Wanted } from './layout.js';
import { otherPart } from './parts.js';

const BUILT_IN = { '.': AIR, '~': null };

/** Why the game has no such block state, or null. */
function faultOf(text: string): string | null {
  const game = new Game(NEWEST_VERSION);
  const { name, properties } = parseState(text);
  const block = game.blocks.get(game.nameOf(name));
  if (!block) return `there is no block ${quoted(name)}${suggestion(name, [...game.blocks.keys()])}`;
  const known = block.states ?? [];
  for (const [key, value] of Object.entries(properties)) {
    const property = known.find((each) => each.name === key);
    if (!property) return `${name} has no property ${quoted(key)}`;
    const values = property.type === 'bool' ? ['true', 'false'] : (property.values ?? []).map(String);
    if (!values.includes(value)) return `${key} of ${name} must be one of ${values.join(', ')}`;
  }
  return null;
}

const stateSchema = z.string().transform((typed, context) => {
  const text = typed.toLowerCase();
  const fault = faultOf(text);
  if (fault) context.addIssue(fault);
  return parseState(text);
});

/** Spaces between the characters only make a layer easier to read. */
const layerSchema = z.string().transform((text) =>
  text
    .split('\n')
    .map((row) => Array.from(row.replaceAll(/\s/g, '')))
    .filter((row) => row.length > 0),
);

const fileSchema = z
  .strictObject({
    anyWood: z.stringbool().default(false),
    footing: z.stringbool().default(true),
    legend: z.record(
      z.string().regex(/^[^\s.~]$/u, 'must be one character, other than . and ~'),
      stateSchema,
    ),
    layers: z.array(layerSchema).min(1),
  })
  .check(({ value: { legend, layers }, issues }) => {
    const [length, width] = [layers[0]?.length, layers[0]?.[0]?.length];
    layers.forEach((rows, index) => {
      const fail = (message: string): void =>
        void issues.push({ code: 'custom', message, path: ['layers', index], input: rows });
      if (rows.length !== length) fail(`it has ${rows.length} rows, but the first layer has ${length}`);
      const ragged = rows.findIndex((row) => row.length !== width);
      if (ragged >= 0)
        fail(`row ${ragged + 1} has ${rows[ragged]?.length} blocks, but the first has ${width}`);
      const stray = rows.flat().find((mark) => !(mark in BUILT_IN) && !(mark in legend));
      if (stray) fail(`${quoted(stray)} is not in the legend`);
    });
  });

/** Reads Minecrew's own format: a legend, and a picture of each layer from the bottom up, with north at the top. */
export function readTextFile(file: string): Omit<Blueprint, 'name'> {
  const document = openDocumentSync(file, { maxBytes: LIMITS.fileBytes / 4, asText: true });
  const { legend, layers, ...options } = document.check(fileSchema);
  const marks: Record<string, Wanted> = { ...legend, ...BUILT_IN };
  const box = boxOfSize(layers[0]?.[0]?.length ?? 0, layers.length, layers[0]?.length ?? 0);
  checkSize(file, box);
  return {
    ...options,
    layout: withSecondParts(Layout.of(box, ({ x, y, z }) => marks[layers[y]?.[z]?.[x] ?? ''] ?? null)),
  };
}

/** A door or a bed may be drawn by its lower half or its foot alone, and a door by the same mark twice. */
export function withSecondParts(drawn: Layout): Layout {
  const seconds = new Map<string, Wanted>();
  for (const [cell, state] of drawn.blocks()) {
    const part = otherPart(state);
    if (!part || seconds.has(JSON.stringify(cell))) continue;
    const next = toward(cell, part.direction);
    const there = drawn.at(next);
    if (there === state || there?.name === 'air') seconds.set(JSON.stringify(next), part.state);
  }
  return Layout.of(drawn.box, (cell) => seconds.get(JSON.stringify(cell)) ?? drawn.at(cell));
}
