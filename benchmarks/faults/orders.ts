import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cellsOf } from '../../src/domain/box.js';
import type { Position } from '../../src/domain/position.js';
import { between, type Random } from '../../src/domain/random.js';
import { countOf } from '../../src/domain/stock.js';
import type { Rig } from './rig.js';

const ITEMS = ['oak_log', 'oak_planks', 'stick', 'oak_button'];
const CHEST = { x: -5, y: 64, z: 3 };
const SITE = { min: { x: 3, y: 64, z: 3 }, max: { x: 5, y: 65, z: 5 } };
const PEN = { blocks: 16, layer: 'p p p\\np . p\\np p p\\n' };
const FIELD = { min: { x: -4, y: 64, z: -5 }, max: { x: -2, y: 64, z: -4 } };

/** Something for the player to ask, and how the server counts what comes of it. */
export interface TestOrder {
  readonly line: string;
  /** What leaves a bot's inventory as the order is carried out. */
  readonly item: string;
  readonly wanted: number;
  readonly isStanding?: boolean;
  count(): Promise<number>;
  /** Makes room for the next order. */
  clear(): Promise<unknown>;
}

const words = ({ x, y, z }: Position): string => `${x} ${y} ${z}`;
const cells = (box: typeof SITE): Position[] => [...cellsOf(box)];
const sum = async (counts: Promise<boolean>[]): Promise<number> =>
  (await Promise.all(counts)).filter(Boolean).length;

export function drawItems(random: Random): { item: string; wanted: number } {
  const item = ITEMS[between(random, 0, ITEMS.length - 1)] ?? '';
  return { item, wanted: between(random, 1, item === 'oak_log' ? 3 : 6) };
}

async function intoChest({ game }: Rig, random: Random): Promise<Omit<TestOrder, 'line'>> {
  const { item, wanted } = drawItems(random);
  await game.call('setBlock', CHEST, 'chest');
  return {
    item,
    wanted,
    count: async () => countOf(await game.call('contentsAt', CHEST), item),
    clear: () => game.call('empty', CHEST),
  };
}

/** Each sets the scene for an order of its kind. */
export const ORDERS = {
  async 'fetch for a player'(rig, random) {
    const { item, wanted } = drawItems(random);
    const { name } = rig.player;
    return {
      line: `!goal ${wanted} ${item}`,
      item,
      wanted,
      count: async () => rig.held(name, item),
      clear: () => rig.game.call('confiscate', name, Object.keys(rig.game.view.inventories[name] ?? {})),
    };
  },

  async 'fetch into a chest'(rig, random) {
    const order = await intoChest(rig, random);
    return { ...order, line: `!goal ${order.wanted} ${order.item} into chest at ${words(CHEST)}` };
  },

  async build({ data, game }) {
    mkdirSync(path.join(data, 'blueprints'), { recursive: true });
    const text = `legend: { p: oak_planks }\nlayers: ["${PEN.layer}", "${PEN.layer}"]\n`;
    writeFileSync(path.join(data, 'blueprints', 'pen.yaml'), text);
    return {
      line: `!build pen at ${words(SITE.min)}`,
      item: 'oak_planks',
      wanted: PEN.blocks,
      count: () => sum(cells(SITE).map(async (cell) => (await game.call('blockAt', cell)) === 'oak_planks')),
      clear: () => Promise.all(cells(SITE).map((cell) => game.call('setBlock', cell, 'air'))),
    };
  },

  async 'keep in a chest'(rig, random) {
    const order = await intoChest(rig, random);
    return {
      ...order,
      isStanding: true,
      line: `!goal keep ${order.wanted} ${order.item} in chest at ${words(CHEST)}`,
    };
  },

  async 'keep farming'({ game }) {
    for (const cell of cells(FIELD)) {
      await game.call('setBlock', { ...cell, y: cell.y - 1 }, 'farmland', { moisture: 7 });
      await game.call('setBlock', cell, 'carrots', { age: 7 });
    }
    const isReplanted = async (cell: Position): Promise<boolean> =>
      (await game.call('blockAt', cell)) === 'carrots' &&
      Number((await game.call('propertiesAt', cell)).age) < 7;
    return {
      line: `!goal keep farming at ${words(FIELD.min)} radius 3`,
      item: 'carrot',
      wanted: cells(FIELD).length,
      isStanding: true,
      count: () => sum(cells(FIELD).map(isReplanted)),
      clear: async () => {},
    };
  },
} satisfies Record<string, (rig: Rig, random: Random) => Promise<TestOrder>>;
export type OrderName = keyof typeof ORDERS;
