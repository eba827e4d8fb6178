import type { Bot } from 'mineflayer';
import { contains } from '../../domain/box.js';
import type { Area, GuardPolicy, Offence } from '../../domain/conduct.js';
import { distance, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { CROPS, holdsItems } from '../../rules/block-lists.js';
import { SIDES } from '../terrain/cell.js';
import { Buildings } from './buildings.js';
import { isHostile, objectionTo, type Objection } from './creatures.js';
import type { Act, GuardOptions } from './guard.js';
import { Pens } from './pens.js';
import { Surroundings, type Material } from './surroundings.js';
import { Witness } from './witness.js';
import { Woods } from './woods.js';

const PRODUCE =
  /^(sugar_cane|pumpkin|melon|cactus|bamboo|cocoa|sweet_berry_bush|(red|brown)_mushroom|kelp(_plant)?)$/;
const SEED = /_seeds$|^(carrot|potato)$/;

/** Decides whose things an act would touch, from what one bot can see and what the crew has witnessed. */
export class Judge {
  private readonly world: Surroundings;
  private readonly buildings: Buildings;
  private readonly pens: Pens;
  private revision = 0;

  constructor(private readonly options: GuardOptions) {
    const { bot, rules, crew, placedBlocks } = options;
    this.world = new Surroundings(bot, rules);
    this.buildings = new Buildings(this.world, placedBlocks, new Woods(bot, this.world));
    this.pens = new Pens(this.world, this.buildings);
    const witness = new Witness(bot, crew, placedBlocks);
    bot.on('chunkColumnLoad', () => this.forget());
    bot.on('blockUpdate', (old, { position, stateId }) => {
      const [before, after] = [this.world.of(old?.stateId ?? 0), this.world.of(stateId)];
      if (before.name !== after.name) this.notice(position, before, after, witness);
    });
  }

  judge(act: Act): Offence | null {
    if (this.revision !== this.options.placedBlocks.revision) this.forget();
    const { x, y, z } = act.kind === 'attack' ? act.entity.position : act.position;
    const position = { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
    if (act.kind === 'attack') {
      const objection = this.attack(act.entity);
      return (
        objection && { ...objection, target: act.entity.username ?? act.entity.name ?? 'creature', position }
      );
    }
    const { kind, block } = act;
    const why =
      kind === 'dig'
        ? this.dig(block, position)
        : kind === 'place'
          ? this.place(block, position)
          : this.open(block, position);
    return why === null
      ? null
      : { kind: act.kind === 'open' ? 'theft' : 'vandalism', target: act.block, position, why };
  }

  permits(act: Act): boolean {
    if (act.kind !== 'dig' && act.kind !== 'place' && act.kind !== 'open') return false;
    if (this.revision !== this.options.placedBlocks.revision) this.forget();
    const { kind, block, position } = act;
    const policy = this.options.policy();
    return (policy.permits ?? []).some((permit) => {
      const blocks = kind === 'open' ? permit.open && 'all' : permit[kind];
      if (!blocks || !contains(permit.box, position)) return false;
      if (!permit.evenIfProtected && isProtected(policy, position)) return false;
      const { x, y, z } = position;
      if (blocks === 'natural')
        return (
          !this.buildings.isWork(x, y, z) ||
          (permit.reserved && this.options.placedBlocks.makerOf(x, y, z, block)?.kind === 'building')
        );
      return blocks === 'all' || blocks.includes(block);
    });
  }

  private notice(position: Position, before: Material, after: Material, witness: Witness): void {
    const wasPlaced = this.options.placedBlocks.makerOf(position.x, position.y, position.z, before.name);
    if (before.kind === 'log' && !wasPlaced) this.buildings.trees.survey(position, before.name);
    witness.see(position, before, after, this.isReserved(position));
    if (before.solid || after.solid || before.kind === 'made' || after.kind === 'made') this.forget();
  }

  private forget(): void {
    this.revision = this.options.placedBlocks.revision;
    this.buildings.forget();
    this.pens.forget();
  }

  private dig(block: string, position: Position): string | null {
    if (this.isOurs(block, position)) return null;
    const zone = zoneAt(this.options.policy(), position);
    if (zone === 'given' && (CROPS.has(block) || PRODUCE.test(block))) return null;
    if (isProtected(this.options.policy(), position)) return `the ${spoken(block)} is in a protected area`;
    const why = this.buildings.whyKeep(position);
    if (!why && this.isReserved(position)) return `the ${spoken(block)} is on a building site`;
    return why && CROPS.has(block)
      ? `the ${spoken(block)} crop is on a farm that the crew was not given`
      : why;
  }

  private place(block: string, position: Position): string | null {
    const { x, y, z } = position;
    const zone = zoneAt(this.options.policy(), position);
    const isPlanting = CROPS.has(block) || SEED.test(block) || PRODUCE.test(block);
    if (isPlanting && zone !== 'protected') return null;
    const because = (clause: string): string => `the ${spoken(block)} would ${clause}`;
    if (isProtected(this.options.policy(), position)) return because('stand in a protected area');
    if (this.isReserved(position)) return because('stand on a building site');
    if (this.world.at(x, y - 1, z).name === 'farmland') return because("ruin somebody's field");
    for (const [dx, dz] of SIDES) {
      const { name, barrier } = this.world.at(x + dx, y, z + dz);
      const joins = name === block && name.endsWith('chest');
      // A block beside a fence is a step over it, and a chest beside a chest becomes one with it.
      if ((barrier || joins) && this.buildings.isWork(x + dx, y, z + dz))
        return because(`stand against somebody's ${spoken(name)}`);
    }
    return zone !== 'given' && this.buildings.isIndoors(x, y + 1, z)
      ? because("stand inside somebody's building")
      : null;
  }

  private open(block: string, position: Position): string | null {
    if (!holdsItems(block) || this.isOurs(block, position)) return null;
    return zoneAt(this.options.policy(), position) === 'given'
      ? null
      : `the ${spoken(block)} is not one that the crew placed or was given`;
  }

  private attack(entity: Bot['entity']): Objection | null {
    const { bot, crew, policy } = this.options;
    const objection = objectionTo(entity, bot, crew);
    if (objection || isHostile(entity, bot)) return objection;
    const zone = zoneAt(policy(), entity.position);
    const name = spoken(entity.name ?? 'creature');
    if (zone === 'protected') return { kind: 'harm', why: `the ${name} is in a protected area` };
    return zone === null && this.pens.isPenned(entity.position)
      ? { kind: 'harm', why: `the ${name} is in somebody's pen` }
      : null;
  }

  private isReserved(position: Position): boolean {
    return (this.options.policy().permits ?? []).some(
      ({ box, reserved }) => reserved && contains(box, position),
    );
  }

  private isOurs(block: string, { x, y, z }: Position): boolean {
    return this.options.placedBlocks.makerOf(x, y, z, block)?.kind === 'crew';
  }
}

/** A protected area reaches from bedrock to sky. */
function shields({ centre, radius }: Area, { x, z }: Position): boolean {
  return Math.hypot(x - centre.x, z - centre.z) <= radius;
}

function isProtected({ protect }: GuardPolicy, position: Position): boolean {
  return protect.some((area) => shields(area, position));
}

/** Where areas overlap the smaller rules, so that one chest can be given inside a protected base. */
function zoneAt({ protect, allow }: GuardPolicy, position: Position): 'protected' | 'given' | null {
  let shield = Infinity;
  for (const area of protect) if (shields(area, position)) shield = Math.min(shield, area.radius);
  if (allow.some(({ centre, radius }) => radius < shield && distance(centre, position) <= radius))
    return 'given';
  return shield < Infinity ? 'protected' : null;
}
