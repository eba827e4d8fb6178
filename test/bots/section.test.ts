import loadChunk from 'prismarine-chunk';
import loadRegistry from 'prismarine-registry';
import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { BlockKinds } from '../../src/bots/terrain/block-kind.js';
import { Section } from '../../src/bots/terrain/section.js';
import { stateOf } from '../../src/practice/blocks/states.js';

test.each([
  ['mangrove_propagule', { age: 0 }, { age: 4 }],
  ['cave_vines', { berries: false }, { berries: true }],
])('a %s is sighted only once it bears', (name, ...states) => {
  const registry = loadRegistry('1.21.4');
  const kinds = BlockKinds.for({ version: '1.21.4', registry } as any);
  const sighted = states.map((properties) => kinds.of(stateOf(name, properties).id).sighted);
  expect(sighted).toEqual([null, name]);
});

test.each(['1.14.4', '1.16.5', '1.21.4'])(
  'a section of %s lists its blocks, with a palette or without',
  (version) => {
    const registry = loadRegistry(version);
    const kinds = BlockKinds.for({ version, registry } as any);
    for (const states of [5, 400]) {
      const column = new ((loadChunk as any)(registry))({ minY: 0 });
      const stateAt = (place) => (place >> 1) % states;
      const places = Array.from({ length: 4096 }, (_, place) => place);
      for (const place of places)
        column.setBlockStateId(new Vec3(place & 15, place >> 8, (place >> 4) & 15), stateAt(place));

      const section = new Section({ x: 0, y: 0, z: 0 }, column.sections[0], kinds);
      expect(section.names).toContain('stone');
      for (const name of section.names)
        expect([...section.placesOf(name)]).toEqual(
          places.filter((place) => kinds.of(stateAt(place)).sighted === name),
        );
    }
  },
);
