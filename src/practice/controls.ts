import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Position } from '../domain/position.js';
import type { Stock } from '../domain/stock.js';
import type { BlockProperties } from '../rules/rule-book.js';
import { setBlock } from './blocks/changes.js';
import { cellOf } from './blocks/directions.js';
import { stateOf } from './blocks/states.js';
import { ItemEntity } from './entities/item-entity.js';
import { Mob, type MobSpawn } from './entities/mob.js';
import { spawnMob } from './entities/spawning.js';
import type { Game } from './game.js';
import type { Player } from './players/player.js';
import type { ServerRecord } from './record.js';
import { stacksOf, stockOf } from './windows/stack.js';

/** For tests and benchmarks only. A name that has never joined throws. */
export interface Controls {
  readonly record: ServerRecord;
  /** The names of those online. */
  players(): string[];
  /** Carried and worn, but not on the cursor or in a crafting grid. */
  inventoryOf(name: string): Stock;
  positionOf(name: string): Position;
  give(name: string, stock: Stock): void;
  /** Removes every stack of these items. */
  confiscate(name: string, items: readonly string[]): void;
  /** Gives every stack of the item these enchantments, as levels by name. */
  enchant(name: string, item: string, enchantments: Readonly<Record<string, number>>): void;
  teleport(name: string, position: Position): void;
  kick(name: string, reason: string): void;
  hurt(name: string, amount: number): void;
  /** Sets the food level, from 0 to 20, with no saturation. */
  setFood(name: string, food: number): void;
  /** 0 is sunrise, and night lasts from 13,000 to 23,000. */
  setTime(time: number): void;
  /** Tells the clients, as `/tick rate` does. The clock is its owner's to change. */
  setSpeed(speed: number): void;
  /** Ticks since the first sunrise. */
  time(): number;
  /** The sky's light is that of noon. */
  lightAt(position: Position): { sky: number; block: number };
  blockAt(position: Position): string;
  propertiesAt(position: Position): BlockProperties;
  /** What a chest, barrel or oven holds. */
  contentsAt(position: Position): Stock;
  emptyContainer(position: Position): void;
  /** Takes all out of one that nobody has open, as a player might. */
  empty(position: Position): void;
  setBlock(position: Position, name: string, properties?: BlockProperties): void;
  /** Returns the entity's id. A monster is as hostile as one that the night brings. */
  spawnAnimal(spawn: MobSpawn): number;
  /** The living ones, monsters and villagers included. */
  animals(): { id: number; type: string; position: Position; health: number }[];
  /** Everything lying on the ground. */
  looseItems(): Stock;
}

export function controlsOf(game: Game): Controls {
  const player = (name: string): Player => {
    const found = game.everyone.get(name);
    if (!found) throw new Error(`${name} has never joined the practice server.`);
    return found;
  };
  return {
    record: game.record.lists,
    players: () => [...game.players].map(({ name }) => name),
    inventoryOf: (name) => stockOf(player(name).inventory.cells),
    positionOf: (name) => player(name).position,
    give(name, stock) {
      for (const stack of stacksOf(stock)) player(name).give(stack);
      player(name).screens.current.sendChanges();
    },
    confiscate(name, items) {
      const { inventory, screens } = player(name);
      for (const [cell, stack] of inventory.cells.entries())
        if (stack && items.includes(stack.item)) inventory.cells[cell] = null;
      screens.current.sendChanges();
    },
    enchant(name, item, enchantments) {
      const { inventory, screens } = player(name);
      for (const [cell, stack] of inventory.cells.entries())
        if (stack?.item === item) inventory.cells[cell] = { ...stack, enchantments };
      screens.current.sendChanges();
    },
    teleport(name, position) {
      player(name).trackFall(0, true);
      player(name).movement.teleport(position);
    },
    kick: (name, reason) => player(name).connection.kick(reason),
    hurt: (name, amount) => void player(name).hurt(amount, 'generic'),
    setFood: (name, food) => void Object.assign(player(name).vitals, { food, saturation: 0 }),
    setTime(time) {
      game.time = time;
    },
    setSpeed(speed) {
      game.speed = speed;
      game.broadcast('set_ticking_state', { tick_rate: TICKS_PER_SECOND * speed, is_frozen: false });
    },
    time: () => game.time,
    lightAt: (position) => ({ sky: game.light.sky(position), block: game.light.block(position) }),
    blockAt: (position) => game.terrain.get(position).name,
    propertiesAt: (position) => game.terrain.get(position).properties,
    contentsAt: (position) => stockOf(game.containers.at(cellOf(position))?.cells ?? []),
    emptyContainer: (position) => void game.containers.at(cellOf(position))?.cells.fill(null),
    empty: (position) => void game.containers.at(cellOf(position))?.cells.fill(null),
    setBlock: (position, name, properties) => setBlock(game, cellOf(position), stateOf(name, properties)),
    spawnAnimal: (spawn) => spawnMob(game, spawn).id,
    animals: () =>
      [...game.entities.values()]
        .filter((entity) => entity instanceof Mob)
        .filter(({ alive }) => alive)
        .map(({ id, type, position, health }) => ({ id, type, position, health })),
    looseItems: () =>
      stockOf([...game.entities.values()].map((item) => (item instanceof ItemEntity ? item.stack : null))),
  };
}
