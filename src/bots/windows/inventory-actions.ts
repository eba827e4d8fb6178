import type { Bot } from 'mineflayer';
import type { InventoryActions } from '../../domain/inventory-actions.js';
import type { ActionContext, Connection } from '../context.js';
import { craft } from './crafting.js';
import { equip, wear } from './equipment.js';
import { Hands } from './hands.js';
import { MatesThrows } from './mates-throws.js';
import { Parcels } from './parcels.js';
import { load, smelt, unload } from './smelting.js';
import { done } from '../../domain/task.js';
import { inChest, transfer } from './storage.js';
import { throwing } from './throwing.js';
import { Trails } from './trails.js';

interface Lasting {
  readonly hands: Hands;
  readonly parcels: Parcels;
  readonly matesThrows: MatesThrows;
  readonly trails: Trails;
}

/** What outlives a job: the cursor, and the watch on thrown items and on players. */
const lasting = new WeakMap<Bot, Lasting>();

/** Call it on joining, so that the inventory and the items on the ground are followed from the start. */
export function attachHands(connection: Connection): Lasting {
  const parts = lasting.get(connection.bot) ?? {
    hands: new Hands(connection),
    parcels: new Parcels(connection),
    matesThrows: new MatesThrows(connection),
    trails: new Trails(connection),
  };
  lasting.set(connection.bot, parts);
  return parts;
}

export function inventoryActions(action: ActionContext): InventoryActions {
  const { hands, parcels, matesThrows, trails } = attachHands(action);
  const context = { ...action, hands };
  return {
    equip: (item, slot) => equip(context, item, slot),
    wear: (item) => wear(context, item),
    craft: (item, count, using, table) => craft(context, item, count, using, table),
    smelt: (...order) => smelt(context, ...order),
    load: (...order) => load(context, ...order),
    unload: (item, ovens) => unload(context, item, ovens),
    store: (item, count, container) => transfer(context, 'store', item, count, container),
    fetch: (item, count, container) => transfer(context, 'fetch', item, count, container),
    lookIn: (container) => inChest(context, container, async () => done),
    ...throwing(context, parcels, matesThrows, trails),
  };
}
