import { afterAll, expect, onTestFinished, test } from 'vitest';
import { viewOf } from '../../src/bots/view-feed.js';
import type { Position } from '../../src/domain/position.js';
import { sectionKey, type EntityLook, type SectionFrame } from '../../src/domain/view-feed.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startPractice } from '../support/practice.js';

const { server, join, stop } = await startPractice(buildWorld({}), { speed: 2 });
const alice = await join('Alice');
afterAll(stop);

/** Watches, keeping what a page would. */
function watch(current: Parameters<typeof viewOf>[0] = () => alice) {
  const sections = new Map<string, SectionFrame>();
  const seen = { entities: [] as readonly EntityLook[], resets: 0 };
  const end = viewOf(current)((frames) => {
    for (const frame of frames) {
      if (frame.type === 'section') sections.set(sectionKey(frame.at), frame);
      else if (frame.type === 'forget') sections.delete(sectionKey(frame.at));
      else if (frame.type === 'entities') seen.entities = frame.entities;
      else seen.resets += 1;
    }
  });
  onTestFinished(end);
  const blockAt = ({ x, y, z }: Position) => {
    const section = sections.get(sectionKey({ x: x & ~15, y: y & ~15, z: z & ~15 }));
    const cells = section?.runs.flatMap((index, at) =>
      at % 2 ? [] : Array(section.runs[at + 1]).fill(index),
    );
    return section?.palette[cells![(y & 15) * 256 + (z & 15) * 16 + (x & 15)]];
  };
  return { seen, blockAt, end };
}

test('gives the blocks round a bot by name, and their changes', async () => {
  const { blockAt } = watch();
  const place = { x: -3, y: 64, z: 5 };
  await expect.poll(() => blockAt({ ...place, y: 63 })).toMatchObject({ name: 'grass_block', cube: true });
  await expect.poll(() => blockAt(place)?.name).toBe('air');
  server.setBlock(place, 'oak_stairs', { facing: 'east' });
  await expect
    .poll(() => blockAt(place))
    .toMatchObject({ name: 'oak_stairs', cube: false, properties: { facing: 'east' } });
});

test('names the bot first, and says what a dropped item is', async () => {
  const { seen } = watch();
  server.give('Alice', { paper: 1 });
  await expect.poll(() => alice.inventory.items()).toHaveLength(1);
  await alice.tossStack(alice.inventory.items()[0]!);
  await expect
    .poll(() => seen.entities.map(({ kind, label }) => `${kind} ${label}`))
    .toEqual(['player Alice', 'item paper']);
});

test('starts afresh when the bot comes back, and leaves no listener behind', async () => {
  const listeners = alice.listenerCount('blockUpdate');
  let connected = true;
  const { seen, end } = watch(() => (connected ? alice : undefined));
  await expect.poll(() => seen.resets).toBe(1);
  connected = false;
  await expect.poll(() => seen.entities).toEqual([]);
  connected = true;
  await expect.poll(() => seen.resets).toBe(2);
  end();
  expect(alice.listenerCount('blockUpdate')).toBe(listeners);
});

test('follows the bot below y=0, and forgets what it has left', async () => {
  const { blockAt } = watch();
  await expect.poll(() => blockAt({ x: 0, y: 63, z: 0 })).toBeDefined();
  for (const y of [-30, -29]) server.setBlock({ x: 0, y, z: 0 }, 'air');
  server.setBlock({ x: 0, y: -31, z: 0 }, 'gold_block');
  server.teleport('Alice', { x: 0.5, y: -30, z: 0.5 });
  await expect.poll(() => blockAt({ x: 0, y: -31, z: 0 })?.name).toBe('gold_block');
  expect(blockAt({ x: 0, y: 63, z: 0 })).toBeUndefined();
});
