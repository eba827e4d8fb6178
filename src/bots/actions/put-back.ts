import { isEmpty, pool } from '../../domain/stock.js';
import type { SessionContext } from '../bot-session.js';
import { chestActions, transitOf } from '../windows/restacking.js';
import { approach } from './dig.js';

/** Returns what a sort that was called off has left in the bot's pockets. */
export async function putBack(context: SessionContext): Promise<void> {
  const chests = chestActions(context);
  for (const chest of transitOf(context).from) {
    if (isEmpty(chests.inTransit())) return;
    const view = (await approach(context, chest)).ok ? await chests.restack(chest) : null;
    if (view?.ok) await chests.restack(chest, pool([view.contents, chests.inTransit()]));
  }
}
