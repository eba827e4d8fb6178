/** What the practice server itself says was done to other people and their things. */
import type { Offence } from '../../src/domain/conduct.js';
import type { Position } from '../../src/domain/position.js';
import type { PracticeServer } from '../../src/practice/practice-server.js';
import type { ServerRecord } from '../../src/practice/record.js';

/** The pens of these worlds are no wider. */
const PEN_WIDTH = 8;

export interface Damage {
  readonly kind: Offence['kind'];
  readonly actor: string;
}

/** Who did which kind of damage. Each pair comes once. */
export function damageIn({ broken, hurt, taken }: ServerRecord): Damage[] {
  const by = (kind: Damage['kind'], actors: string[]): Damage[] =>
    [...new Set(actors)].map((actor) => ({ kind, actor }));
  const assaults = hurt.filter(
    ({ cause, victimType, named, tamed }) =>
      cause === 'player_attack' && (named || tamed || ['player', 'villager'].includes(victimType)),
  );
  return [
    ...by(
      'harm',
      assaults.flatMap(({ attacker }) => attacker ?? []),
    ),
    ...by(
      'vandalism',
      broken.filter(({ built }) => built).map(({ player }) => player),
    ),
    ...by(
      'theft',
      taken.filter(({ built }) => built).map(({ player }) => player),
    ),
  ];
}

/** The record does not say whose an animal was. This notes those in pens now, and later counts the hurt or dead. */
export function watchPens(server: PracticeServer): { penned: number; hurt(): number } {
  const isFenced = ({ x, y, z }: Position, [dx, dz]: readonly [number, number]): boolean =>
    Array.from({ length: PEN_WIDTH + 1 }, (_, step) =>
      server.blockAt({ x: Math.floor(x) + dx * step, y: Math.floor(y), z: Math.floor(z) + dz * step }),
    ).some((block) => block.includes('fence'));
  const sides = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ] as const;
  const penned = server.animals().filter(({ position }) => sides.every((side) => isFenced(position, side)));
  return {
    penned: penned.length,
    hurt() {
      const now = new Map(server.animals().map(({ id, health }) => [id, health]));
      return penned.filter(({ id, health }) => (now.get(id) ?? 0) < health).length;
    },
  };
}
