import { between } from '../../domain/random.js';
import { setBlock } from '../blocks/changes.js';
import { beside, cellOf } from '../blocks/directions.js';
import { stateOf } from '../blocks/states.js';
import type { Game } from '../game.js';
import type { Player } from '../players/player.js';
import { stackOf } from '../windows/stack.js';
import type { Metadata } from './entity.js';
import { dropAt } from './item-entity.js';
import { Mob, type MobSpawn } from './mob.js';

/** In the protocol's order. */
const WOOL_COLOURS =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(
    ' ',
  );
const SHORN = 0x10;
const PANIC_TICKS = 40;
const GRAZING_CHANCE = 1 / 1000;

/** Anything harmless, villagers included. */
export class Animal extends Mob {
  private readonly colour: string;
  private shorn = false;
  private panicUntil = 0;
  private nextEgg = between(this.random, 6000, 12_000);

  constructor(game: Game, spawn: MobSpawn) {
    super(game, spawn);
    this.colour = spawn.colour ?? 'white';
  }

  /** A right click with an item: milks or shears. */
  interact(player: Player, hand: number): void {
    const { game, type } = this;
    const item = player.inventory.held(hand)?.item;
    if (this.baby) return;
    if (item === 'bucket' && /^(cow|mooshroom|goat)$/.test(type)) player.spend(hand, 'milk_bucket');
    else if (item === 'bowl' && type === 'mooshroom') player.spend(hand, 'mushroom_stew');
    else if (item === 'shears' && type === 'sheep' && !this.shorn) {
      this.setShorn(true);
      this.shed(`${this.colour}_wool`, between(this.random, 1, 3));
      player.wear(hand, 1);
    } else if (item === 'shears' && type === 'mooshroom') {
      this.remove();
      game.add(
        new Animal(game, { type: 'cow', position: this.position, customName: this.customName ?? undefined }),
      );
      this.shed('red_mushroom', 5);
      player.wear(hand, 1);
    }
  }

  protected think(): void {
    if (this.game.now >= this.panicUntil) this.stroll();
    else if (!this.goal) this.headOff(5, this.species.run);
    if (this.shorn && this.random() < GRAZING_CHANCE) this.graze();
    if (this.type === 'chicken' && !this.baby && this.age >= this.nextEgg) {
      this.nextEgg += between(this.random, 6000, 12_000);
      dropAt(this.game, this.position, stackOf('egg', 1));
    }
  }

  protected onHurt(): void {
    this.panicUntil = this.game.now + PANIC_TICKS;
    this.goal = null;
  }

  protected override lootName(): string {
    return this.type === 'sheep' && !this.shorn ? `${this.colour}_sheep` : this.type;
  }

  protected override metadata(): Metadata {
    return {
      ...super.metadata(),
      wool: ['byte', WOOL_COLOURS.indexOf(this.colour) | (this.shorn ? SHORN : 0)],
    };
  }

  private shed(item: string, count: number): void {
    for (let piece = 0; piece < count; piece++) dropAt(this.game, beside(this, 'up'), stackOf(item, 1));
  }

  private graze(): void {
    const floor = beside(cellOf(this), 'down');
    if (this.game.terrain.get(floor).name !== 'grass_block') return;
    setBlock(this.game, floor, stateOf('dirt'));
    this.setShorn(false);
  }

  private setShorn(shorn: boolean): void {
    this.shorn = shorn;
    this.sendMetadata();
  }
}
