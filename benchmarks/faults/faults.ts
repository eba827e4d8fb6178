import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectRedis } from '../../src/queue/connection.js';
import type { Rig } from './rig.js';

/** Failed calls that an outage of the model lasts for: more than an endpoint that never answered is given. */
const OUTAGE_CALLS = 4;
/** A lag spike is a burst of stalls of these lengths, as parts of its whole. */
const STALLS = [0.1, 0.4, 0.05, 0.25, 0.2];
const BETWEEN_STALLS_MS = 120;

export interface Strike {
  /** The one that is at work. */
  readonly bot: string;
  /** How long it lasts, in real time. */
  readonly seconds: number;
}

/** Causes a fault, and puts right what an operator would. */
type Fault = (rig: Rig, strike: Strike) => Promise<void>;

interface Victim {
  signal(signal: NodeJS.Signals): void;
  kill(): Promise<void>;
  start(): Promise<void>;
}
type Aim = (rig: Rig, bot: string) => Victim;

const coordinator: Aim = (rig) => ({
  signal: (signal) => rig.coordinator.signal(signal),
  kill: () => rig.coordinator.kill(),
  start: () => rig.startCoordinator(),
});
const worker: Aim = (rig, bot) =>
  rig.workerOf(bot) === rig.coordinator ? coordinator(rig, bot) : rig.workerOf(bot);
const redis: Aim = (rig) => rig.redis;
const server: Aim = ({ game, player }) => ({
  signal: (signal) => game.signal(signal),
  kill: () => game.call('stop'),
  async start() {
    await game.call('start');
    await player.join();
  },
});

const killed =
  (aim: Aim): Fault =>
  (rig, { bot, seconds }) =>
    rig.atRealTime(async () => {
      await aim(rig, bot).kill();
      await sleep(seconds * 1000);
      await aim(rig, bot).start();
    });

const frozen =
  (aim: Aim): Fault =>
  (rig, { bot, seconds }) =>
    rig.atRealTime(() => stall(aim(rig, bot), seconds));

const lagging =
  (aim: Aim): Fault =>
  async (rig, { bot, seconds }) => {
    for (const part of STALLS) {
      await stall(aim(rig, bot), seconds * part);
      await sleep(BETWEEN_STALLS_MS);
    }
  };

async function stall(victim: Victim, seconds: number): Promise<void> {
  victim.signal('SIGSTOP');
  await sleep(seconds * 1000);
  victim.signal('SIGCONT');
}

export function hasEnded(rig: Rig): boolean {
  return rig.of('goal-ended').length > 0;
}

/** Kills, freezes and lag spikes of each process. */
export const OUTAGES = {
  'coordinator killed': killed(coordinator),
  'coordinator frozen': frozen(coordinator),
  'coordinator lagging': lagging(coordinator),
  'worker killed': killed(worker),
  'worker frozen': frozen(worker),
  'worker lagging': lagging(worker),
  'Redis killed': killed(redis),
  'Redis frozen': frozen(redis),
  'Redis lagging': lagging(redis),
  'server stopped': killed(server),
  'server frozen': frozen(server),
  'server lagging': lagging(server),
} satisfies Record<string, Fault>;

/** What else can befall a delivery. */
export const MISHAPS = {
  async 'coordinator killed in mid-line'(rig) {
    await rig.coordinator.kill();
    appendFileSync(rig.journalPath, '{"type":"bot-state","actor":"Al');
    await rig.startCoordinator();
  },

  async 'Redis emptied'(rig) {
    const client = await connectRedis(rig.redisUrl);
    await client.flushall();
    client.disconnect();
  },

  'bot kicked': (rig, { bot }) => rig.game.call('kick', bot, 'Kicked by an operator'),

  'bot killed': (rig, { bot }) => rig.game.call('hurt', bot, 100),

  /** Frozen until the others have ended the goal. */
  async 'bot silent'(rig, { bot }) {
    rig.workerOf(bot).signal('SIGSTOP');
    await rig.until('the others end the goal', () => hasEnded(rig));
    rig.workerOf(bot).signal('SIGCONT');
  },

  async 'player left'(rig) {
    rig.player.leave();
    await rig.until('the goal ends without the player', () => hasEnded(rig));
    await rig.player.join();
  },

  async 'model away'(rig) {
    rig.model.stop();
    const failedCalls = (): number =>
      rig.of('model-call').filter(({ purpose, reply }) => purpose === 'speak' && reply === null).length;
    await rig.until('the model is missed', () => failedCalls() >= OUTAGE_CALLS || hasEnded(rig));
    await rig.model.start();
  },
} satisfies Record<string, Fault>;

export const FAULTS: Readonly<Record<FaultName, Fault>> = { ...OUTAGES, ...MISHAPS };
export type FaultName = keyof typeof OUTAGES | keyof typeof MISHAPS;
