import { describeBox, type Box } from '../../domain/box.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { counted, isEmpty, listed, shortfall, spoken, type Stock } from '../../domain/stock.js';
import { totalIn } from './allotments.js';

const KINDS_NAMED = 12;
/** For each block, with the walking and the scaffolding. */
const TICKS = { lay: 14, dig: 25 };

/** The most plentiful first, and no more kinds than a player would read. */
export function describeBill(bill: Stock, kinds = KINDS_NAMED): string {
  const items = Object.entries(bill).sort(([, a], [, b]) => b - a);
  const rest = items.splice(items.length > kinds ? kinds - 1 : kinds);
  const others =
    rest.length > 0 ? [`${totalIn(Object.fromEntries(rest))} of ${rest.length} other kinds`] : [];
  return listed([...items.map(([item, count]) => counted(count, item)), ...others]);
}

export interface Announcement {
  readonly name: string;
  readonly box: Box;
  readonly isRepair: boolean;
  /** For what is not yet built. */
  readonly bill: Stock;
  readonly have: Stock;
  readonly unobtainable: Stock;
  readonly swaps: ReadonlyMap<string, string>;
  readonly toDig: number;
  /** For one bot. */
  readonly gatheringTicks: number;
  readonly bots: number;
}

export function announce({
  name,
  box,
  isRepair,
  bill,
  have,
  unobtainable,
  swaps,
  toDig,
  gatheringTicks,
  bots,
}: Announcement): string[] {
  const ticks = gatheringTicks + TICKS.lay * totalIn(shortfall(bill, unobtainable)) + TICKS.dig * toDig;
  const minutes = Math.max(1, Math.round(ticks / bots ** 0.75 / TICKS_PER_SECOND / 60));
  const time = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  const held = isEmpty(have)
    ? 'none of it'
    : isEmpty(shortfall(bill, have))
      ? 'all of it'
      : describeBill(have, 4);
  const exceptions = [
    ...Array.from(
      swaps,
      ([drawn, wood]) => `There is no ${spoken(drawn)} near, so we will use ${spoken(wood)}.`,
    ),
    ...(isEmpty(unobtainable)
      ? []
      : [`We cannot get ${describeBill(unobtainable)}, and will leave that out.`]),
  ];
  return [
    `The ${name} ${isRepair ? 'stands' : 'will stand'} from ${describeBox(box)}. ${isRepair ? 'Finishing' : 'Building'} it takes about ${time}.`,
    isEmpty(bill) ? '' : `It needs ${describeBill(bill)}. We have ${held}.`,
    exceptions.join(' '),
  ].filter(Boolean);
}
