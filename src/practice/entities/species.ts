export interface Species {
  /** Vanilla's speed attribute times the modifier for strolling. Ground speed goes with its square. */
  readonly stroll: number;
  /** The same for fleeing, or for a monster's chase. */
  readonly run: number;
  /** Only monsters have it: the damage of one hit on `normal`, and how far away they notice a player. */
  readonly attack?: { readonly damage: number; readonly range: number };
  /** Armour points that it is born with. */
  readonly armour?: number;
  /** Catches fire in the sun. */
  readonly burns?: boolean;
  /** Hangs still in water. */
  readonly aquatic?: boolean;
}

const COW = { stroll: 0.2, run: 0.4 };
const ZOMBIE = { stroll: 0.23, run: 0.23, attack: { damage: 3, range: 35 }, armour: 2 };
const SPIDER = { stroll: 0.24, run: 0.3, attack: { damage: 2, range: 16 } };
const SWIMMER = { stroll: 0, run: 0, aquatic: true };

const SPECIES: Readonly<Record<string, Species>> = {
  cow: COW,
  mooshroom: COW,
  sheep: { stroll: 0.23, run: 0.2875 },
  pig: { stroll: 0.25, run: 0.3125 },
  chicken: { stroll: 0.25, run: 0.35 },
  rabbit: { stroll: 0.18, run: 0.4 },
  llama: { stroll: 0.1225, run: 0.21 },
  villager: { stroll: 0.25, run: 0.375 },
  zombie: { ...ZOMBIE, burns: true },
  skeleton: { stroll: 0.25, run: 0.25, attack: { damage: 0, range: 16 }, burns: true },
  creeper: { stroll: 0.2, run: 0.25, attack: { damage: 0, range: 16 } },
  enderman: { stroll: 0.3, run: 0.45, attack: { damage: 7, range: 64 } },
  husk: ZOMBIE,
  spider: SPIDER,
  cave_spider: SPIDER,
  squid: SWIMMER,
  glow_squid: SWIMMER,
  cod: SWIMMER,
  salmon: SWIMMER,
  tropical_fish: SWIMMER,
  pufferfish: SWIMMER,
};

export const MONSTERS = Object.keys(SPECIES).filter((type) => SPECIES[type]?.attack);

/** A type that is not listed behaves as a harmless animal. */
export function speciesOf(type: string): Species {
  return SPECIES[type] ?? { stroll: 0.2, run: 0.3 };
}
