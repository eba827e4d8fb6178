import { z } from 'zod';
import { quoted, suggestion } from '../../domain/document.js';
import { addTo, type Stock } from '../../domain/stock.js';
import { blockNamed, gameData, propertiesOf } from './block-states.js';

function plain(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^minecraft:/, '')
    .replaceAll(' ', '_');
}

/** One of `names`, in any letter case, with or without `minecraft:`. */
export function nameSchema<Name extends string>(
  what: string,
  names: readonly Name[],
): z.ZodType<Name, string> {
  const known = new Map<string, Name>(names.map((name) => [name, name]));
  return z.string().transform((typed, context) => {
    const name = known.get(plain(typed));
    if (name !== undefined) return name;
    const hint = names.length <= 8 ? ` (choose from ${names.join(', ')})` : suggestion(plain(typed), names);
    context.addIssue(`unknown ${what} ${quoted(typed)}${hint}`);
    return z.NEVER;
  });
}

const BLOCK_NAMES = gameData.blocksArray.map(({ name }) => name);
const CREATURES = new Set(['animal', 'passive', 'hostile', 'mob', 'ambient', 'water_creature']);

export const animalSchema = nameSchema(
  'animal',
  gameData.entitiesArray.filter(({ type }) => CREATURES.has(type)).map(({ name }) => name),
);

export const colourSchema = nameSchema(
  'colour',
  BLOCK_NAMES.filter((name) => name.endsWith('_wool')).map((name) => name.slice(0, -'_wool'.length)),
);

const itemSchema = nameSchema(
  'item',
  gameData.itemsArray.map(({ name }) => name).filter((name) => name !== 'air'),
);

/** Item counts that fit in `slots` slots. Two spellings of one item are added up. */
export function itemsSchema(slots: number): z.ZodType<Stock, Stock> {
  return z.record(z.string(), z.int().min(0)).transform((typed, context) => {
    const stock: Stock = {};
    for (const [name, count] of Object.entries(typed)) {
      const { data, error } = itemSchema.safeParse(name);
      if (error) context.addIssue({ code: 'custom', message: error.issues[0]?.message, path: [name] });
      else addTo(stock, data, count);
    }
    const needed = slotsFor(stock);
    if (needed > slots) context.addIssue(`the items need ${needed} slots, and there are ${slots}`);
    return stock;
  });
}

export function slotsFor(stock: Stock): number {
  return Object.entries(stock).reduce(
    (sum, [item, count]) => sum + Math.ceil(count / (gameData.itemsByName[item]?.stackSize ?? 64)),
    0,
  );
}

/** A block as the game's commands write it: `oak_log`, `wheat[age=7]`. */
export const blockSchema = z.string().transform((typed, context) => {
  const refuse = (message: string): never => {
    context.addIssue(message);
    return z.NEVER;
  };
  const [, head = typed, list = ''] = /^([^[]*)\[([^\]]*)\]\s*$/.exec(typed) ?? [];
  const name = plain(head);
  const block = blockNamed(name);
  if (!block) return refuse(`unknown block ${quoted(head)}${suggestion(name, BLOCK_NAMES)}`);

  const known = propertiesOf(block);
  const properties: Record<string, string> = {};
  for (const pair of list.split(',').filter((part) => part.trim() !== '')) {
    const [key = '', value = ''] = pair.split('=').map(plain);
    const values = known.get(key);
    if (!values) return refuse(`${name} has no property ${quoted(key)}${suggestion(key, [...known.keys()])}`);
    if (!values.includes(value)) return refuse(`${key} of ${name} is one of ${values.join(', ')}`);
    properties[key] = value;
  }
  return { name, properties };
});
export type BlockPlan = z.output<typeof blockSchema>;
