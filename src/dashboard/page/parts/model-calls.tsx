import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EventOf } from '../../../domain/event.js';
import { passes } from '../fold/filter.js';
import { sum } from '../fold/measures.js';
import { clock, counted } from '../fold/wording.js';
import { Feed } from './feed.js';
import { useShown } from './run-context.js';
import { Badge, Empty, EventText, Name, Stamp } from './small.js';

export function ModelCalls(): JSX.Element {
  const { state, choices } = useShown();
  if (state.calls.length === 0) {
    return (
      <Empty>
        No model has been called. With <code>--mind llm</code>, each prompt and reply is shown here.
      </Empty>
    );
  }
  const events = state.calls.filter((event) => passes(choices, event));
  const calls = events.filter((event) => event.type === 'model-call');
  const totals = [
    counted(calls.length, 'call'),
    counted(sum(calls.map((call) => call.promptTokens)), 'prompt token'),
    counted(sum(calls.map((call) => call.replyTokens)), 'reply token'),
    counted(events.length - calls.length, 'fallback'),
  ];
  return (
    <>
      <p class="totals">{totals.join(' · ')}</p>
      <Feed
        label="Model calls"
        entries={events}
        draw={(event) =>
          event.type === 'model-call' ? (
            <Call key={event.seq} call={event} />
          ) : (
            <div key={event.seq} class="note warning">
              <p>
                <EventText event={event} />
              </p>
              <Stamp event={event} />
            </div>
          )
        }
      />
    </>
  );
}

function Call({ call }: { call: EventOf<'model-call'> }): JSX.Element {
  const [open, setOpen] = useState(false);
  const answer = [
    ...(call.reply === null ? [] : [{ role: 'reply', content: call.reply }]),
    ...(call.error ? [{ role: 'fault', content: call.error }] : []),
  ];
  return (
    <details class="entry" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary tabIndex={-1}>
        <div>
          <small>
            {clock(call.time)} · {call.model} · {call.promptTokens} + {call.replyTokens} tokens ·{' '}
            {(call.ms / 1000).toFixed(1)} s
          </small>
          <Name of={call.actor} /> {call.purpose} {call.error && <Badge kind="failed" />}
        </div>
      </summary>
      {open &&
        [...call.prompt, ...answer].map(({ role, content }) => (
          <figure>
            <figcaption>{role}</figcaption>
            <pre>{content}</pre>
          </figure>
        ))}
    </details>
  );
}
