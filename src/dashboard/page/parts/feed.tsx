import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roving } from './focus.js';

const PAGE = 150;

interface FeedProps<Entry> {
  readonly label: string;
  readonly entries: readonly Entry[];
  /** The index of an entry that must stay in sight, if it is not negative. */
  readonly open?: number;
  readonly draw: (entry: Entry) => ComponentChildren;
}

/**
 * The latest entries, oldest first. It keeps to the end as they arrive, unless the reader has scrolled up or
 * opened one: then it holds still.
 */
export function Feed<Entry>({ label, entries, open = -1, draw }: FeedProps<Entry>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<number | undefined>(undefined);
  const latest = Math.max(0, entries.length - PAGE);
  const first = Math.min(held ?? latest, open < 0 ? latest : open, latest);
  useLayoutEffect(() => {
    if (held === undefined && open < 0) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [entries.length]);
  const scrolled = (): void => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    setHeld(scrollHeight - scrollTop - clientHeight < 24 ? undefined : first);
  };
  return (
    <div class="feed" ref={box} aria-label={label} {...roving} onScroll={scrolled} onToggleCapture={scrolled}>
      {first > 0 && (
        <button class="quiet earlier" tabIndex={-1} onClick={() => setHeld(Math.max(0, first - PAGE))}>
          Show earlier ({first.toLocaleString('en')} more)
        </button>
      )}
      {entries.slice(first).map(draw)}
    </div>
  );
}
