// The practice server in a process of its own, so that it can be frozen. See `Game` for the other end.
import { TickClock } from '../../src/domain/clock.js';
import { startPracticeServer } from '../../src/practice/practice-server.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import type { Call, GameOptions, GameView, Remote } from './game.js';

const { scenario, seed, speed } = JSON.parse(process.argv[2] ?? '') as GameOptions;
const clock = new TickClock(speed);
const server = await startPracticeServer({ world: buildWorld(scenario, seed), clock, seed, speed });

let reopen = (): void => {};
let restarted = Promise.resolve();
const remote: Remote = {
  ...server,
  read: (kind) => server.record[kind],
  setSpeed(times) {
    clock.speed = times;
    server.setSpeed(times);
  },
  stop: () =>
    new Promise((stopped) => {
      restarted = server.restart(() => {
        stopped();
        return new Promise((resolve) => (reopen = resolve));
      });
    }),
  start() {
    reopen();
    return restarted;
  },
};

const seen = new Set<string>();
let told = '';
function tell(): void {
  const players = server.players();
  for (const name of players) seen.add(name);
  const inventories = Object.fromEntries([...seen].map((name) => [name, server.inventoryOf(name)]));
  const view: GameView = { port: server.port, tick: clock.now() - (clock.now() % 5), players, inventories };
  const json = JSON.stringify(view);
  if (json !== told) process.send?.({ view });
  told = json;
}

async function answer({ id, method, args }: Call): Promise<void> {
  const result: unknown = await Reflect.apply(remote[method], remote, args);
  tell();
  process.send?.({ id, result });
}

process.on('message', (call: Call) => void answer(call)).on('disconnect', () => process.exit());
clock.onTick(tell);
tell();
