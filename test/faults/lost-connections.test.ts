import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { Program } from '../../benchmarks/faults/program.js';
import { TICKS_PER_SECOND } from '../../src/domain/clock.js';
import { requireRedisProgram } from '../../src/queue/redis-program.js';
import { eventsOf, joinPlayer, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';

/** A crew of one, which is kicked as it starts each of its first tasks. */
async function kickedCrew(scenario, times: number) {
  const crew = await startTestCrew(scenario, { bots: 1 });
  let left = times;
  crew.journal.subscribe(({ type }) => {
    if (type === 'task-started' && left-- > 0) crew.practice!.kick('Alice', 'Kicked by an operator');
  });
  return crew;
}

const FIELD = {
  fills: [
    { from: [3, 63, 0], to: [5, 63, 0], block: 'farmland[moisture=7]' },
    { from: [3, 64, 0], to: [5, 64, 0], block: 'carrots[age=7]' },
  ],
};

test.for([
  ['come 20 64 0', {}, 1],
  ['farm at 4 64 0 radius 2', FIELD, 2],
] as const)('a lost connection does not count against "%s"', async ([order, scenario, times]) => {
  const crew = await kickedCrew(scenario, times);
  expect(await pursue(crew, order)).toMatchObject({ status: 'met' });
  expect(eventsOf(crew, 'task-ended').map(({ outcome }) => outcome.reason ?? 'done')).toEqual([
    ...Array(times).fill('disconnected'),
    'done',
  ]);
});

test('nor does it make a player unreachable', async () => {
  const crew = await kickedCrew({ inventories: { Alice: { stick: 3 } } }, 2);
  await joinPlayer(crew);
  const goal = { items: { stick: 3 }, destination: { kind: 'player', name: 'Steve' } };
  expect(await pursue(crew, goal)).toMatchObject({ status: 'met' });
  expect(crew.practice!.inventoryOf('Steve')).toEqual({ stick: 3 });
});

test("the time that Redis is frozen does not count against a goal's limit", async () => {
  const port = String(await getPort({ host: '127.0.0.1' }));
  const command = [requireRedisProgram(), '--bind', '127.0.0.1', '--port', port, '--save', ''] as const;
  const redis = new Program(command, scratchFolder(), /ready to accept connections/i);
  onTestFinished(() => redis.kill());
  await redis.start();
  const timeout = 120;
  const crew = await startTestCrew({}, { bots: 1, timeout, redis: `redis://127.0.0.1:${port}` });
  const started = new Promise<void>((resolve) =>
    crew.journal.subscribe(({ type }) => {
      if (type !== 'task-started' || eventsOf(crew, type).length > 1) return;
      redis.signal('SIGSTOP');
      resolve();
    }),
  );
  const { id } = await crew.submit('3 dirt');
  await started;
  await expect.poll(() => eventsOf(crew, 'outage-began')).toMatchObject([{ service: 'redis' }]);
  await crew.clock!.wait(timeout * TICKS_PER_SECOND);
  redis.signal('SIGCONT');
  const { status, gameSeconds } = await crew.result(id);
  expect([status, gameSeconds > timeout]).toEqual(['met', true]);
});
