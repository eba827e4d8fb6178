import { ANIMALS } from './animals.js';
import { dropsOf, whole } from './block-drops.js';
import { readCapture } from './captured-packets.js';
import { gridMatcher } from './crafting-grid.js';
import { foodsOf } from './food.js';
import { fuelsOf, remainder } from './fuel.js';
import { Game } from './game-data.js';
import { recipesOf } from './recipes.js';
import type { RuleBook } from './rule-book.js';
import { sourcesOf } from './sources.js';
import { tagsOf } from './tags.js';
import { terrainOf } from './terrain.js';
import { attackWith, digRate, digTicks, harvestToolsOf } from './tools.js';

export { describeUnsupported, NEWEST_VERSION, OLDEST_VERSION, supportsVersion } from './game-data.js';

const PLAYER_HEALTH = 20;

const books = memoised((version: string) => compile(new Game(version)));

/** The rules of a release. Throws a `RangeError` naming the range unless `supportsVersion(version)`. */
export function rulesFor(version = '1.21.4'): RuleBook {
  return books(version);
}

function compile(game: Game): RuleBook {
  const capture = readCapture(game);
  const { itemTags, blockTags } = tagsOf(game, capture);
  const { crafting, cooking } = recipesOf(game, capture, itemTags);
  const fuels = fuelsOf(game);
  const terrain = terrainOf(game);
  const foods = foodsOf(game);
  const ovens = new Map(
    cooking.flatMap((recipe) => recipe.input.map((input) => [`${recipe.oven} ${input}`, recipe])),
  );

  const harvestTools = memoised((block: string) => harvestToolsOf(game, block));
  const harvests = (block: string, tool: string | null): boolean => {
    const tools = harvestTools(block);
    return tools.length === 0 || (tool !== null && tools.includes(tool));
  };
  const digRates = memoised((block: string) =>
    memoised((tool: string | null) => digRate(game, block, tool, harvests(block, tool))),
  );
  const drops: Pick<RuleBook, 'harvestTools' | 'blockDrops' | 'animalDrops'> = {
    harvestTools,
    blockDrops: (block, tool, properties = {}, silkTouch = false) =>
      harvests(block, tool)
        ? ((silkTouch ? whole(game, block) : null) ?? dropsOf(game, block, tool, properties))
        : [],
    animalDrops: (animal) => ANIMALS.get(animal)?.drops ?? [],
  };
  const sources = sourcesOf(game, terrain, drops);

  return {
    version: game.version,
    items: [...game.items.keys()],
    crafting,
    cooking,
    fuels: [...fuels.keys()],
    isItem: (name) => game.items.has(name),
    stackSize: (item) => game.items.get(item)?.stackSize ?? 64,
    itemTag: (tag) => itemTags.get(tag) ?? [],
    blockTag: (tag) => blockTags.get(tag) ?? [],
    craftingFor: memoised((item: string) => crafting.filter(({ result }) => result === item)),
    matchGrid: gridMatcher(crafting),
    remainder,
    cookingFor: memoised((item: string) => cooking.filter(({ result }) => result === item)),
    cookingOf: (input, oven) => ovens.get(`${oven} ${input}`) ?? null,
    fuelTicks: (item) => fuels.get(item) ?? 0,
    digTicks: (block, tool, conditions) =>
      digTicks(
        conditions?.efficiency
          ? digRate(game, block, tool, harvests(block, tool), conditions.efficiency)
          : digRates(block)(tool),
        conditions,
      ),
    ...drops,
    animalHealth: (animal) => ANIMALS.get(animal)?.health ?? PLAYER_HEALTH,
    attack: attackWith,
    durability: (item) => game.items.get(item)?.maxDurability ?? 0,
    food: (item) => foods.get(item) ?? null,
    sources: (item) => sources.get(item) ?? [],
    isNatural: (block) => terrain.has(block),
  };
}

function memoised<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute(key)));
    return value;
  };
}
