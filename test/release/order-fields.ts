import type { Order } from 'minecrew';

/** Every field that version 0.1 gave an order keeps its type. */
export function readAsReleased({ hold, mate, meanwhile }: Order): [number?, boolean?, string?, number?] {
  return [hold, mate, meanwhile?.item, meanwhile?.hold];
}
