import { setTimeout as sleep } from 'node:timers/promises';
import { findBlueprint, readBlueprint } from '../../src/blueprints/library.js';
import { billOf } from '../../src/blueprints/materials.js';
import { TickClock } from '../../src/domain/clock.js';
import { packagePath } from '../../src/domain/package-path.js';
import { describePosition } from '../../src/domain/position.js';
import { startPracticeServer } from '../../src/practice/practice-server.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';
import { Player } from '../faults/player.js';
import { Program } from '../faults/program.js';
import { scratchData } from '../machine.js';
import { chestsOf, inspect, scaffoldingLeft } from './rig.js';

const SPEED = 4;
const LIMIT_TICKS = 20 * 60 * 20;

/** `serve` builds the cottage from chests on a server of another process, and is killed at half its blocks. */
export async function restart(): Promise<void> {
  const layout = readBlueprint(findBlueprint(['cottage']), PRACTICE_VERSION).layout.movedTo({
    x: 4,
    y: 64,
    z: 4,
  });
  const world = buildWorld({ viewDistance: 3, ...chestsOf(billOf(layout)) });
  const clock = new TickClock(SPEED);
  const server = await startPracticeServer({ world, clock, seed: 1, speed: SPEED });
  const flags = [
    '--host',
    '127.0.0.1',
    '--port',
    String(server.port),
    '--owner',
    'Steve',
    '--queue',
    'memory',
  ];
  const chests = ['--allow', '0,64,-8,8', '--dashboard-port', '0'];
  const serve = new Program(
    [process.execPath, packagePath('bin', 'minecrew.js'), 'serve', ...flags, ...chests],
    scratchData(),
    /^ready/m,
  );
  const until = async (holds: () => boolean): Promise<void> => {
    while (!holds() && clock.now() < LIMIT_TICKS) await sleep(20);
  };
  const player = new Player(server.port);
  await serve.start();
  await player.join();
  player.say('!build cottage at 4 64 4');
  await until(() => inspect(server, layout).matched >= 102);
  await serve.kill();
  const before = inspect(server, layout).matched;
  await serve.start();
  await until(() => /Goal (met|failed)/.test(serve.output));

  const { total, matched, faults } = inspect(server, layout);
  const cells = server.record.placed
    .filter(({ block }) => block !== 'dirt')
    .map(({ position }) => describePosition(position));
  const twice = cells.length - new Set(cells).size;
  const left = scaffoldingLeft(server, layout.box).length;
  console.log(
    `Killed at ${before} of ${total} blocks. Then ${matched} right, ${faults.length} cells wrong, ${twice} placed twice, ${left} scaffolding left.`,
  );
  await serve.kill();
  player.leave();
  await server.close();
  clock.stop();
}
