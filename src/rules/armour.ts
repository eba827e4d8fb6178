export const ARMOUR_PARTS = ['helmet', 'chestplate', 'leggings', 'boots'] as const;

/** Armour points in the order of the parts, and the toughness of each piece. */
const MATERIALS = new Map<string, { points: readonly number[]; toughness: number }>([
  ['leather', { points: [1, 3, 2, 1], toughness: 0 }],
  ['turtle', { points: [2], toughness: 0 }],
  ['copper', { points: [2, 4, 3, 1], toughness: 0 }],
  ['golden', { points: [2, 5, 3, 1], toughness: 0 }],
  ['chainmail', { points: [2, 5, 4, 1], toughness: 0 }],
  ['iron', { points: [2, 6, 5, 2], toughness: 0 }],
  ['diamond', { points: [3, 8, 6, 3], toughness: 2 }],
  ['netherite', { points: [3, 8, 6, 3], toughness: 3 }],
]);

export interface Protection {
  readonly points: number;
  readonly toughness: number;
}

/** Null for an item that is not armour. `part` counts from the helmet down. */
export function armourOf(item: string): (Protection & { part: number }) | null {
  const [name = '', kind] = item.split('_');
  const part = ARMOUR_PARTS.findIndex((each) => each === kind);
  const material = MATERIALS.get(name);
  const points = material?.points[part];
  return material && points !== undefined ? { part, points, toughness: material.toughness } : null;
}

/** What is left of a blow after armour. Heavy blows get through more. */
export function throughArmour(damage: number, { points, toughness }: Protection): number {
  const effective = Math.max(points / 5, points - damage / (2 + toughness / 4));
  return damage * (1 - Math.min(20, effective) / 25);
}
