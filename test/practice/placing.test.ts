import { expect, test } from 'vitest';
import { at, steppedServer } from '../support/stepped-server.js';

const FACE = { down: 0, up: 1, north: 2, south: 3, west: 4, east: 5 };
const YAW = { south: 0, west: 90, north: 180, east: 270 };

async function builder() {
  const { server, join, step, refusals } = await steppedServer();
  const steve = await join('Steve');
  let held = 'dirt';
  /** Clicks a face of `block` with the item, looking to one side. */
  async function click(
    item,
    block,
    face,
    { look = 'south', pitch = 30, cursor = [0.5, 0.3, 0.5], sneak = false } = {},
  ) {
    server.confiscate('Steve', [held]);
    server.give('Steve', { [(held = item)]: 1 });
    steve.send('look', { yaw: YAW[look], pitch, flags: { onGround: true } });
    steve.send('entity_action', {
      entityId: steve.id,
      actionId: sneak ? 'start_sneaking' : 'stop_sneaking',
      jumpBoost: 0,
    });
    const [cursorX, cursorY, cursorZ] = cursor;
    const rest = { insideBlock: false, worldBorderHit: false, sequence: 0 };
    steve.send('block_place', {
      hand: 0,
      location: block,
      direction: FACE[face],
      cursorX,
      cursorY,
      cursorZ,
      ...rest,
    });
    await step(2);
  }
  const stateAt = (cell) => ({ name: server.blockAt(cell), ...server.propertiesAt(cell) });
  return { server, click, stateAt, refusals };
}

test('a block takes its state from the face, the point and the look', async () => {
  const { server, click, stateAt } = await builder();
  const [post, west] = [at(3, 65, 0), at(2, 65, 0)];
  server.setBlock(post, 'stone');
  const high = { cursor: [0, 0.8, 0.5], look: 'east' };
  for (const [item, options, expected] of [
    ['oak_stairs', { look: 'east' }, { facing: 'east', half: 'bottom' }],
    ['oak_stairs', { ...high, look: 'north' }, { facing: 'north', half: 'top' }],
    ['oak_slab', high, { type: 'top' }],
    ['oak_log', {}, { axis: 'x' }],
    ['oak_trapdoor', { ...high, look: 'north' }, { facing: 'west', half: 'top' }],
    ['ladder', {}, { facing: 'west' }],
    ['torch', {}, { name: 'wall_torch', facing: 'west' }],
    ['red_banner', {}, { name: 'red_wall_banner', facing: 'west' }],
    ['furnace', { look: 'north' }, { facing: 'south' }],
    ['barrel', { pitch: 80 }, { facing: 'up' }],
    ['hopper', {}, { facing: 'east' }],
    ['lever', {}, { face: 'wall', facing: 'west' }],
    ['oak_fence', {}, { east: true, west: false }],
    ['cobblestone_wall', {}, { east: 'low', north: 'none', up: true }],
    ['lantern', {}, { name: 'air' }],
  ]) {
    server.setBlock(west, 'air');
    await click(item, post, 'west', options);
    expect(stateAt(west), item).toMatchObject({ name: item, ...expected });
  }
  await click('lantern', post, 'down');
  expect(stateAt(at(3, 64, 0))).toMatchObject({ name: 'lantern', hanging: true });
});

test('slabs double, stairs turn corners, and a ladder does not hold on leaves', async () => {
  const { server, click, stateAt, refusals } = await builder();
  await click('oak_slab', at(2, 63, 0), 'up');
  await click('oak_slab', at(2, 64, 0), 'up');
  expect(stateAt(at(2, 64, 0)).type).toBe('double');
  await click('oak_stairs', at(0, 63, 2), 'up', { look: 'south' });
  await click('oak_stairs', at(0, 63, 3), 'up', { look: 'east' });
  expect([stateAt(at(0, 64, 2)).shape, stateAt(at(0, 64, 3)).shape]).toEqual(['outer_left', 'straight']);
  server.setBlock(at(-3, 64, 0), 'oak_leaves', { persistent: true });
  await click('ladder', at(-3, 64, 0), 'east');
  expect(refusals()).toEqual(['nothing to hold it']);
});

test("a door's hinge goes by its neighbours before the click, and chests join unless the player sneaks", async () => {
  const { click, stateAt } = await builder();
  const west = { cursor: [0.2, 1, 0.5] };
  await click('oak_door', at(0, 63, 2), 'up', west);
  await click('oak_door', at(1, 63, 2), 'up', west);
  expect([0, 1].map((x) => stateAt(at(x, 65, 2)).hinge)).toEqual(['right', 'left']);
  await click('chest', at(0, 63, -2), 'up', { look: 'north' });
  await click('chest', at(1, 63, -2), 'up', { look: 'north', sneak: true });
  await click('chest', at(-1, 63, -2), 'up', { look: 'north' });
  await click('chest', at(1, 64, -2), 'east', { look: 'west', sneak: true });
  expect([-1, 0, 1, 2].map((x) => stateAt(at(x, 64, -2)).type)).toEqual(['right', 'left', 'right', 'left']);
});
