import { z } from 'zod';

export const serviceSchema = z.enum(['redis', 'game-server']);
export type Service = z.infer<typeof serviceSchema>;

/** How each service is named, and what is wrong while it is out. */
export const OUTAGES: Readonly<Record<Service, { name: string; problem: string }>> = {
  redis: { name: 'Redis', problem: 'Redis is down or does not answer' },
  'game-server': { name: 'The game server', problem: 'The game server is silent' },
};

/** For a log. Without `seconds`, the outage has just begun. */
export function describeOutage(service: Service, seconds?: number): string {
  const { name, problem } = OUTAGES[service];
  return seconds === undefined ? `${problem}: waiting for it` : `${name} is back after ${seconds} s`;
}

/** A shorter outage is not worth a line in game chat. */
const NOTICED_SECONDS = 10;

/** For game chat, which can be reached only afterwards. */
export function apologyFor({ service, seconds }: { service: Service; seconds: number }): string | null {
  if (seconds < NOTICED_SECONDS) return null;
  return `${OUTAGES[service].name} was silent for ${seconds} seconds. We are carrying on.`;
}
