import { ChevronLeft, ChevronRight, History, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Replay } from '../data/replay.js';
import { choose, linkTo } from '../data/route.js';
import { passes } from '../fold/filter.js';
import { withSeq } from '../fold/search.js';
import { clock, dated } from '../fold/wording.js';
import { useShown } from './run-context.js';
import { EventText } from './small.js';

/** Where a link to an event leads. */
export function EventDialog({ seq, seek }: { seq: number; seek: Replay['seek'] }): JSX.Element {
  const { run, choices } = useShown();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const event = withSeq(run.events, seq);
  const close = (): void => dialog.current?.close();
  const step = (by: number): void => {
    if (withSeq(run.events, seq + by)) choose({ event: String(seq + by) });
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby="event-title"
      onClose={() => choose({ event: undefined })}
      onClick={(click) => click.target === dialog.current && close()}
    >
      <article>
        <header>
          <h2 id="event-title">{event ? `Event ${seq}` : 'This run has no such event'}</h2>
          <button class="quiet" aria-label="Previous event" onClick={() => step(-1)}>
            <ChevronLeft />
          </button>
          <button class="quiet" aria-label="Next event" onClick={() => step(1)}>
            <ChevronRight />
          </button>
          <button class="quiet" aria-label="Close" autofocus onClick={close}>
            <X />
          </button>
        </header>
        {event && (
          <>
            <small>
              {[event.type, event.round && `round ${event.round}`, clock(event.time), dated(event.at)]
                .filter(Boolean)
                .join(' · ')}
            </small>
            <p>
              <EventText event={event} />
            </p>
            <pre tabIndex={0}>{JSON.stringify(event, null, 2)}</pre>
            <footer>
              <input
                type="text"
                readOnly
                aria-label="Link to this event"
                value={`${pageAddress()}${linkTo(['runs', run.id], { event: String(seq) })}`}
                onFocus={(focus) => focus.currentTarget.select()}
              />
              <button
                onClick={() => {
                  const { goal, round } = choices;
                  if (!passes({ goal, round }, event))
                    choose({ round: undefined, ...(!passes({ goal }, event) && { goal: undefined }) });
                  seek(event.time, seq);
                  close();
                }}
              >
                <History /> Rewind to here
              </button>
            </footer>
          </>
        )}
      </article>
    </dialog>
  );
}

/** A report that is opened from a disk goes by its name alone: its folder is nobody else's, nor their business. */
function pageAddress(): string {
  const { protocol, origin, pathname } = location;
  return protocol === 'file:' ? pathname.slice(pathname.lastIndexOf('/') + 1) : origin + pathname;
}
