import type { Sighting } from '../../src/domain/bot-state.js';
import type { Member, Situation } from '../../src/domain/mind.js';

const ANIMALS = /cow|sheep|chicken|pig/;

export function seen(name, x, z, more = {}): Sighting {
  const kind = ANIMALS.test(name) ? 'animal' : 'block';
  return { kind, name, position: { x, y: 64, z }, count: 20, buried: 0, owned: false, ...more };
}

/** What a bot sees from the middle of a meadow. */
export const MEADOW = [
  seen('oak_log', 20, 0),
  seen('birch_log', 0, 15),
  seen('sugar_cane', -30, 0),
  seen('cow', 0, -35),
  seen('white_sheep', 30, 30),
  seen('stone', 0, 0, { buried: 4 }),
  seen('iron_ore', 5, 5, { buried: 12 }),
  seen('coal_ore', -5, 5, { buried: 8 }),
];

export function member(name, more = {}): Member {
  const position = { x: 0, y: 64, z: 0 };
  return {
    name,
    position,
    inventory: {},
    health: 20,
    food: 20,
    activity: 'waiting',
    sightings: MEADOW,
    tasks: [],
    ...more,
  };
}

export function situationOf(items, crew, more = {}, destination: any = { kind: 'crew' }): Situation {
  const goal = { id: 'g1', text: 'a goal', items, destination, timeout: 600 };
  return { goal, round: 1, crew, setbacks: [], feedback: '', history: [], ...more };
}
