import { distance, type Position } from '../../domain/position.js';
import { hasBystander, mayHop, pointInReach, strikeAt } from '../actions/fight.js';
import { hasShield } from '../actions/wear.js';
import type { Entity, SessionContext } from '../bot-session.js';
import { face, TOO_HUNGRY_TO_SPRINT } from '../movement/steering.js';
import { isStraightWalk } from '../movement/stride.js';
import { feetCell, offset } from '../terrain/cell.js';
import { nextPoint, standStill, stepTowards, type Spot } from './footwork.js';
import { wayIn, wayOut } from './ground.js';
import { builtPlaces, bystanders } from './precious.js';
import { BLAST_RANGE, chooseStance, type Situation, type Stance } from './stance.js';
import type { Threat, Threats } from './threats.js';

const REACH = 2.95;
/** The bot gives ground when a monster is nearer than this: past the edge of its body, and for a creeper in all. */
const ROOM = { strikes: 2.3, explodes: 4.6 };
const REPLAN_TICKS = 5;
/** After this long without a blow given or taken, the monsters are left to themselves. */
const STALEMATE_TICKS = 120;
const IGNORE_TICKS = 400;
const AVOID_TICKS = 1200;
/** Leading a creeper away is given up after this long, as in a town or a mineshaft. */
const LURE_TICKS = 300;
/** A bow is drawn for 20 ticks and a fuse burns for 30. A shield needs 5, and the server's word is late. */
const BRACE_AT = { shoots: 12, explodes: 20 };
const DODGE_AT = 15;
const ARROW_SPEED = 1.5;
/** From nearer than this, an arrow arrives before a step aside is done. */
const DODGING_RANGE = 5;
const SHIELD_RANGE = 10;

const chestOf = ({ position, height }: Threat): Position => offset(position, 0, height * 0.6, 0);

function isAboutToHit({ manner, inView, windUp, sinceRelease, gap }: Threat, drawn: number): boolean {
  return manner === 'shoots' && inView && (windUp >= drawn || sinceRelease <= gap / ARROW_SPEED + 1);
}

/** One bot's fight with whatever threatens it, a tick at a time. It digs and builds nothing. */
export class Battle {
  private readonly began: number;
  private lastBlow: number;
  private health: number;
  private built: Position[] | undefined;
  private plan: { way: Spot[]; inwards: boolean; target: Entity; until: number } | undefined;
  private shielded = false;
  private side = 1;

  constructor(
    private readonly context: SessionContext,
    private readonly threats: Threats,
    private readonly weapon: string | null,
  ) {
    this.began = this.lastBlow = context.clock.now();
    this.health = context.bot.health;
  }

  /** True when it is over. */
  tick(): boolean {
    const { bot, clock, memory } = this.context;
    const [nearest, ...others] = this.threats.present();
    if (!nearest) return true;
    const threats = [nearest, ...others] as const;
    const situation = { threats, weapon: this.weapon, precious: this.precious(threats) };
    if (bot.health < this.health) this.lastBlow = clock.now();
    this.health = bot.health;

    let stance = chooseStance(this.context, situation);
    const stalemate = clock.now() - this.lastBlow > STALEMATE_TICKS;
    if (stalemate && stance.target.manner === 'shoots') stance = { ...stance, move: 'withdraw', flees: true };
    else if (stalemate && stance.move !== 'withdraw') this.threats.ignore(stance.target.entity, IGNORE_TICKS);
    if (stance.flees)
      for (const { entity } of threats) memory.perils.avoid(entity, clock.now() + AVOID_TICKS);

    const blow = threats.find((threat) => this.callsForShield(threat));
    this.raiseShield(blow);
    if (blow) return false;
    this.move(situation, stance);
    this.strike(threats, stance);
    return false;
  }

  /** Call it however the battle ends. */
  end(): void {
    this.raiseShield(undefined);
  }

  private precious(threats: readonly Threat[]): Position[] {
    const { context } = this;
    if (!threats.some(({ manner }) => manner === 'explodes') || context.clock.now() - this.began > LURE_TICKS)
      return [];
    return [...(this.built ??= builtPlaces(context)), ...bystanders(context)];
  }

  private callsForShield(threat: Threat): boolean {
    if (!hasShield(this.context.bot)) return false;
    const { manner, windingUp, windUp, gap } = threat;
    if (manner === 'explodes') return windingUp && windUp >= BRACE_AT.explodes && gap < BLAST_RANGE - 2;
    return gap < SHIELD_RANGE && isAboutToHit(threat, BRACE_AT.shoots);
  }

  /** The bot stands behind it, since Mineflayer would not slow it down as the game does. */
  private raiseShield(against: Threat | undefined): void {
    const { bot } = this.context;
    if (against) {
      standStill(this.context);
      face(bot, chestOf(against));
      if (!this.shielded) bot.activateItem(true);
    } else if (this.shielded) bot.deactivateItem();
    this.shielded = against !== undefined;
  }

  private move(situation: Situation, stance: Stance): void {
    const { context } = this;
    const { bot, clock, memory } = context;
    const { move, target } = stance;
    const ready = memory.nextBlowTick <= clock.now() + 2;
    const crowding = situation.threats.find(({ manner, gap, width }) =>
      manner === 'explodes'
        ? gap < (ready ? 3 : ROOM.explodes)
        : manner === 'strikes' && gap < ROOM.strikes + width / 2,
    );
    const closes =
      move === 'close' && !crowding && target.gap > (target.manner === 'shoots' ? 2 : REACH + 0.3);
    const outwards = move === 'withdraw' || crowding !== undefined;
    const point = outwards || closes ? this.nextPoint(situation, stance, !outwards) : undefined;

    const archer = situation.threats.find(
      (threat) => threat.gap > DODGING_RANGE && isAboutToHit(threat, DODGE_AT),
    );
    const aside =
      archer &&
      !crowding &&
      (target.manner !== 'explodes' || target.gap > BLAST_RANGE) &&
      this.sidestep(archer, point);
    if (aside) stepTowards(context, aside);
    else if (point)
      stepTowards(context, point, crowding && move !== 'withdraw' ? chestOf(crowding) : undefined);
    else {
      standStill(context);
      face(bot, chestOf(target));
    }
    // A blow in a fall counts half as much again, and an archer does not punish the jump.
    const hops = target.manner === 'shoots' && move === 'close' && target.gap < 4 && !hasShield(bot);
    if (hops && bot.entity.onGround && memory.nextBlowTick - clock.now() <= 8 && mayHop(context))
      bot.setControlState('jump', true);
  }

  private nextPoint(situation: Situation, stance: Stance, inwards: boolean): Position | undefined {
    const { context, plan } = this;
    const { bot, clock } = context;
    const target = stance.target.entity;
    const stale =
      !plan ||
      plan.inwards !== inwards ||
      plan.target !== target ||
      (clock.now() >= plan.until && (bot.entity.onGround || clock.now() > plan.until + 10));
    if (stale) {
      const lurkers = this.threats
        .monstersNear(bot.entity.position, 28)
        .filter((entity) => situation.threats.every((threat) => threat.entity !== entity));
      const way = inwards ? wayIn(context, situation, stance) : wayOut(context, situation, lurkers);
      this.plan = { way, inwards, target, until: clock.now() + REPLAN_TICKS };
    }
    return nextPoint(context, this.plan?.way ?? []);
  }

  /** An arrow is aimed at where its mark stands, so a run across its line makes it miss. */
  private sidestep({ position, gap }: Threat, heading: Position | undefined): Position | undefined {
    const { bot, terrain } = this.context;
    const here = bot.entity.position;
    const [dx, dz] = [(position.x - here.x) / gap, (position.z - here.z) / gap];
    const onward = heading ? Math.sign(gap - distance(heading, position)) : 0;
    for (const side of [this.side, -this.side]) {
      const point = offset(here, dx * onward - dz * side * 2, 0, dz * onward + dx * side * 2);
      if (!isStraightWalk(terrain, here, point, feetCell(here).y)) continue;
      this.side = side;
      return point;
    }
    return undefined;
  }

  private strike(threats: readonly Threat[], { target }: Stance): void {
    const { context, weapon } = this;
    const { bot, clock, guard, memory, rules, drops } = context;
    const wait = memory.nextBlowTick - clock.now();
    const falling = !bot.entity.onGround && bot.entity.velocity.y <= -0.1;
    const rising = !bot.entity.onGround && !falling;
    if (wait > 0 || (rising && target.manner === 'shoots' && wait > -3)) return;
    for (const threat of [target, ...threats]) {
      const { entity, manner, position } = threat;
      const point = pointInReach(context, threat, REACH);
      if (!point || manner === 'overwhelms' || guard.judge({ kind: 'attack', entity })) continue;
      // A sprinting blow throws the monster twice as far, and does not sweep whoever stands beside it.
      const sweeps = weapon?.endsWith('_sword') === true && !falling && hasBystander(context, entity);
      const shoves =
        bot.food > TOO_HUNGRY_TO_SPRINT &&
        (sweeps || manner === 'explodes' || (manner === 'strikes' && threat.height < 1));
      if (sweeps && !shoves) return bot.setControlState('jump', true);
      strikeAt(context, entity, point, weapon, shoves);
      memory.dealt.set(entity, (memory.dealt.get(entity) ?? 0) + rules.attack(weapon).damage);
      drops.expect(position);
      this.lastBlow = clock.now();
      return;
    }
  }
}
