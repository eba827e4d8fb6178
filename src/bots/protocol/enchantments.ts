import type { Bot } from 'mineflayer';

type Item = NonNullable<Bot['heldItem']>;
/** From 1.20.5 prismarine-item's `enchants` gives the item component as it came, in place of its own list. */
type Enchants =
  readonly { name: string; lvl: number }[] | { enchantments: readonly { id: number; level: number }[] };

/** 0 when the item does not have it. */
export function enchantmentLevel({ registry }: Bot, item: Item | null, enchantment: string): number {
  const enchants = (item?.enchants ?? []) as Enchants;
  if (!('enchantments' in enchants)) return enchants.find(({ name }) => name === enchantment)?.lvl ?? 0;
  return enchants.enchantments.find(({ id }) => registry.enchantments[id]?.name === enchantment)?.level ?? 0;
}
