import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compareVersions, type Game, tablesOf } from './game-data.js';
import type { CookingRecipe, CraftingRecipe, Oven } from './rule-book.js';
import { shapedRecipe, shapelessRecipe } from './crafting-grid.js';

/** The releases whose recipe and tag packets minecraft-packets recorded from a vanilla server. */
const CAPTURED = ['1.14.4', '1.15.2', '1.16.5', '1.17.1', '1.18.2', '1.19.2', '1.19.3', '1.19.4', '1.20.1'];
const LAST_CAPTURED = '1.20.1';

const OVENS: Readonly<Record<string, Oven>> = {
  smelting: 'furnace',
  smoking: 'smoker',
  blasting: 'blast_furnace',
};

interface Slot {
  itemId: number;
  itemCount: number;
}
interface RecipePacket {
  recipes: {
    type: string;
    data: {
      width: number;
      ingredients: Slot[][] | Slot[][][];
      ingredient: Slot[];
      result: Slot;
      cookTime: number;
    };
  }[];
}
type TagList = { tagName: string; entries: number[] }[];
type TagPacket = { itemTags: TagList; blockTags: TagList } | { tags: { tagType: string; tags: TagList }[] };
type Registry = { id: number; name: string }[];

export type Tags = Map<string, readonly string[]>;

/** What the nearest recorded server declared, in the names of the release that was asked for. */
export interface Capture {
  readonly crafting: readonly CraftingRecipe[];
  readonly cooking: readonly CookingRecipe[];
  readonly itemTags: Tags;
  readonly blockTags: Tags;
}

const require = createRequire(import.meta.url);

export function readCapture(game: Game): Capture {
  const version = CAPTURED.find((captured) => compareVersions(captured, game.version) >= 0) ?? LAST_CAPTURED;
  const items = namer(game, tablesOf(version).items, game.items);
  const blocks = namer(game, tablesOf(version).blocks, game.blocks);
  const accepted = (slots: readonly Slot[]): string[] => items(slots.map(({ itemId }) => itemId));

  const crafting: CraftingRecipe[] = [];
  const cooking: CookingRecipe[] = [];
  for (const { type, data } of readPacket<RecipePacket>(version, 'declare_recipes').recipes) {
    const kind = withoutNamespace(type);
    const oven = OVENS[kind];
    if (!oven && kind !== 'crafting_shaped' && kind !== 'crafting_shapeless') continue;
    const [result] = accepted([data.result]);
    if (!result) continue;
    if (oven) {
      cooking.push({ oven, input: accepted(data.ingredient), result, ticks: data.cookTime });
    } else if (kind === 'crafting_shapeless') {
      crafting.push(
        shapelessRecipe(result, data.result.itemCount, (data.ingredients as Slot[][]).map(accepted)),
      );
    } else {
      // The packet is nested width by height, but its slots run row by row.
      const slots = (data.ingredients as Slot[][][])
        .flat()
        .map((slot) => (slot.length > 0 ? accepted(slot) : null));
      crafting.push(shapedRecipe(result, data.result.itemCount, data.width, slots));
    }
  }

  const packet = readPacket<TagPacket>(version, 'tags');
  const tagsOf = (type: 'item' | 'block', names: (ids: readonly number[]) => string[]): Tags => {
    const list =
      'tags' in packet
        ? packet.tags.find(({ tagType }) => withoutNamespace(tagType) === type)?.tags
        : packet[`${type}Tags`];
    return new Map(list?.map(({ tagName, entries }) => [withoutNamespace(tagName), names(entries)]));
  };
  return { crafting, cooking, itemTags: tagsOf('item', items), blockTags: tagsOf('block', blocks) };
}

function readPacket<Packet>(version: string, name: string): Packet {
  const path = require.resolve(`#assets/packets/${version}/${name}.json`);
  return JSON.parse(readFileSync(path, 'utf8')) as Packet;
}

/** Turns the capture's ids into names, leaving out what the game does not have. */
function namer(
  game: Game,
  registry: Registry,
  known: ReadonlyMap<string, unknown>,
): (ids: readonly number[]) => string[] {
  const names = new Map(registry.map(({ id, name }) => [id, game.nameOf(name)]));
  return (ids) => ids.map((id) => names.get(id) ?? '').filter((name) => known.has(name));
}

function withoutNamespace(name: string): string {
  return name.replace('minecraft:', '');
}
