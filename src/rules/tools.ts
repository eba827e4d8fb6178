import type { Game } from './game-data.js';
import type { DigConditions, RuleBook } from './rule-book.js';

interface Tier {
  readonly speed: number;
  readonly damage: number;
  readonly axe: readonly [damage: number, attacksPerSecond: number];
  readonly hoeAttacksPerSecond: number;
}

/** Cheapest first, which is why gold comes after the tiers that a player would make instead. */
const TIERS = new Map<string, Tier>([
  ['wooden', { speed: 2, damage: 0, axe: [7, 0.8], hoeAttacksPerSecond: 1 }],
  ['stone', { speed: 4, damage: 1, axe: [9, 0.8], hoeAttacksPerSecond: 2 }],
  ['copper', { speed: 5, damage: 1, axe: [9, 0.8], hoeAttacksPerSecond: 2 }],
  ['iron', { speed: 6, damage: 2, axe: [9, 0.9], hoeAttacksPerSecond: 3 }],
  ['golden', { speed: 12, damage: 0, axe: [7, 1], hoeAttacksPerSecond: 1 }],
  ['diamond', { speed: 8, damage: 3, axe: [9, 1], hoeAttacksPerSecond: 4 }],
  ['netherite', { speed: 9, damage: 4, axe: [10, 1], hoeAttacksPerSecond: 4 }],
]);

export const isPickaxe = (item: string): boolean => item.endsWith('_pickaxe');

/** minecraft-data's materials before 1.17. From 1.20.5 it files ores under `incorrect_for_…`, losing their pickaxe. */
const TOOL_FOR_MATERIAL: readonly (readonly [RegExp, string])[] = [
  [/^rock$|^incorrect_for_|mineable\/pickaxe/, 'pickaxe'],
  [/^(wood|melon)$|mineable\/axe/, 'axe'],
  [/^dirt$|mineable\/shovel/, 'shovel'],
  [/mineable\/hoe/, 'hoe'],
];

function partsOf(tool: string | null): { tier: Tier | undefined; kind: string } {
  const [material = '', kind = ''] = tool?.split('_') ?? [];
  return { tier: TIERS.get(material), kind };
}

export function harvestToolsOf(game: Game, block: string): string[] {
  const order = [...TIERS.keys()];
  const rank = (tool: string): number => order.indexOf(tool.split('_')[0] ?? '') >>> 0;
  return Object.keys(game.blocks.get(block)?.harvestTools ?? {})
    .flatMap((id) => game.data.items[Number(id)]?.name ?? [])
    .toSorted((a, b) => rank(a) - rank(b));
}

/** The share of a block that one tick of digging breaks, standing on dry ground. */
export function digRate(
  game: Game,
  block: string,
  tool: string | null,
  harvests: boolean,
  efficiency = 0,
): number {
  const { hardness, diggable, material = '' } = game.blocks.get(block) ?? {};
  if (!diggable || typeof hardness !== 'number' || hardness < 0 || /^(water|lava)$/.test(block)) return 0;
  const speed = toolSpeed(block, material, tool);
  return (
    (speed > 1 && efficiency > 0 ? speed + efficiency ** 2 + 1 : speed) / hardness / (harvests ? 30 : 100)
  );
}

export function digTicks(rate: number, conditions: DigConditions | undefined): number {
  const slowed = rate / (conditions?.inAir ? 5 : 1) / (conditions?.underWater ? 5 : 1);
  // The margin keeps a whole number of ticks, such as 0.6 × 30, from rounding up.
  return slowed >= 1 ? 0 : Math.ceil(1 / slowed - 1e-6);
}

function toolSpeed(block: string, material: string, tool: string | null): number {
  if (tool === 'shears') {
    if (block === 'cobweb' || block.endsWith('_leaves')) return 15;
    if (block.endsWith('_wool')) return 5;
    return block === 'vine' || block === 'glow_lichen' ? 2 : 1;
  }
  const { tier, kind } = partsOf(tool);
  if (!tier) return 1;
  if (kind === 'sword') {
    if (block === 'bamboo' || block === 'bamboo_sapling') return Infinity;
    if (block === 'cobweb') return 15;
    return /plant|leaves|gourd|melon|vine|sword_efficient/.test(material) ? 1.5 : 1;
  }
  return TOOL_FOR_MATERIAL.some(([pattern, suited]) => suited === kind && pattern.test(material))
    ? tier.speed
    : 1;
}

export function attackWith(weapon: string | null): ReturnType<RuleBook['attack']> {
  const [damage, attacksPerSecond] = blow(weapon);
  return { damage, cooldownTicks: Math.ceil(20 / attacksPerSecond) };
}

function blow(weapon: string | null): readonly [damage: number, attacksPerSecond: number] {
  if (weapon === 'trident') return [9, 1.1];
  if (weapon === 'mace') return [6, 0.6];
  const { tier, kind } = partsOf(weapon);
  if (!tier) return [1, 4];
  if (kind === 'sword') return [4 + tier.damage, 1.6];
  if (kind === 'axe') return tier.axe;
  if (kind === 'pickaxe') return [2 + tier.damage, 1.2];
  if (kind === 'shovel') return [2.5 + tier.damage, 1];
  return [1, kind === 'hoe' ? tier.hoeAttacksPerSecond : 4];
}
