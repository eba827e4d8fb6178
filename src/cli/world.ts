import type { Command } from 'commander';
import { resolveConfig } from '../config/config.js';
import { TickClock } from '../domain/clock.js';
import { interruption } from './interruption.js';
import { printJson, say } from './output.js';
import { addSettings, settingsOf } from './settings.js';

export function registerWorld(program: Command): void {
  const command = program
    .command('world')
    .description('run the practice server alone')
    .argument('<world>', 'a built-in world, a scenario file or the folder of a saved world');
  addSettings(command, ['port', 'seed', 'speed', 'latency']).action(async (name: string) => {
    const settings = await settingsOf(command, { world: name });
    const { seed, speed, latency, port } = resolveConfig(settings);
    const { loadWorld } = await import('../practice/world/load-world.js');
    const { startPracticeServer } = await import('../practice/practice-server.js');
    const world = await loadWorld(name, seed);
    const clock = new TickClock(speed);
    const server = await startPracticeServer({ world, clock, seed, port, speed, latencyMs: latency });
    const interrupted = interruption();
    say(`ready: ${world.name} on 127.0.0.1:${server.port}`);
    printJson({ world: world.name, host: '127.0.0.1', port: server.port });
    await interrupted;
    await server.close();
  });
}
