import { tidy } from '../goals/tidy.js';
import type { Journal } from '../journal/index.js';
import type { Coordinator } from './coordinator.js';

/**
 * Has the crew tidy up once no order is waiting to be met, unless an owner has stopped it. The result resolves when
 * the tidying that is due or under way is over.
 */
export function tidyAfterWork(
  coordinator: Coordinator,
  journal: Journal,
  timeout: number,
): () => Promise<void> {
  const { roster, teams, voice } = coordinator.deps;
  let due = false;
  let tidying: Promise<unknown> | undefined;
  let own: string | null = null;

  function consider(): void {
    if (!due || tidying || coordinator.paused) return;
    if (
      coordinator.goals().some(({ tier, paused }) => !paused && (tier === 'direct' || tier === 'background'))
    )
      return;
    const untidy = roster
      .online()
      .filter(({ state }) => state.untidy)
      .map(({ name }) => name);
    const bots = untidy.filter((bot) => !teams.goalOf(bot));
    if (bots.length === 0) return;
    due = bots.length < untidy.length;
    const objective = { kind: tidy.kind };
    tidying = coordinator
      .submit({ text: 'tidy up', items: {}, destination: { kind: 'crew' }, objective, bots, timeout }, null)
      .then(({ id }) => coordinator.verdictOf(id))
      // With too many goals queued, it waits for the next to end.
      .catch(() => undefined)
      .finally(() => (tidying = undefined));
  }

  journal.subscribe((event) => {
    if (event.type === 'goal-queued' && event.spec.objective?.kind === tidy.kind)
      voice.hush((own = event.spec.id));
    if (event.type === 'progress') due = true;
    if (event.type !== 'goal-ended') return;
    due = event.verdict.status !== 'cancelled' && (due || event.goal !== own);
  });
  roster.on('report', consider);
  return async () => {
    consider();
    await tidying;
  };
}
