import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import vm from 'node:vm';
import minecraftData from 'minecraft-data';
import type { Bot, Plugin } from 'mineflayer';
import type { Block } from 'prismarine-block';
import type { Vec3 } from 'vec3';
import { type Clock, TICK_MS } from '../domain/clock.js';
import { PhysicsBlock } from './movement/physics-block.js';
import type { Terrain } from './terrain/terrain.js';

const pluginFile = createRequire(import.meta.url).resolve('mineflayer/lib/plugins/physics.js');
const simulationFile = createRequire(pluginFile).resolve('prismarine-physics');

/** Evaluates a CommonJS file afresh, with stand-ins for some of the modules and globals that it names. */
function evaluate(
  filename: string,
  modules: Record<string, unknown>,
  globals: Record<string, unknown> = {},
): unknown {
  const require = createRequire(filename);
  const module = { exports: undefined };
  const names = ['module', 'require', ...Object.keys(globals)];
  const body = vm.compileFunction(readFileSync(filename, 'utf8'), names, { filename });
  body(module, (id: string): unknown => (modules[id] ??= require(id)), ...Object.values(globals));
  return module.exports;
}

/** prismarine-physics looks up its game data on every tick, which costs more than the simulation itself. */
const gameData = new Map<string, unknown>();
const simulationModule = evaluate(simulationFile, {
  'minecraft-data'(version: string): unknown {
    if (!gameData.has(version)) gameData.set(version, minecraftData(version));
    return gameData.get(version);
  },
});

/**
 * Mineflayer's own physics plugin, on game time. It takes no clock, so its source is evaluated again with the
 * timers that it names bound to ours. Nothing global changes.
 */
export function clockedPhysics(clock: Clock): Plugin {
  const performance = { now: (): number => clock.now() * TICK_MS };
  const cancel = (stop: (() => void) | null): void => stop?.();
  const after = (callback: () => void, ms: number): (() => void) => {
    const due = performance.now() + ms;
    const stop = clock.onTick(() => {
      if (performance.now() < due) return;
      stop();
      callback();
    });
    return stop;
  };
  const timers = {
    setInterval: (callback: () => void) => clock.onTick(callback),
    clearInterval: cancel,
    setTimeout: after,
    clearTimeout: cancel,
  };
  return evaluate(
    pluginFile,
    { perf_hooks: { performance }, 'prismarine-physics': simulationModule },
    timers,
  ) as Plugin;
}

interface PlayerState {
  readonly pos: Vec3;
  readonly vel: Vec3;
  readonly onGround: boolean;
  readonly isCollidedHorizontally: boolean;
  readonly jumpQueued: boolean;
  control: Readonly<Record<string, boolean>>;
}

interface Simulation {
  playerHalfWidth: number;
  stepHeight: number;
  simulatePlayer: (state: PlayerState, world: { getBlock(at: Vec3): PhysicsBlock | null }) => PlayerState;
}

const STEP_HEIGHT = { full: 0.6, low: 0.19 };

/** Makes the simulation read `terrain`, and skips it while the bot stands still in an unchanged world. */
export function lightenPhysics(bot: Bot, terrain: Terrain): void {
  const simulation = bot.physics as unknown as Simulation;
  const simulate = simulation.simulatePlayer;
  /** The height under which scaffolding bears the bot. */
  let borneBelow = -Infinity;
  const world = {
    getBlock(at: Vec3): PhysicsBlock | null {
      const position = at.floored();
      const kind = terrain.at(position.x, position.y, position.z);
      return kind === terrain.kinds.unknown
        ? null
        : new PhysicsBlock(bot.registry, terrain, position, borneBelow);
    },
  };
  // Vanilla's width is a 32-bit float. At exactly 0.3, the server finds the bot inside every wall it touches.
  simulation.playerHalfWidth = Math.fround(0.6) / 2;
  // On every tick Mineflayer makes a Block of the bot's own cell, only to see that it is loaded.
  const blockAt = bot.blockAt.bind(bot);
  bot.blockAt = (point, ...rest): Block | null =>
    point === bot.entity.position && rest.length === 0 ? ownBlock(point.floored()) : blockAt(point, ...rest);
  let own: { cell: Vec3; revision: number; block: Block | null } | undefined;
  function ownBlock(cell: Vec3): Block | null {
    if (own?.revision !== terrain.revision || !own.cell.equals(cell))
      own = { cell, revision: terrain.revision, block: blockAt(cell) };
    return own.block;
  }
  let restedAt = -1;
  simulation.simulatePlayer = (state): PlayerState => {
    const { vel, control } = state;
    const pushed = vel.x !== 0 || vel.z !== 0 || vel.y > 0 || state.jumpQueued;
    const still = state.onGround && !pushed && !Object.values(control).includes(true);
    if (still && restedAt === terrain.revision) return state;
    restedAt = still ? terrain.revision : -1;
    // prismarine-physics lifts the body by the whole step height, so a lintel keeps it from stepping off a dirt
    // path into a doorway. While the way is blocked, every other tick tries a low step.
    const triesLow = state.isCollidedHorizontally && simulation.stepHeight === STEP_HEIGHT.full;
    simulation.stepHeight = triesLow ? STEP_HEIGHT.low : STEP_HEIGHT.full;
    borneBelow = control['sneak'] ? -Infinity : state.pos.y;
    // Sneaking holds a body on a ladder, but lets it down through scaffolding.
    if (control['sneak'] && terrain.kindOf(state.pos.floored()).name === 'scaffolding')
      state.control = { ...control, sneak: false };
    return simulate(state, world);
  };
}
