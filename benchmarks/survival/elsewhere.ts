import { setTimeout as sleep } from 'node:timers/promises';
import { startCrew } from '../../src/app/crew.js';
import { resolveConfig } from '../../src/config/config.js';
import { TICK_MS } from '../../src/domain/clock.js';
import { DAY_TICKS, NIGHTFALL } from '../../src/rules/daylight.js';
import { scratchData } from '../machine.js';
import type { Settings } from './outing.js';

const ORDERS = ['1 iron pickaxe', '64 logs'];

/** One night in real time on the server at `host`, whose clock must stand at nightfall. */
export async function elsewhere({ host }: Settings): Promise<string> {
  if (!host) throw new Error('Name your server with --host.');
  const crew = await startCrew(resolveConfig({ host, queue: 'memory', data: scratchData() }));
  const health = new Map<string | null, number>();
  const hours = new Set<number | undefined>();
  let [deaths, harm] = [0, 0];
  crew.journal.subscribe((event) => {
    deaths += Number(event.type === 'bot-died');
    if (event.type !== 'bot-state') return;
    harm += Math.max(0, (health.get(event.actor) ?? 0) - event.state.health);
    health.set(event.actor, event.state.health);
    hours.add(event.state.conditions?.timeOfDay);
  });
  const work = async (): Promise<void> => {
    for (const order of ORDERS) {
      const { status, reason, gameSeconds } = await crew.result((await crew.submit(order)).id);
      console.log(`${order}: ${reason ?? status} in ${gameSeconds} game seconds`);
    }
  };
  await Promise.all([work(), sleep((DAY_TICKS - NIGHTFALL) * TICK_MS)]);
  await crew.close();
  return `From ${[...hours][0]} to ${[...hours].at(-1)} by the server's clock: ${deaths} deaths, and ${harm.toFixed(0)} health lost`;
}
