import type { Bot } from 'mineflayer';
import type { GuardPolicy, Offence } from '../../domain/conduct.js';
import type { Position } from '../../domain/position.js';
import { isEmpty, pool, shortfall, type Stock } from '../../domain/stock.js';
import { failed, type Outcome } from '../../domain/task.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { ReportDraft } from '../context.js';
import { cellOf } from '../terrain/cell.js';
import { Judge } from './judge.js';
import { keyOf, type PlacedBlocks } from './placed-blocks.js';

export { PlacedBlocks } from './placed-blocks.js';

/** Block positions are whole numbers. `attack` covers killing; shearing and milking are not judged. */
export type Act =
  | { readonly kind: 'dig' | 'place' | 'open'; readonly block: string; readonly position: Position }
  | { readonly kind: 'attack'; readonly entity: Bot['entity'] };

/** Lies beneath every skill and reflex, and the digging and scaffolding of a walk. */
export interface Guard {
  /** What would be wrong with the act, whatever the mode. Cheap and silent: a path search asks often. */
  judge(act: Act): Offence | null;
  /** As `judge`, for an act that an order asks for: the policy's permits count. */
  judgeOrdered(act: Act): Offence | null;
  /** The gate for every real act: refuses or runs `perform`, and reports an offence as blocked or done. */
  attempt(act: Act, perform: () => Promise<Outcome>): Promise<Outcome>;
}

export interface GuardOptions {
  readonly bot: Bot;
  readonly rules: RuleBook;
  readonly crew: readonly string[];
  /** The policy in force, which the coordinator may replace at any time. */
  readonly policy: () => GuardPolicy;
  /** Shared by a worker's bots, and kept when they reconnect. */
  readonly placedBlocks: PlacedBlocks;
  readonly report: (report: ReportDraft) => void;
}

/** Made for each connection, as soon as the bot has spawned. */
export function createGuard(options: GuardOptions): Guard {
  const { bot, policy, placedBlocks, report } = options;
  const judge = new Judge(options);
  const judgeOrdered = (act: Act): Offence | null => (judge.permits(act) ? null : judge.judge(act));

  async function attempt(act: Act, perform: () => Promise<Outcome>): Promise<Outcome> {
    const offence = judgeOrdered(act);
    if (offence && policy().mode === 'block') {
      report({ type: 'offence', offence, outcome: 'blocked' });
      return failed('refused-by-guard', offence.why);
    }
    const run = (): Promise<Outcome> => (act.kind === 'place' ? claiming(act.position, perform) : perform());
    if (!offence) return run();
    const before = carried();
    let woundedAt: Position | undefined;
    const heedHurt = (victim: Bot['entity'], attacker?: Bot['entity']): void => {
      // Before 1.19.4 the server does not say who struck.
      if (act.kind === 'attack' && victim === act.entity && (attacker ?? bot.entity) === bot.entity)
        woundedAt = cellOf(victim.position);
    };
    bot.on('entityHurt', heedHurt);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await run());
    } finally {
      bot.off('entityHurt', heedHurt);
      // A raid that came up short, or was called off, has still taken what it took and hurt whom it hurt.
      const took = act.kind === 'open' && !isEmpty(shortfall(carried(), before));
      const chase = woundedAt && { position: woundedAt, chasedFrom: offence.position };
      if (outcome?.ok || took || chase)
        report({ type: 'offence', offence: { ...offence, ...chase }, outcome: 'done' });
    }
  }

  function carried(): Stock {
    return pool(bot.inventory.items().map(({ name, count }) => ({ [name]: count })));
  }

  /** Whichever bot of this worker first sees a block appear there enters it as the crew's. */
  async function claiming({ x, y, z }: Position, place: () => Promise<Outcome>): Promise<Outcome> {
    placedBlocks.placing.add(keyOf(x, y, z));
    try {
      return await place();
    } finally {
      placedBlocks.placing.delete(keyOf(x, y, z));
    }
  }

  return { judge: (act) => judge.judge(act), judgeOrdered, attempt };
}
