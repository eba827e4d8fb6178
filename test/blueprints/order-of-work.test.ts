import { expect, test } from 'vitest';
import { AIR, Layout } from '../../src/blueprints/layout.js';
import { Worklist } from '../../src/blueprints/worklist.js';
import { parseState } from '../../src/domain/block-state.js';
import { Headway } from '../../src/goals/site/headway.js';

const STONE = parseState('stone');
const box = { min: { x: 0, y: -1, z: 0 }, max: { x: 4, y: 3, z: 4 } };

/** Both give a state's text for a cell above the ground, or nothing for air. */
function worklist(drawn, standing) {
  const stateIn = (blocks, cell) => parseState(blocks(cell) || AIR.name);
  const plan = Layout.of(box, (cell) => (cell.y < 0 ? null : stateIn(drawn, cell)));
  return new Worklist(plan, (cell) => (cell.y < 0 ? STONE : stateIn(standing, cell)));
}

test.each([
  ['sealed', false, ['torch']],
  ['open', true, ['torch', 'stone']],
])('the ceiling of a %s room waits for a torch only if it would shut it in', (_, hasDoorway, expected) => {
  const walls = ({ x, y, z }) =>
    y < 3 && (x % 4 === 0 || z % 4 === 0) && !(hasDoorway && y < 2 && x === 2 && z === 0) && 'stone';
  const room = (cell) =>
    cell.y === 2 ? 'stone' : cell.x === 2 && cell.y === 0 && cell.z === 2 ? 'torch' : walls(cell);
  const { ready } = worklist(room, walls).toLay();
  expect([...new Set(ready.map(({ wanted }) => wanted.name))]).toEqual(expected);
});

test('a top slab with only a bottom slab beside it needs a prop', () => {
  const low = ({ x, y, z }) => x === 0 && y === 1 && z === 0 && 'oak_slab[type=bottom]';
  const both = (cell) => (cell.x === 1 && cell.y === 1 && cell.z === 0 ? 'oak_slab[type=top]' : low(cell));
  const { ready, floating } = worklist(both, low).toLay();
  expect([ready.length, floating.length]).toEqual([0, 1]);
});

test('scaffolding that goes up and down is no headway, and time away from the site does not count', () => {
  const jobs = (scaffolds) => [{ kind: 'place' }, ...Array(scaffolds).fill({ kind: 'dig' })];
  const headway = new Headway();
  expect(headway.isLost(jobs(0), 0, true)).toBe(false);
  expect(headway.isLost(jobs(0), 20_000, false)).toBe(false);
  expect(headway.isLost(jobs(9), 23_000, true)).toBe(false);
  expect(headway.isLost(jobs(0), 26_100, true)).toBe(true);
});

test('the halves of a large chest go down one after the other', () => {
  const half = (x, type) => (cell) =>
    cell.x === x && cell.y === 0 && cell.z === 0 && `chest[facing=north,type=${type}]`;
  const both = (cell) => half(0, 'left')(cell) || half(1, 'right')(cell);
  const next = (standing) =>
    worklist(both, standing)
      .toLay()
      .ready.map(({ cell }) => cell.x);
  expect(next(() => false)).toEqual([0]);
  expect(next(half(0, 'single'))).toEqual([1]);
});
