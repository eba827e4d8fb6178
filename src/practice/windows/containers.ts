import { isOven } from '../../rules/block-lists.js';
import type { Position } from '../../domain/position.js';
import { setBlock } from '../blocks/changes.js';
import { keyOf } from '../blocks/directions.js';
import { changed } from '../blocks/states.js';
import { popOut } from '../entities/item-entity.js';
import type { Game } from '../game.js';
import type { ContainerContents } from '../world/world.js';
import { Firebox, FUEL } from './oven.js';
import { emptyCells, stacksOf, type Cells } from './stack.js';

export interface Container {
  readonly position: Position;
  readonly cells: Cells;
  readonly firebox: Firebox | null;
}

const STORAGE = new Set(['chest', 'trapped_chest', 'barrel']);

/** What chests, barrels and ovens hold. */
export class Containers {
  private readonly byPosition = new Map<string, Container>();

  constructor(private readonly game: Game) {}

  /** Null when the block there is not a container. */
  at(position: Position): Container | null {
    let container = this.byPosition.get(keyOf(position));
    if (!container) {
      const { name } = this.game.terrain.get(position);
      const firebox = isOven(name) ? new Firebox(name, this.game.rules) : null;
      if (!firebox && !STORAGE.has(name)) return null;
      container = { position, cells: firebox?.cells ?? emptyCells(27), firebox };
      this.byPosition.set(keyOf(position), container);
    }
    return container;
  }

  fill({ position, items }: ContainerContents): void {
    const container = this.at(position);
    if (!container) throw new Error(`There is no container at ${keyOf(position)} to fill.`);
    const stacks = stacksOf(items).slice(0, container.firebox ? 1 : container.cells.length);
    container.cells.splice(container.firebox ? FUEL : 0, stacks.length, ...stacks);
  }

  spill(position: Position): void {
    const container = this.byPosition.get(keyOf(position));
    if (!container) return;
    this.byPosition.delete(keyOf(position));
    for (const stack of container.cells) if (stack) popOut(this.game, position, stack, 0);
    container.cells.fill(null);
  }

  tick(): void {
    for (const { position, firebox } of this.byPosition.values()) {
      if (!firebox) continue;
      const wasLit = firebox.burnLeft > 0;
      firebox.tick();
      const lit = firebox.burnLeft > 0;
      if (lit !== wasLit) setBlock(this.game, position, changed(this.game.terrain.get(position), { lit }));
    }
  }
}
