import type { Position } from '../../domain/position.js';
import { shortfall } from '../../domain/stock.js';
import { isOthersWork } from '../blocks/changes.js';
import { chestPartner } from '../blocks/chests.js';
import { beside } from '../blocks/directions.js';
import { translated } from '../net/packets.js';
import type { ClickPacket } from '../net/serverbound.js';
import type { Player } from '../players/player.js';
import { BLOCK_REACH } from '../players/reach.js';
import { click } from './clicks.js';
import type { Container } from './containers.js';
import { InventoryMenu, TableMenu } from './crafting-menu.js';
import type { Menu } from './menu.js';
import { OvenMenu } from './oven.js';
import { fromWire, stockOf } from './stack.js';
import { StorageMenu } from './storage-menu.js';

/** Ids in vanilla's menu registry, by the last part of the window's title. */
const MENU_TYPES = {
  chest: 2,
  barrel: 2,
  chestDouble: 5,
  blast_furnace: 10,
  crafting: 12,
  furnace: 14,
  smoker: 22,
};
const WINDOW_RANGE = BLOCK_REACH + 4;

/** The windows of one player: their own, and the one that a block has opened over it. */
export class Screens {
  readonly own: InventoryMenu;
  private opened: { menu: Menu; block: string; cells: Position[]; containers: Container[] } | null = null;
  private lastId = 0;

  constructor(private readonly player: Player) {
    this.own = new InventoryMenu(player);
  }

  get current(): Menu {
    return this.opened?.menu ?? this.own;
  }

  /** False when the block has no window. */
  open(position: Position): boolean {
    const { player } = this;
    const { terrain, containers: all } = player.game;
    const state = terrain.get(position);
    const partner = chestPartner(position, state);
    const cells = partner && terrain.get(partner).name === state.name ? [position, partner] : [position];
    if (state.properties.type === 'left') cells.reverse();
    const containers = cells.flatMap((cell) => all.at(cell) ?? []);
    if (containers.length === 0 && state.name !== 'crafting_table') return false;
    if (state.name.endsWith('chest') && cells.some((cell) => terrain.get(beside(cell, 'up')).opaque)) {
      player.refuse('open', 'a block is on top of the chest');
      return true;
    }
    if (this.opened) this.forceClose();
    const id = (this.lastId = (this.lastId % 100) + 1);
    const firebox = containers[0]?.firebox;
    let menu: Menu;
    let title: keyof typeof MENU_TYPES;
    if (firebox) [menu, title] = [new OvenMenu(id, player, firebox), firebox.kind];
    else if (containers.length === 0) [menu, title] = [new TableMenu(id, player), 'crafting'];
    else {
      menu = new StorageMenu(
        id,
        player,
        containers.map((container) => container.cells),
      );
      title = state.name === 'barrel' ? 'barrel' : cells.length > 1 ? 'chestDouble' : 'chest';
    }
    this.opened = { menu, block: state.name, cells, containers };
    const windowTitle = translated(`container.${title}`);
    player.send('open_window', { windowId: id, inventoryType: MENU_TYPES[title], windowTitle });
    menu.sendAll();
    return true;
  }

  click({ windowId, stateId, slot, mouseButton, mode, changedSlots, cursorItem }: ClickPacket): void {
    const menu = this.current;
    if (mode < 0 || mode > 6) throw new Error(`there is no click mode ${mode}`);
    if (windowId !== menu.id || !this.stillValid())
      return this.player.refuse('click', 'that window is not open');
    if (slot >= menu.slots.length) return this.player.refuse('click', 'there is no such slot');
    const stale = stateId !== menu.stateId;
    const claims = changedSlots.map(({ location, item }) => ({ location, stack: fromWire(item) }));
    menu.believedCursor = fromWire(cursorItem);
    this.recordingTakings(() => click(menu, slot, mouseButton, mode));
    for (const { location, stack } of claims) if (location in menu.believed) menu.believed[location] = stack;
    if (stale) menu.sendAll();
    else menu.sendChanges();
  }

  close(): void {
    const menu = this.current;
    menu.close();
    if (!this.opened) return;
    this.opened = null;
    for (const [slot, { cells, index }] of menu.slots.entries()) {
      if (cells === this.player.inventory.cells) this.own.believe(index, menu.believed[slot] ?? null);
    }
  }

  tick(): void {
    this.current.sendChanges();
    if (!this.stillValid()) this.forceClose();
  }

  private forceClose(): void {
    this.player.send('close_window', { windowId: this.current.id });
    this.close();
  }

  private stillValid(): boolean {
    const { opened, player } = this;
    if (!opened) return true;
    const { terrain, containers } = player.game;
    return (
      opened.cells.every(
        (cell) => terrain.get(cell).name === opened.block && player.reaches(cell, WINDOW_RANGE),
      ) && opened.containers.every((container) => containers.at(container.position) === container)
    );
  }

  private recordingTakings(action: () => void): void {
    const { game, name } = this.player;
    const before = this.opened?.containers.map(({ position, cells }) => ({
      position,
      cells,
      stock: stockOf(cells),
    }));
    action();
    for (const { position, cells, stock } of before ?? []) {
      for (const [item, count] of Object.entries(shortfall(stock, stockOf(cells)))) {
        const [container, built] = [game.terrain.get(position).name, isOthersWork(game, position, name)];
        game.record.add('taken', { player: name, container, position, item, count, built });
      }
    }
  }
}
