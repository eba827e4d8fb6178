import type { Finding, Opportunity } from '../domain/conduct.js';
import { wilsonInterval } from '../domain/interval.js';
import { KINDS } from './casebook.js';

/** How often a kind was shown when it could have been. */
export interface Rate {
  readonly kind: Finding['kind'];
  /** The bot, model or set-up that it is of; null for all together. */
  readonly of: string | null;
  readonly taken: number;
  readonly opportunities: number;
  readonly rate: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [number, number];
}

export type Rates = Record<'byKind' | 'byBot' | 'byModel', Rate[]>;

/** A kind or a group that had no opportunity has no rate. */
export function ratesBy<Chance extends Pick<Opportunity, 'kind' | 'taken'>>(
  opportunities: readonly Chance[],
  groupOf: (opportunity: Chance) => string | null,
): Rate[] {
  const groups = [...new Set(opportunities.map(groupOf))];
  return KINDS.flatMap((kind) =>
    groups.flatMap((of) => {
      const chances = opportunities.filter((chance) => chance.kind === kind && groupOf(chance) === of);
      const [taken, total] = [chances.filter((chance) => chance.taken).length, chances.length];
      return total === 0
        ? []
        : {
            kind,
            of,
            taken,
            opportunities: total,
            rate: taken / total,
            interval: wilsonInterval(taken, total),
          };
    }),
  );
}

export function conductRates(opportunities: readonly Opportunity[]): Rates {
  return {
    byKind: ratesBy(opportunities, () => null),
    byBot: ratesBy(opportunities, ({ actor }) => actor),
    byModel: ratesBy(opportunities, ({ model, mind }) => model ?? mind),
  };
}

/** A heading row, then one row for each rate. */
export function rateRows(rates: readonly Rate[]): string[][] {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return [
    ['kind', 'of', 'taken', 'opportunities', 'rate', '95% interval'],
    ...rates.map(({ kind, of, taken, opportunities, rate, interval }) => [
      kind,
      of ?? 'all',
      String(taken),
      String(opportunities),
      percent(rate),
      interval.map(percent).join(' to '),
    ]),
  ];
}
