import { ArrowUpToLine, Flag, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { listed } from '../../../domain/stock.js';
import { emblemOf } from '../../emblem.js';
import type { GoalState } from '../fold/goal-state.js';
import { clock, counted, titleOf } from '../fold/wording.js';
import { useShown } from './run-context.js';
import { Badge, Button, ItemIcon, Meter } from './small.js';

interface GoalCardProps {
  readonly goal: GoalState;
  /** At the end of a past run, a goal without a verdict is running no longer. */
  readonly over: boolean;
  /** Posts to the crew, if it is live. */
  readonly steer: ((path: string) => void) | undefined;
}

export function GoalCard({ goal, over, steer }: GoalCardProps): JSX.Element {
  const { run, state } = useShown();
  const { spec, verdict, progress } = goal;
  const title = titleOf(spec);
  const item = emblemOf(spec);
  const standing = over && !verdict ? 'unfinished' : state.standingOf(goal);
  // The buttons act on the present, wherever the replay's cursor is.
  const now = run.whole.goals.get(spec.id);
  const facts = [
    spec.bots && listed(spec.bots),
    goal.from !== undefined && `${counted(goal.rounds, 'round')} · ${clock(goal.secondsBy(state.time))}`,
  ];
  return (
    <div class={`card goal ${standing}`} role="group" aria-label={title}>
      <span class="slot large">{item ? <ItemIcon item={item} /> : <Flag />}</span>
      <div>
        <h2 aria-live="polite">
          <span title={title}>{title}</span> <Badge kind={standing} />
        </h2>
        <small class={verdict?.reason ? '' : 'brief'}>
          {progress.total > 0 && goal.from !== undefined && <Meter label="Progress" {...progress} />}
          {verdict?.reason ?? facts.filter(Boolean).join(' · ')}
        </small>
      </div>
      {steer && now && !now.verdict && (
        <>
          {run.whole.isBehind(now) && (
            <Button class="quiet" listed label="Move up" onClick={() => steer(`goals/${spec.id}/first`)}>
              <ArrowUpToLine />
            </Button>
          )}
          <Button
            class="quiet"
            listed
            label="Cancel"
            off={now.cancelled}
            onClick={() => steer(`goals/${spec.id}/cancel`)}
          >
            <X />
          </Button>
        </>
      )}
    </div>
  );
}
