import type { OVENS } from './block-lists.js';

/** The items that one slot of a recipe accepts, plainest first. */
export type Ingredient = readonly string[];

export interface CraftingRecipe {
  readonly result: string;
  readonly count: number;
  /** Columns of a shaped recipe; null when it is shapeless. */
  readonly width: number | null;
  /** Row by row. Null is a gap in the shape. */
  readonly slots: readonly (Ingredient | null)[];
  readonly needsTable: boolean;
}

export type Oven = (typeof OVENS)[number];

export interface CookingRecipe {
  readonly oven: Oven;
  readonly input: Ingredient;
  readonly result: string;
  readonly ticks: number;
}

/** With probability `chance`, a whole number from `min` to `max`. A roll of zero or less drops nothing. */
export interface Drop {
  readonly item: string;
  readonly min: number;
  readonly max: number;
  readonly chance: number;
}

export type GatheringSkill = 'mine' | 'hunt' | 'harvest' | 'shear' | 'milk' | 'fill-bucket';

/** Stands for the source of work that needs no particular place. */
export const ANYWHERE = 'anywhere';

/** How likely a search of the overworld is to find a source. `elsewhere` is the Nether, the End or nowhere. */
export type Rarity = 'common' | 'uncommon' | 'rare' | 'elsewhere';

/** A way to get an item from the world as the game generates it. */
export interface Source {
  /** A built-in skill, or a user's that declares what it yields. */
  readonly skill: GatheringSkill | (string & {});
  /** A block or an animal, named as in sightings: sheep go by colour, as in `white_sheep`. Or `ANYWHERE`. */
  readonly from: string;
  readonly item: string;
  /** Mean number of items from one block or animal. */
  readonly yield: number;
  /** One of these is needed. Empty when bare hands will do. */
  readonly tools: readonly string[];
  /** Used up for each item gained, as a bucket is for milk. */
  readonly container: string | null;
  readonly rarity: Rarity;
  /** For the skill's own parameters. */
  readonly params?: Readonly<Record<string, unknown>>;
}

export interface DigConditions {
  readonly inAir?: boolean;
  readonly underWater?: boolean;
  /** The tool's level of Efficiency. */
  readonly efficiency?: number;
}

export type BlockProperties = Readonly<Record<string, string | number | boolean>>;

/** The rules of one game version. Names carry no `minecraft:` prefix, and a null tool is the bare hand. */
export interface RuleBook {
  readonly version: string;
  readonly items: readonly string[];
  readonly crafting: readonly CraftingRecipe[];
  readonly cooking: readonly CookingRecipe[];
  readonly fuels: readonly string[];
  isItem(name: string): boolean;
  stackSize(item: string): number;
  /** Members of a vanilla tag such as `planks`; empty for an unknown tag. */
  itemTag(tag: string): readonly string[];
  blockTag(tag: string): readonly string[];

  craftingFor(item: string): readonly CraftingRecipe[];
  /** The recipe that a square grid holds, given row by row, at any offset and mirrored or not. */
  matchGrid(grid: readonly (string | null)[]): CraftingRecipe | null;
  /** What stays behind when the item is crafted with or burnt: a bucket for milk. */
  remainder(item: string): string | null;
  cookingFor(item: string): readonly CookingRecipe[];
  cookingOf(input: string, oven: Oven): CookingRecipe | null;
  /** Ticks that it burns in a furnace, or 0. A smoker or blast furnace burns it twice as fast. */
  fuelTicks(item: string): number;

  /** 0 when the block breaks at once, Infinity when it cannot be broken. */
  digTicks(block: string, tool: string | null, conditions?: DigConditions): number;
  /** The block drops nothing without one of these, lowest tier first. Empty when any tool will do. */
  harvestTools(block: string): readonly string[];
  blockDrops(
    block: string,
    tool: string | null,
    properties?: BlockProperties,
    silkTouch?: boolean,
  ): readonly Drop[];
  /** `animal` is named as in sightings. A plain `sheep` is a shorn one. */
  animalDrops(animal: string): readonly Drop[];
  animalHealth(animal: string): number;
  attack(weapon: string | null): { readonly damage: number; readonly cooldownTicks: number };
  /** Uses before it breaks; 0 for an item that does not wear. */
  durability(item: string): number;
  food(item: string): { readonly points: number; readonly saturation: number } | null;

  sources(item: string): readonly Source[];
  /** Whether terrain holds this block outside structures: stone and logs, but not planks or cobblestone. */
  isNatural(block: string): boolean;
}
