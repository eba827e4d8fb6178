import { appendFileSync } from 'node:fs';
import { connectRedis } from '../../src/queue/connection.js';
import type { Rig } from './rig.js';

/** Failed calls that an outage of the model lasts for: more than an endpoint that never answered is given. */
const OUTAGE_CALLS = 4;

/** Causes a fault, and puts right what an operator would. `bot` is the one that is at work. */
type Fault = (rig: Rig, bot: string) => Promise<void>;

export function hasEnded(rig: Rig): boolean {
  return rig.of('goal-ended').length > 0;
}

async function restartCoordinator(rig: Rig, tail: string): Promise<void> {
  await rig.coordinator.kill();
  appendFileSync(rig.journalPath, tail);
  await rig.startCoordinator();
}

export const FAULTS = {
  'coordinator killed': (rig) => restartCoordinator(rig, ''),

  'coordinator killed in mid-line': (rig) => restartCoordinator(rig, '{"type":"bot-state","actor":"Al'),

  async 'worker killed'(rig, bot) {
    await rig.workerOf(bot).kill();
    await rig.workerOf(bot).start();
  },

  async 'Redis restarted'(rig) {
    await rig.redis.kill();
    await rig.redis.start();
  },

  async 'Redis emptied'(rig) {
    const redis = await connectRedis(rig.redisUrl);
    await redis.flushall();
    redis.disconnect();
  },

  async 'server restarted'(rig) {
    await rig.server.restart(() => rig.clock.wait(300));
    await rig.player.join();
  },

  'bot kicked': async (rig, bot) => rig.server.kick(bot, 'Kicked by an operator'),

  'bot killed': async (rig, bot) => rig.server.hurt(bot, 100),

  /** Frozen until the others have ended the goal. */
  async 'bot silent'(rig, bot) {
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

export type FaultName = keyof typeof FAULTS;
