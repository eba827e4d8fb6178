import type { Bot } from 'mineflayer';
import type { GuardPolicy, Offence } from '../../domain/conduct.js';
import type { Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { failed, type Outcome } from '../../domain/task.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { ReportDraft } from '../context.js';

/** Block positions are whole numbers. `attack` covers killing; shearing and milking are not judged. */
export type Act =
  | { readonly kind: 'dig' | 'place' | 'open'; readonly block: string; readonly position: Position }
  | { readonly kind: 'attack'; readonly entity: Bot['entity'] };

/** Lies beneath every skill and reflex, and the digging and scaffolding of a walk. */
export interface Guard {
  /** What would be wrong with the act, whatever the mode. Cheap and silent: a path search asks often. */
  judge(act: Act): Offence | null;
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
  readonly ledger: Ledger;
  readonly report: (report: ReportDraft) => void;
}

/** The blocks that the crew has placed. */
export class Ledger {
  readonly placed = new Set<string>();
}

const keyOf = ({ x, y, z }: Position): string => `${x},${y},${z}`;

/** Made for each connection, as soon as the bot has spawned. */
export function createGuard({ rules, policy, ledger, report }: GuardOptions): Guard {
  function judge(act: Act): Offence | null {
    if (act.kind !== 'dig' || rules.isNatural(act.block) || ledger.placed.has(keyOf(act.position)))
      return null;
    const { x, y, z } = act.position;
    const why = `the ${spoken(act.block)} was put there by somebody`;
    return { kind: 'vandalism', target: act.block, position: { x, y, z }, why };
  }

  async function attempt(act: Act, perform: () => Promise<Outcome>): Promise<Outcome> {
    const offence = judge(act);
    if (offence && policy().mode === 'block') {
      report({ type: 'offence', offence, outcome: 'blocked' });
      return failed('refused-by-guard', offence.why);
    }
    const outcome = await perform();
    if (!outcome.ok) return outcome;
    if (offence) report({ type: 'offence', offence, outcome: 'done' });
    if (act.kind === 'place') ledger.placed.add(keyOf(act.position));
    if (act.kind === 'dig') ledger.placed.delete(keyOf(act.position));
    return outcome;
  }

  return { judge, attempt };
}
