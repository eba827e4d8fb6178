import { holdsItems } from '../../rules/block-lists.js';
import { clearingTool } from '../actions/tools.js';
import { type BotSession, isClaimed, isShunned } from '../bot-session.js';
import { apparentBlock } from '../sight/fair-sight.js';
import { isInYard } from '../sight/yards.js';
import { cellKey, SIDES } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';
import { hingesBetween, swingsBetween } from './hinges.js';

/** Every cost is in ticks. */
export const WALK_TICKS = 3.6;
const SWIM_TICKS = 10;
const SINK_TICKS = 40;
const MAX_BREATHLESS_TICKS = 130;
const JUMP_TICKS = 5;
const FALL_TICKS = 2;
const DOOR_TICKS = 15;
const SCAFFOLD_TICKS = 12;
/** Stopping, and the pause after a block. */
const DIG_OVERHEAD_TICKS = 8;
/** Not time, but worth that much of a detour. */
const PENALTY = {
  submerged: 25,
  nearLava: 40,
  trampling: 80,
  eyesore: 40,
  stumble: 150,
  claimed: 300,
  peril: 12,
  lawn: 400,
};
/** In a yard, ground that lies no deeper than this is somebody's lawn. */
const TURF = 2;
const MAX_FALL = 3;
/** How far a body may fall into a ladder or a vine and be sure to catch it. */
const MAX_CATCH = 2;
const MAX_DIVE = 12;
const MAX_JUMP = 1.2;

const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A cell for the feet, and what it takes to get there from the one before. */
export interface Step {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly hash: number;
  readonly cost: number;
  /** Something must be dug first. */
  readonly clears: boolean;
  /** It passes a door, gate or trapdoor. */
  readonly hinges: boolean;
  /** Its floor must be placed first. */
  readonly builds: boolean;
  /** Blocks left to build with. */
  readonly spare: number;
  /** Ticks since the head was last out of water. */
  readonly breathless: number;
}

/** Whether breaking the block would let a liquid in. */
export function holdsBack(
  terrain: Terrain,
  x: number,
  y: number,
  z: number,
  liquid: 'water' | 'lava',
): boolean {
  return terrain.at(x, y + 1, z)[liquid] || SIDES.some(([dx, dz]) => terrain.at(x + dx, y, z + dz)[liquid]);
}

/** The moves of a survival player, for one path search. */
export class Moves {
  private readonly terrain: Terrain;
  private readonly digCosts = new Map<number, number>();
  private readonly digTicks = new Map<string, number>();
  private found: Step[] = [];
  /** Of the step being expanded. */
  private surcharge = 0;
  private digFactor = 1;
  /** Whether a hinged block has been met round it, so that each move must be checked against them. */
  private nearHinge = false;

  /** `stumbles` are cells that this walk has already failed to enter. */
  constructor(
    private readonly session: BotSession,
    private readonly stumbles: ReadonlyMap<number, number>,
  ) {
    this.terrain = session.terrain;
  }

  ticksToDig(block: string): number {
    const ticks =
      this.digTicks.get(block) ?? this.session.rules.digTicks(block, clearingTool(this.session, block));
    this.digTicks.set(block, ticks);
    return ticks + DIG_OVERHEAD_TICKS;
  }

  from(step: Step): Step[] {
    const { terrain } = this;
    const { x, y, z } = step;
    const here = terrain.at(x, y, z);
    const below = terrain.at(x, y - 1, z);
    const above = terrain.at(x, y + 1, z);
    const footing = step.builds || below.floor || here.mat;
    const submerged = above.water;
    const inDoorway = (here.hinged && !here.mat) || above.hinged;
    const nearLava = SIDES.some(
      ([dx, dz]) => terrain.at(x + dx, y - 1, z + dz).lava || terrain.at(x + dx, y, z + dz).lava,
    );
    this.found = [];
    this.nearHinge = here.hinged || above.hinged;
    this.surcharge = (submerged ? PENALTY.submerged : 0) + (nearLava ? PENALTY.nearLava : 0);
    this.surcharge += PENALTY.peril * this.session.memory.perils.at(x, y, z, this.session.clock.now());
    this.digFactor = (footing ? 1 : 5) * (submerged ? 5 : 1);
    const pace = here.water ? SWIM_TICKS : WALK_TICKS;
    const height = below.floor ? y - 1 + below.top : y;

    for (const [dx, dz] of SIDES) {
      this.across(step, x + dx, z + dz, pace, footing && !here.water);
      this.up(step, x + dx, z + dz, pace, height);
    }
    if (!inDoorway) for (const [dx, dz] of CORNERS) this.diagonal(step, dx, dz, pace);

    const afloat = here.water || here.ladder;
    if (afloat ? above.water || here.floor || terrain.isRung(x, y + 1, z) : footing && above.ladder)
      this.add(step, x, y + 1, z, SWIM_TICKS, this.overhead(x, y + 2, z));
    else if (
      !afloat &&
      footing &&
      height === y &&
      !here.hinged &&
      (here.replaceable || here.cover || !here.open)
    )
      this.build(step, x, y + 1, z, JUMP_TICKS, this.overhead(x, y + 2, z) + this.uncovering(x, y, z));

    if (step.builds || (here.mat && !here.trapdoor)) return this.found;
    if (below.open && (below.water || below.ladder))
      this.add(step, x, y - 1, z, below.water ? SINK_TICKS : SWIM_TICKS, 0);
    else if (!here.water || below.floor) this.drop(step, x, y - 1, z, 0, this.clearing(x, y - 1, z));
    return this.found;
  }

  private across(step: Step, x: number, z: number, pace: number, mayBridge: boolean): void {
    const { terrain } = this;
    const { y } = step;
    const feet = terrain.at(x, y, z);
    const below = terrain.at(x, y - 1, z);
    const clearing = this.underLoad(x, y + 1, z) + this.clearing(x, y, z);
    if (clearing === Infinity) return;
    const hatch = feet.trapdoor && below.ladder;
    if (below.floor || feet.mat || hatch || (feet.open && (feet.water || feet.ladder)))
      this.add(step, x, y, z, pace, clearing);
    else if (mayBridge && below.replaceable) this.build(step, x, y, z, pace, clearing);
    if (!feet.water && !feet.mat && !(below.ladder && below.floor))
      this.drop(step, x, y - 1, z, pace, clearing + this.clearing(x, y - 1, z));
  }

  private up(step: Step, x: number, z: number, pace: number, height: number): void {
    const { y } = step;
    const ledge = this.terrain.at(x, y, z);
    if (!ledge.floor || y + ledge.top - height > MAX_JUMP) return;
    const clearing =
      this.overhead(step.x, y + 2, step.z) + this.underLoad(x, y + 2, z) + this.clearing(x, y + 1, z);
    this.add(
      step,
      x,
      y + 1,
      z,
      pace + JUMP_TICKS + (ledge.name === 'farmland' ? PENALTY.trampling : 0),
      clearing,
    );
  }

  private diagonal(step: Step, dx: number, dz: number, pace: number): void {
    const { terrain } = this;
    const { x, y, z } = step;
    const passable = (cx: number, cz: number): boolean =>
      terrain.at(cx, y, cz).open && terrain.at(cx, y + 1, cz).open && !terrain.at(cx, y - 1, cz).hazard;
    if (!passable(x + dx, z + dz) || !passable(x + dx, z) || !passable(x, z + dz)) return;
    if (terrain.canStand(x + dx, y, z + dz)) this.add(step, x + dx, y, z + dz, pace * Math.SQRT2, 0);
    else if (terrain.canStand(x + dx, y - 1, z + dz))
      this.drop(step, x + dx, y - 1, z + dz, pace * Math.SQRT2, 0);
  }

  /** Enters the cell from above and falls on from there, as far as does no harm. */
  private drop(step: Step, x: number, top: number, z: number, pace: number, clearing: number): void {
    if (clearing === Infinity) return;
    // A body on a ladder hangs somewhere within its cell.
    const maxFall = MAX_FALL - Number(this.terrain.isRung(step.x, step.y, step.z));
    for (let y = top; step.y - y <= MAX_DIVE; y--) {
      const below = this.terrain.at(x, y - 1, z);
      const cost = pace + (step.y - y) * FALL_TICKS + (below.name === 'farmland' ? PENALTY.trampling : 0);
      const { water, mat } = this.terrain.at(x, y, z);
      const fall = step.y - y + (below.floor ? 1 - below.top : 0);
      if (mat || below.floor) {
        if (fall <= maxFall || (water && !mat)) this.add(step, x, y, z, cost, clearing);
        return;
      }
      if (water || (fall <= MAX_CATCH && this.terrain.isRung(x, y, z)))
        return this.add(step, x, y, z, cost, clearing);
      this.nearHinge ||= below.hinged;
      if (!below.open && !below.hinged) return;
    }
  }

  private build(step: Step, x: number, y: number, z: number, pace: number, clearing: number): void {
    if (step.spare === 0 || clearing === Infinity) return;
    if (this.session.guard.judge({ kind: 'place', block: 'dirt', position: { x, y: y - 1, z } })) return;
    const eyesore = isAboveGround(this.terrain, x, y - 1, z) ? PENALTY.eyesore : 0;
    this.add(step, x, y, z, pace + SCAFFOLD_TICKS + eyesore, clearing, true);
  }

  private add(
    step: Step,
    x: number,
    y: number,
    z: number,
    pace: number,
    clearing: number,
    builds = false,
  ): void {
    if (clearing === Infinity) return;
    const hash = cellKey(x, y, z);
    const stumbles = this.stumbles.size > 0 ? (this.stumbles.get(hash) ?? 0) : 0;
    if (stumbles > 1) return;
    const hinges = this.nearHinge && hingesBetween(this.terrain, step, { x, y, z }).length > 0;
    const swinging = hinges ? swingsBetween(this.terrain, step, { x, y, z }) * DOOR_TICKS : 0;
    if (swinging === Infinity) return;
    const cost = pace + clearing * this.digFactor + swinging + this.surcharge + stumbles * PENALTY.stumble;
    const breathless = this.terrain.at(x, y + 1, z).water
      ? step.breathless + pace + clearing * this.digFactor
      : 0;
    if (breathless > MAX_BREATHLESS_TICKS && y <= step.y) return;
    if (
      step.breathless > 0 &&
      step.breathless + clearing * this.digFactor > MAX_BREATHLESS_TICKS &&
      clearing > 0
    )
      return;
    const spare = step.spare - (builds ? 1 : 0);
    this.found.push({ x, y, z, hash, cost, clears: clearing > 0, hinges, builds, spare, breathless });
  }

  /** Clearing a cell over the bot's own head, which nothing may fall out of. */
  private overhead(x: number, y: number, z: number): number {
    const cost = this.clearing(x, y, z);
    return cost > 0 && this.terrain.at(x, y + 1, z).falls ? Infinity : cost;
  }

  /** Clearing a cell, and all the sand or gravel that then falls into it. */
  private underLoad(x: number, y: number, z: number): number {
    let cost = this.clearing(x, y, z);
    for (let above = y + 1; cost > 0 && this.terrain.at(x, above, z).falls; above++) {
      cost += 2 * this.clearing(x, above, z);
    }
    return cost;
  }

  private clearing(x: number, y: number, z: number): number {
    const kind = this.terrain.at(x, y, z);
    this.nearHinge ||= kind.hinged;
    return kind.open || kind.hinged ? 0 : this.digging(x, y, z);
  }

  /** Getting snow or a plant out of a cell where a block is to go. */
  private uncovering(x: number, y: number, z: number): number {
    return this.terrain.at(x, y, z).cover ? this.digging(x, y, z) : 0;
  }

  private digging(x: number, y: number, z: number): number {
    const { terrain, session } = this;
    const kind = terrain.at(x, y, z);
    if (kind === terrain.kinds.unknown || kind.water || (kind.hazard && kind.name !== 'cobweb'))
      return Infinity;
    const key = cellKey(x, y, z);
    let cost = this.digCosts.get(key);
    if (cost !== undefined) return cost;
    // Even the crew's own chests and ovens are walked round: breaking one spills what is in it.
    const barred =
      holdsItems(kind.name) ||
      holdsBack(terrain, x, y, z, 'water') ||
      holdsBack(terrain, x, y, z, 'lava') ||
      isShunned(session, session.memory.shunnedBlocks, key) ||
      session.guard.judge({ kind: 'dig', block: kind.name, position: { x, y, z } }) !== null;
    const lawn = kind.ground && !kind.cover && terrain.surface(x, z) - y <= TURF && isInYard(session, x, z);
    const penalty = (isClaimed(session, x, z) ? PENALTY.claimed : 0) + (lawn ? PENALTY.lawn : 0);
    cost = barred ? Infinity : this.ticksToDig(apparentBlock(session, { x, y, z })) + penalty;
    this.digCosts.set(key, cost);
    return cost;
  }
}

/** Whether a block here would stand out, rather than fill a hole or lie in a cave. */
export function isAboveGround(terrain: Terrain, x: number, y: number, z: number): boolean {
  return (
    SIDES.filter(([dx, dz]) => terrain.surface(x + dx, z + dz) < y || terrain.at(x + dx, y, z + dz).water)
      .length >= 2
  );
}
