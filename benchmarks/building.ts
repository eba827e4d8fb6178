// Building and clearing, judged by the practice server's blocks.
// Usage: npm run build && node dist/benchmarks/building.js cottage [SEED ...] | house [BOTS ...] | wall | clear [BOTS ...] | restart
// `cottage` and `house` read the terrains and the schematic in MINECREW_FIXTURES.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { readBlueprint } from '../src/blueprints/library.js';
import { billOf } from '../src/blueprints/materials.js';
import { crewNames } from '../src/config/config.js';
import { cellsOf, contains } from '../src/domain/box.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { loadWorld } from '../src/practice/world/load-world.js';
import { PRACTICE_VERSION } from '../src/practice/world/world.js';
import { restart } from './building/restart.js';
import { chestsOf, fixture, inspect, play, scaffoldingLeft } from './building/rig.js';
import { cpuMs, scratchData } from './machine.js';
import { median } from '../src/bench/summary.js';

const [name = '', ...given] = process.argv.slice(2);
const numbers = (usual: number[]): number[] => (given.length > 0 ? given.map(Number) : usual);
const brief = (faults: string[]): string => (faults.length > 0 ? ` (${faults.slice(0, 5).join('; ')})` : '');

function sayGain(seconds: Map<number, number>): void {
  const alone = seconds.get(1);
  for (const [bots, taken] of seconds)
    if (alone && bots > 1)
      console.log(`${bots} bots are ${(alone / taken).toFixed(2)} times as fast as one.`);
}

/** Three bots with empty hands. The seed picks the spawn point, and the cottage goes where the first bot stands. */
async function cottage(): Promise<void> {
  const runs: { isPerfect: boolean; minutes: number }[] = [];
  for (const terrain of ['forest-1.19.4', 'plains-1.21.1']) {
    for (const seed of numbers([1, 2, 3, 4, 5])) {
      const world = await loadWorld(fixture('terrain', terrain), seed);
      await play(world, { bots: 3, seed }, 'build cottage', ({ result, server, layout }) => {
        const { total = 0, matched = 0, faults = [] } = layout ? inspect(server, layout) : {};
        const left = layout ? scaffoldingLeft(server, layout.box) : [];
        const minutes = result.gameSeconds / 60;
        runs.push({ isPerfect: total > 0 && faults.length + left.length === 0, minutes });
        const outcome = `${matched} of ${total} right${brief(faults)}, ${left.length} scaffolding left${brief(left)}`;
        console.log(
          `${terrain}, seed ${seed}: ${outcome}, ${minutes.toFixed(1)} minutes. ${result.reason ?? ''}`,
        );
      });
    }
  }
  const perfect = runs.filter(({ isPerfect }) => isPerfect).length;
  console.log(
    `${perfect} of ${runs.length} match in every block with no scaffolding left. Median: ${median(runs.map(({ minutes }) => minutes))?.toFixed(1)} game minutes.`,
  );
}

/** A downloaded house on level grass. Chests hold its bill of materials and nothing else. */
async function house(): Promise<void> {
  const blueprints = fixture('schematics');
  const bill = billOf(readBlueprint(fixture('schematics', 'smallhouse1.schem'), PRACTICE_VERSION).layout);
  const seconds = new Map<number, number>();
  for (const bots of numbers([8, 1])) {
    const world = buildWorld({ terrain: { size: 8 }, viewDistance: 3, spawn: [6, -12], ...chestsOf(bill) });
    await play(
      world,
      { bots, blueprints, timeout: 7200 },
      'build smallhouse1 at 0 64 0',
      ({ result, server, layout }) => {
        const { total = 0, matched = 0, faults = [] } = layout ? inspect(server, layout) : {};
        const share = `${matched} of ${total} right (${((100 * matched) / total).toFixed(2)}%)${brief(faults)}`;
        const left = layout ? scaffoldingLeft(server, layout.box).length : 0;
        console.log(
          `${bots} bots: ${share}, ${left} scaffolding left, ${result.gameSeconds} game seconds. ${result.reason ?? ''}`,
        );
        seconds.set(bots, result.gameSeconds);
      },
    );
  }
  sayGain(seconds);
}

/** One bot with the stone in its pockets, from the order to the verdict: a plain wall of 32×4, and the shipped one. */
async function wall(): Promise<void> {
  const blueprints = scratchData();
  const layers = Array.from({ length: 4 }, () => 'c'.repeat(32));
  writeFileSync(
    path.join(blueprints, 'plain.json'),
    JSON.stringify({ legend: { c: 'cobblestone' }, layers }),
  );
  for (const blueprint of ['plain', 'wall']) {
    const inventories = { Alice: { cobblestone: 128, dirt: 8 } };
    const world = buildWorld({ terrain: { size: 6 }, viewDistance: 3, inventories });
    await play(
      world,
      { bots: 1, blueprints },
      `build ${blueprint} at 2 64 3`,
      ({ result, server, layout }) => {
        const { total = 0, matched = 0 } = layout ? inspect(server, layout) : {};
        const rate = (matched / result.gameSeconds).toFixed(2);
        console.log(
          `${blueprint}: ${matched} of ${total} blocks in ${result.gameSeconds} game seconds, ${rate} a second.`,
        );
      },
    );
  }
}

/** A slope of stone under three layers of earth. Each bot starts with an iron pickaxe and shovel, and a spare of each. */
async function clear(): Promise<void> {
  const box = { min: { x: 4, y: 64, z: -8 }, max: { x: 19, y: 69, z: 7 } };
  const fills = Array.from({ length: 24 }, (_, step) => [
    2 + step,
    64 + Math.min(8, Math.floor(step / 2.5)),
  ]).flatMap(([x = 0, top = 0]) =>
    [
      { block: 'grass_block', low: top, high: top },
      { block: 'dirt', low: top - 2, high: top - 1 },
      { block: 'stone', low: 62, high: top - 3 },
    ]
      .filter(({ low, high }) => low <= high)
      .map(({ block, low, high }) => ({ from: [x, low, -16], to: [x, high, 15], block, natural: true })),
  );
  const seconds = new Map<number, number>();
  for (const bots of numbers([4, 1])) {
    const inventories = Object.fromEntries(
      crewNames(bots).map((bot) => [bot, { iron_pickaxe: 2, iron_shovel: 3 }]),
    );
    const world = buildWorld({ terrain: { size: 6 }, viewDistance: 3, spawn: [-2, 0], fills, inventories });
    await play(world, { bots, timeout: 3600 }, 'clear 4 64 -8 to 19 69 7', ({ result, server }) => {
      const { broken, placed, hurt } = server.record;
      const left = [...cellsOf(box)].filter((cell) => server.blockAt(cell) !== 'air').length;
      const outside = [...broken, ...placed].filter(({ position }) => !contains(box, position)).length;
      const kept = Object.values(result.inventories).reduce(
        (sum, { dirt = 0, cobblestone = 0 }) => sum + dirt + cobblestone,
        0,
      );
      const facts = `${left} blocks left, ${outside} changed outside, ${kept} of ${broken.length - placed.length} drops kept, ${hurt.length} hurt`;
      console.log(`${bots} bots: ${facts}, ${result.gameSeconds} game seconds. ${result.reason ?? ''}`);
      seconds.set(bots, result.gameSeconds);
    });
  }
  sayGain(seconds);
}

const benchmark = { cottage, house, wall, clear, restart }[name];
if (!benchmark) throw new Error('Name a benchmark: cottage, house, wall, clear or restart.');
await benchmark();
console.log(`${Math.round(cpuMs() / 1000)} s of processor.`);
