// What three bots with `--tidy on` leave of the land after 64 logs and 16 iron ingots, by the server's own blocks.
// Seeds take turns between the meadow and, with MINECREW_FIXTURES, the two game-generated terrains.
// Usage: npm run build && node dist/benchmarks/tidy-land.js [--runs N] [--first-seed N] [--tidy off]
import { parseArgs } from 'node:util';
import { describePosition } from '../src/domain/position.js';
import { loadWorld } from '../src/practice/world/load-world.js';
import type { World } from '../src/practice/world/world.js';
import { LandSurvey } from './land-survey.js';
import { cpuMs, describeLoad } from './machine.js';
import { wildWorld } from './survival/in-the-wild.js';
import { joinPlayer, PLAYER, startOuting } from './survival/outing.js';

const ORDERS = ['64 logs', '16 iron ingots'];

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    'first-seed': { type: 'string', default: '1' },
    tidy: { type: 'string', default: 'on' },
  },
});
const worldFor = (seed: number): Promise<World> =>
  seed % 3 === 0 || !process.env['MINECREW_FIXTURES']
    ? loadWorld('meadow', seed)
    : wildWorld(seed, 0, { difficulty: 'peaceful' });

const runs = Number(values.runs);
let clean = 0;
for (let run = 0; run < runs; run++) {
  const seed = Number(values['first-seed']) + run;
  const world = await worldFor(seed);
  const outing = await startOuting(world, seed, 3, { tidy: values.tidy === 'on' });
  const { crew, server } = outing;
  const player = await joinPlayer(outing);
  const statuses: string[] = [];
  for (const order of ORDERS) {
    const queued = new Promise<string>((resolve) =>
      crew.journal.subscribe((event) => {
        if (event.type === 'goal-queued' && event.actor === PLAYER) resolve(event.spec.id);
      }),
    );
    player.chat(`!goal ${order}`);
    const { status, reason } = await crew.result(await queued);
    statuses.push(reason ?? status);
  }
  const delivered = server.tick();
  await crew.tidied();
  const { stumps, bareStumps, ...faults } = new LandSurvey(await worldFor(seed), server).findings();
  console.log(
    `seed ${seed}, ${world.name}: ${statuses.join(', ')} after ${Math.round(delivered / 20)} game seconds, and tidied in ${Math.round((server.tick() - delivered) / 20)} more; ${stumps - bareStumps.length} of ${stumps} stumps replanted`,
  );
  for (const [fault, cells] of Object.entries(faults))
    console.log(
      `    ${fault}: ${cells.length} ${cells
        .slice(0, 6)
        .map((cell) => `(${describePosition(cell)} ${server.blockAt(cell)})`)
        .join(' ')}`,
    );
  clean += Number(statuses.every((status) => status === 'met') && Object.values(faults).flat().length === 0);
  player.quit();
  await crew.close();
}
console.log(
  `Delivered, with no opening, floating log or stray block left, in ${clean} of ${runs} runs (${(cpuMs() / 1000).toFixed(0)} s of processor, ${describeLoad()})`,
);
