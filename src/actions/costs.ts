/** What things take, in ticks. These are estimates for choosing between plans, not limits. */
import type { Sighting } from '../domain/bot-state.js';
import { distance, type Position } from '../domain/position.js';
import type { Rarity, RuleBook, Source } from '../rules/rule-book.js';

/** Sprinting covers a block in 3.6 ticks; the rest is for hills and detours. */
const WALK_TICKS = 4.5;
/** A block of a shaft, dug on the way down and climbed on the way back. */
export const BURIED_TICKS = 30;
/** A rise of more than a hill's height is taken to be the way out of a mine. */
const HILL = 4;
const CLIMB_TICKS = 20;
const SMALLEST_TREE = 4;
/** Between eggs in a flock of three. */
const EGG_TICKS = 3000;
export const CRAFT_TICKS = 10;
/** For one item in a furnace. */
export const COOK_TICKS = 200;
/** A thrown item cannot be picked up for 40 ticks. */
export const HAND_OVER_TICKS = 60;
/** To make room for a furnace, place it and load it. */
const SET_UP_TICKS = 30;
/** More do not fit within a bot's reach. */
const MOST_FURNACES = 8;
/** For a block of stone, with a stone pickaxe. */
export const STONE_TICKS = 18;
/** To a vein of ore, for a bot that is already at its depth. */
export const NEXT_VEIN_TICKS = 100;
export const SETBACK_TICKS = 300;
/** Skills use a table or an oven this near without being sent to it. */
export const STATION_RANGE = 20;

/** To find a source that nobody has seen. */
export const SEARCH_TICKS: Readonly<Record<Rarity, number>> = {
  common: 1500,
  uncommon: 5000,
  rare: 15000,
  elsewhere: Infinity,
};

export function walkTicks(from: Position, to: Position): number {
  return distance(from, to) * WALK_TICKS + Math.max(0, to.y - from.y - HILL) * CLIMB_TICKS;
}

export function reachTicks(from: Position, sighting: Sighting): number {
  return walkTicks(from, sighting.position) + sighting.buried * BURIED_TICKS;
}

/** What a bot has towards its furnaces. */
export interface FurnaceMeans {
  readonly held: number;
  /** Stone that its tunnels yield before they are lit. */
  readonly spoil: number;
  /** Stone that it is to bring besides. What the spoil does not cover is dug while they burn. */
  readonly owed: number;
}

/** The number of furnaces with which `count` items are cooked soonest, their making included. */
export function furnacesFor(count: number, { held, spoil, owed }: FurnaceMeans): number {
  const ticks = (furnaces: number): number => {
    const left = spoil - 8 * Math.max(0, furnaces - held);
    const [before, meanwhile] = [Math.max(0, -left), Math.max(0, owed - Math.max(0, left))];
    const burning = Math.max(smeltTicks(count, furnaces), meanwhile * STONE_TICKS);
    return furnaces * SET_UP_TICKS + before * STONE_TICKS + burning;
  };
  const numbers = Array.from({ length: Math.min(count, MOST_FURNACES) }, (_, index) => index + 1);
  return numbers.reduce((best, next) => (ticks(next) < ticks(best) ? next : best), 1);
}

export function isRock(block: string): boolean {
  return block === 'stone' || block.endsWith('_ore');
}

/** The stone that the tunnels between `count` of the block yield. */
export function rockDug(block: string, count: number): number {
  return block.endsWith('_ore') ? Math.round(2.5 * count) : 0;
}

export function smeltTicks(count: number, ovens: number): number {
  return Math.ceil(count / Math.max(1, ovens)) * COOK_TICKS;
}

/** From one block to the next, with the picking up. Ore lies in small veins, a tunnel apart. */
function betweenTicks({ from }: Source): number {
  if (from.endsWith('_ore')) return 65;
  return from.endsWith('_log') ? 14 : 6;
}

/** Blocks or animals that it takes to get `count`. A tree is felled whole, so logs come several at a time. */
export function unitsFor(source: Source, count: number): number {
  const units = Math.ceil(count / source.yield);
  if (units === 0 || !source.from.endsWith('_log')) return units;
  return units <= SMALLEST_TREE ? SMALLEST_TREE : units + SMALLEST_TREE / 2;
}

/** For one block or animal, with the way to the next and the picking up. */
export function sourceTicks(rules: RuleBook, source: Source, tool: string | null): number {
  if (source.skill === 'mine' || source.skill === 'harvest')
    return rules.digTicks(source.from, tool) + betweenTicks(source);
  if (source.skill === 'gather-eggs') return EGG_TICKS;
  if (source.skill !== 'hunt') return 40;
  const { damage, cooldownTicks } = rules.attack(tool);
  return Math.ceil(rules.animalHealth(source.from) / damage) * Math.max(cooldownTicks, 12) + 60;
}
