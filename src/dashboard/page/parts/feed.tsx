import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const PAGE = 150;

interface FeedProps<Entry> {
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly draw: (entry: Entry) => ComponentChildren;
}

/**
 * The latest entries, oldest first. It keeps to the end as they arrive, unless the reader has scrolled up or
 * opened one: then it holds still.
 */
export function Feed<Entry>({ label, entries, draw }: FeedProps<Entry>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<number | undefined>(undefined);
  const latest = Math.max(0, entries.length - PAGE);
  const first = Math.min(held ?? latest, latest);
  useLayoutEffect(() => {
    if (held === undefined) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [entries.length]);
  const scrolled = (): void => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = box.current ?? {};
    setHeld(scrollHeight - scrollTop - clientHeight < 24 ? undefined : first);
  };
  return (
    <div
      class="feed"
      ref={box}
      role="region"
      aria-label={label}
      tabIndex={0}
      onScroll={scrolled}
      onToggleCapture={scrolled}
    >
      {first > 0 && (
        <button class="quiet earlier" onClick={() => setHeld(Math.max(0, first - PAGE))}>
          Show earlier ({first.toLocaleString('en')} more)
        </button>
      )}
      {entries.slice(first).map(draw)}
    </div>
  );
}
