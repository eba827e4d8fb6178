import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { passes } from '../fold/filter.js';
import { countUpTo } from '../fold/search.js';
import { clock, counted } from '../fold/wording.js';
import { roving } from './focus.js';
import { useShown } from './run-context.js';
import { EventLink, EventText } from './small.js';
import { useSize } from './use-size.js';

const ROW = 28;
/** Rows drawn beyond each edge, so that the arrow keys and a fast scroll find them there. */
const SPARE = 8;

/** Every event up to the cursor. Only the rows in sight exist. */
export function EventList(): JSX.Element {
  const { run, state, choices } = useShown();
  const { ref, height } = useSize();
  const [top, setTop] = useState(0);
  const [atEnd, setAtEnd] = useState(!choices.event);
  const events = useMemo(
    () =>
      run.events.filter((event) => passes(choices, event) && (!choices.kind || event.type === choices.kind)),
    [run.events.length, choices],
  );
  const count = countUpTo(events, (event) => event.seq, state.seq);

  useLayoutEffect(() => {
    if (atEnd) ref.current?.scrollTo(0, count * ROW);
  }, [count, height]);
  useLayoutEffect(() => {
    if (choices.event)
      ref.current?.scrollTo(0, (countUpTo(events, (event) => event.seq, Number(choices.event)) - 3) * ROW);
  }, []);
  const scrolled = (): void => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = ref.current ?? {};
    setTop(scrollTop);
    setAtEnd(scrollHeight - scrollTop - clientHeight < ROW);
  };

  const first = Math.max(0, Math.floor(top / ROW) - SPARE);
  const rows = events.slice(first, Math.min(count, Math.ceil((top + height) / ROW) + SPARE));
  return (
    <>
      <p class="totals">{counted(count, 'event')}</p>
      <div class="event-list" ref={ref} aria-label="Events" {...roving} onScroll={scrolled}>
        <div style={{ height: `${count * ROW}px`, paddingTop: `${Math.min(first, count) * ROW}px` }}>
          {rows.map((event) => (
            <EventLink key={event.seq} seq={event.seq} class={`row ${event.type}`}>
              <small>{event.seq}</small>
              <small>{clock(event.time)}</small>
              <EventText event={event} />
            </EventLink>
          ))}
        </div>
      </div>
    </>
  );
}
