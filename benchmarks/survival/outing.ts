import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import mineflayer, { type Bot } from 'mineflayer';
import { startCrew, type Crew } from '../../src/app/crew.js';
import { clockedPhysics } from '../../src/bots/physics.js';
import { resolveConfig } from '../../src/config/config.js';
import type { Clock } from '../../src/domain/clock.js';
import type { PracticeServer } from '../../src/practice/practice-server.js';
import { loadWorld } from '../../src/practice/world/load-world.js';
import type { World } from '../../src/practice/world/world.js';
import { scratchData } from '../machine.js';

export const PLAYER = 'Steve';
export const SPEED = 200;

const scratch = scratchData();
const freshFolder = (): string => mkdtempSync(path.join(scratch, 'run-'));

export interface Settings {
  readonly seeds: readonly number[];
  readonly difficulty: string;
  readonly days: number;
  readonly release?: string;
  readonly host?: string;
  /** Prints every wound, and not only the deaths. */
  readonly wounds: boolean;
}

export interface Outing {
  readonly crew: Crew;
  readonly server: PracticeServer;
  readonly clock: Clock;
}

export function worldOf(scenario: object, seed: number): Promise<World> {
  const file = path.join(freshFolder(), 'survival.json');
  writeFileSync(file, JSON.stringify(scenario));
  return loadWorld(file, seed);
}

export async function startOuting(
  world: World,
  seed: number,
  bots = 3,
  settings: object = {},
): Promise<Outing> {
  const config = resolveConfig({
    world: 'flat',
    bots,
    seed,
    speed: SPEED,
    queue: 'memory',
    data: freshFolder(),
    ...settings,
  });
  const crew = await startCrew(config, { world });
  if (!crew.practice || !crew.clock) throw new Error('The crew has no practice server.');
  return { crew, server: crew.practice, clock: crew.clock };
}

/** Somebody who is not of the crew, and does nothing unless made to. */
export async function joinPlayer({ server, clock }: Outing): Promise<Bot> {
  const plugins = { physics: clockedPhysics(clock) };
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port: server.port,
    username: PLAYER,
    auth: 'offline',
    plugins,
  });
  bot.on('error', () => {});
  await once(bot, 'spawn');
  return bot;
}

/** Prints how players were hurt, and gives the deaths. */
export function countDeaths(
  { record }: PracticeServer,
  { wounds }: Pick<Settings, 'wounds'>,
): { victim: string; cause: string }[] {
  const hurts = record.hurt.filter(({ victimType }) => victimType === 'player');
  for (const { tick, victim, attacker, cause, amount, killed } of hurts) {
    if (killed || wounds)
      console.log(
        `    tick ${tick}: ${victim} ${killed ? 'died of' : 'took'} ${amount.toFixed(1)} from ${attacker ?? cause}`,
      );
  }
  return hurts.filter(({ killed }) => killed);
}
