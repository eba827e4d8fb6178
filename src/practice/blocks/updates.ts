import type { Position } from '../../domain/position.js';
import { FallingBlock } from '../entities/falling-block.js';
import type { Game } from '../game.js';
import { breakBlock, setBlock } from './changes.js';
import { pairedChest } from './chests.js';
import { harden } from './concrete.js';
import { beside, FACES, keyOf } from './directions.js';
import { FLOW, flow, quench } from './fluids.js';
import { isLiving, measuredLeaves, randomTick } from './growth.js';
import { shaped } from './shapes.js';
import { AIR } from './states.js';
import { isSupported } from './support.js';

/** Vanilla gives 3 of a section's 4,096 blocks a random tick on every tick. */
const MEAN_RANDOM_TICK_WAIT = 4096 / 3;
const HEAVY = /^(sand|red_sand|gravel|.*_concrete_powder|.*anvil)$/;

type Job = 'react' | 'flow' | 'random';

/**
 * What blocks do after a change next to them. Nothing is scanned: a block that a random tick could change is
 * given its next one at a random time, so only blocks that have been disturbed cost anything.
 */
export class BlockUpdates {
  private readonly byTick = new Map<number, { job: Job; position: Position; key: string }[]>();
  private readonly waiting = new Set<string>();

  constructor(private readonly game: Game) {}

  around(position: Position): void {
    this.schedule('react', position, 1);
    for (const face of FACES) this.schedule('react', beside(position, face), 1);
  }

  tick(): void {
    const { game } = this;
    const due = this.byTick.get(game.now);
    if (!due) return;
    this.byTick.delete(game.now);
    for (const { job, position, key } of due) {
      this.waiting.delete(key);
      if (job === 'react') this.react(position);
      else if (job === 'flow') flow(game, position);
      else {
        randomTick(game, position);
        this.awaitRandomTick(position);
      }
    }
  }

  private react(position: Position): void {
    const { game } = this;
    const { terrain } = game;
    const state = terrain.get(position);
    if (state.air || quench(game, position, state)) return;
    if (!isSupported(terrain, position, state)) {
      // The lower half of a door or a tall plant drops the item.
      return state.properties.half === 'upper'
        ? setBlock(game, position, AIR)
        : breakBlock(game, position, null);
    }
    if (harden(game, position, state)) return;
    if (HEAVY.test(state.name) && terrain.get(beside(position, 'down')).replaceable) {
      setBlock(game, position, AIR);
      return game.add(new FallingBlock(game, position, state));
    }
    if (state.fluid) this.schedule('flow', position, FLOW[state.fluid].delay - 1);
    if (state.name.endsWith('_leaves')) setBlock(game, position, measuredLeaves(terrain, position, state));
    else if (/^(trapped_)?chest$/.test(state.name))
      setBlock(game, position, pairedChest(terrain, position, state));
    else setBlock(game, position, shaped(terrain, position, state));
    this.awaitRandomTick(position);
  }

  private awaitRandomTick(position: Position): void {
    if (!isLiving(this.game.terrain, position)) return;
    this.schedule(
      'random',
      position,
      1 + Math.floor(-Math.log(1 - this.game.random()) * MEAN_RANDOM_TICK_WAIT),
    );
  }

  private schedule(job: Job, position: Position, delay: number): void {
    const key = `${job} ${keyOf(position)}`;
    if (this.waiting.has(key)) return;
    this.waiting.add(key);
    const tick = this.game.now + delay;
    const due = this.byTick.get(tick) ?? [];
    due.push({ job, position, key });
    this.byTick.set(tick, due);
  }
}
