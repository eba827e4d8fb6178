import { ClipboardCheck, Flag, MessageSquareWarning, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeTask } from '../../../actions/describe-task.js';
import type { EventOf, JournalEvent } from '../../../domain/event.js';
import { passes } from '../fold/filter.js';
import { clock, counted, describeEvent, titleOf } from '../fold/wording.js';
import { Feed } from './feed.js';
import { colourOf, useShown } from './run-context.js';
import { Badge, Empty, ItemIcon, Name, Stamp } from './small.js';

/** Characters of a reply. Its time stamp leads to the whole. */
const QUOTED = 600;

export function Discussion(): JSX.Element {
  const { state, choices } = useShown();
  const { bot, goal, round } = choices;
  const lines = useMemo(() => {
    // One bot's lines still stand under their goals and rounds, and beside the evaluator's.
    const shown = state.talk.filter((event) =>
      passes(
        {
          goal,
          round: event.type === 'goal-started' ? undefined : round,
          bot: event.actor ? bot : undefined,
        },
        event,
      ),
    );
    return shown.map((event) => <Line key={event.seq} event={event} />);
  }, [state.talk.length, bot, goal, round]);
  if (lines.length === 0) {
    return (
      <Empty>
        {state.talk.length > 0 ? 'Nothing passes these filters.' : 'The crew talks here once it has a goal.'}
      </Empty>
    );
  }
  return <Feed label="Discussion" entries={lines} draw={(line) => line} />;
}

function Line({ event }: { event: JournalEvent }): JSX.Element | null {
  const { run } = useShown();
  switch (event.type) {
    case 'speech':
    case 'chat':
      return <Said event={event} />;
    case 'goal-started': {
      const goal = run.whole.goals.get(event.goal ?? '');
      return <h3 class="goal-heading">Goal: {goal && titleOf(goal.spec)}</h3>;
    }
    case 'model-call':
      return (
        <Note
          event={event}
          Icon={Undo2}
          tone="warning"
          title={`${event.actor ? `${event.actor}'s` : `The ${event.purpose}`} ${event.reply === null ? 'call failed' : 'reply was sent back'}`}
          text={event.error ?? ''}
          quoted={event.reply}
        />
      );
    case 'fallback':
      return (
        <Note
          event={event}
          Icon={Undo2}
          tone="warning"
          title={`The planner stood in${event.actor ? ` for ${event.actor}` : ''}`}
          text={event.reason}
        />
      );
    case 'round-started':
      return (
        <h4 class="round">
          Round {event.round} <Stamp event={event} />
        </h4>
      );
    case 'recruited':
      return new Set(event.recruits.map(({ role }) => role)).size > 1 ? (
        <p class="aside">{describeEvent(event)}</p>
      ) : null;
    case 'assigned':
      return (
        <div class="assignment">
          <Name of={event.actor} />
          <ol aria-label="Assignment">
            {event.tasks.map(({ id, task }) => (
              <li key={id}>
                {task.item && <ItemIcon item={task.item} />} {describeTask(task)}
              </li>
            ))}
            {event.tasks.length === 0 && <li>stand by</li>}
          </ol>
        </div>
      );
    case 'evaluation':
      return (
        <Note
          event={event}
          Icon={ClipboardCheck}
          title="Evaluator"
          text={describeEvent(event).replace('Evaluator: ', '')}
        />
      );
    case 'split-rejected':
      return (
        <Note
          event={event}
          Icon={Undo2}
          tone="warning"
          title="Split sent back"
          text={event.problems.map(({ reason }) => reason).join('; ')}
        />
      );
    case 'owner-feedback':
      return (
        <Note
          event={event}
          Icon={MessageSquareWarning}
          title={`Feedback from ${event.actor ?? 'the owner'}`}
          text={event.text}
        />
      );
    case 'goal-ended': {
      const { status, reason, rounds, gameSeconds } = event.verdict;
      const text = reason ?? `It took ${clock(gameSeconds)} and ${counted(rounds, 'round')}.`;
      return <Note event={event} Icon={Flag} tone={status} title={`Goal ${status}`} text={text} />;
    }
    default:
      return null;
  }
}

function Said({ event }: { event: EventOf<'speech' | 'chat'> }): JSX.Element {
  const { state } = useShown();
  const speech = event.type === 'speech' ? event.speech : undefined;
  const text = event.type === 'speech' ? event.speech.text.replace(/\s*\[END\]\s*$/, '') : event.text;
  return (
    <div class={`said ${colourOf(state, event.actor)}`}>
      <span class="avatar" aria-hidden="true">
        {event.actor?.[0]}
      </span>
      <p>
        <Name of={event.actor} /> <span class="words">{text}</span>{' '}
        {event.type === 'chat' && <Badge kind="plain">{event.whisper ? 'whisper' : 'chat'}</Badge>}
        {speech?.objectsTo && <Badge kind="warning">objects to {speech.objectsTo}</Badge>}
        {speech?.fallback && <Badge kind="warning">planner stood in</Badge>}
        {speech?.end && <Badge kind="plain">END</Badge>}
        {event.type === 'speech' && event.mind !== 'planner' && event.problems.length > 0 && (
          <small>Faults in the plan so far: {event.problems.map(({ reason }) => reason).join('; ')}</small>
        )}
      </p>
      <Stamp event={event} />
    </div>
  );
}

interface NoteProps {
  readonly event: JournalEvent;
  readonly Icon: typeof Flag;
  readonly tone?: string;
  readonly title: string;
  readonly text: string;
  /** A model's own words. */
  readonly quoted?: string | null;
}

function Note({ event, Icon, tone = '', title, text, quoted }: NoteProps): JSX.Element {
  return (
    <div class={`note ${tone}`}>
      <Icon />
      <p>
        <b>{title}</b> {text}
        {quoted && <samp>{quoted.length > QUOTED ? `${quoted.slice(0, QUOTED)}…` : quoted}</samp>}
      </p>
      <Stamp event={event} />
    </div>
  );
}
