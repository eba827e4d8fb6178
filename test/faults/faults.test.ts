import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ORDERS } from '../../benchmarks/faults/orders.js';
import { Rig } from '../../benchmarks/faults/rig.js';
import { runEpisode } from '../../benchmarks/faults/storm.js';
import { runTrial, type Trial } from '../../benchmarks/faults/trial.js';
import { seededRandom } from '../../src/domain/random.js';
import { scratchFolder } from '../support/scratch.js';

/** The groups run side by side, since they mostly wait. Within one, the crew lives on from fault to fault. */
const IN_TURN = { concurrent: false, timeout: 400_000 };

function crewFor(remoteWorkers: boolean) {
  let rig: Rig;
  beforeAll(async () => {
    rig = await Rig.open({ folder: scratchFolder(), seed: 1, remoteWorkers });
  });
  afterAll(() => rig?.close());
  return async (fault: Trial['fault'], moment: Trial['moment']) => {
    const finding = await runTrial(rig, { item: 'oak_planks', count: 3, fault, moment, seconds: 1 });
    expect(finding, rig.coordinator.output).toMatchObject({ verdicts: [{ status: 'met' }], gained: 3 });
    return { ...finding, rig };
  };
}

describe.concurrent('the player gets exactly what was asked, with remote workers', () => {
  const survives = crewFor(true);

  test.for([
    ['worker killed', 'throw'],
    ['Redis killed', 'throw'],
    ['Redis emptied', 'work'],
    ['server stopped', 'throw'],
    ['server lagging', 'throw'],
    ['bot kicked', 'throw'],
  ] as const)('%s at the %s', IN_TURN, async ([fault, moment]) => {
    await survives(fault, moment);
  });

  test('the coordinator is killed in the middle of a line', IN_TURN, async () => {
    const { rig } = await survives('coordinator killed in mid-line', 'delivery');
    expect(rig.of('run-started')).toHaveLength(1);
  });

  test('the model endpoint goes away and comes back', IN_TURN, async () => {
    const { rig } = await survives('model away', 'talk');
    expect(rig.of('model-call').slice(0, 4)).toMatchObject(Array(4).fill({ reply: null }));
  });

  test('a player who left is brought what the crew kept', IN_TURN, async () => {
    expect(await survives('player left', 'talk')).toMatchObject({ wasKept: true });
  });
});

describe.concurrent('the player gets exactly what was asked, when a bot stays silent', () => {
  const survives = crewFor(true);

  test('its work goes to the other', IN_TURN, async () => {
    const { bot, rig } = await survives('bot silent', 'work');
    expect(rig.of('bot-left')).toMatchObject([{ actor: bot }]);
    expect(rig.of('handed-over').map(({ actor }) => actor)).not.toContain(bot);
  });
});

describe.concurrent('a chest gets exactly what was asked', () => {
  test('when a bot falls silent just as it has put the items in', IN_TURN, async ({ onTestFinished }) => {
    const rig = await Rig.open({ folder: scratchFolder(), seed: 1, remoteWorkers: true });
    onTestFinished(() => rig.close());
    const order = await ORDERS['fetch into a chest'](rig, seededRandom(1, 'chest'));
    const blow = { fault: 'bot silent', seconds: 0, when: 'parting' } as const;
    expect(await runEpisode(rig, order, [blow])).toMatchObject({ result: 'exact', counted: order.wanted });
  });
});

describe.concurrent('the player gets exactly what was asked, with everything in one process', () => {
  const survives = crewFor(false);

  test('a bot is killed on its way to the player', IN_TURN, async () => {
    const { bot, rig } = await survives('bot killed', 'delivery');
    expect(rig.of('bot-died')).toMatchObject([{ actor: bot }]);
  });

  test('the process is killed with the items in the air', IN_TURN, async () => {
    await survives('coordinator killed', 'throw');
  });
});
