import type { ComponentChildren, JSX } from 'preact';
import type { JournalEvent } from '../../../domain/event.js';
import { spoken } from '../../../domain/stock.js';
import { embedded } from '../data/embedded.js';
import { choose, linkTo, route } from '../data/route.js';
import { clock, describeEvent } from '../fold/wording.js';
import { colourOf, useShown } from './run-context.js';

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <p>{children}</p>
    </div>
  );
}

export function Badge({ kind, children }: { kind: string; children?: ComponentChildren }): JSX.Element {
  return <span class={`badge ${kind}`}>{children ?? kind}</span>;
}

interface ButtonProps {
  /** Unlike a disabled button, it keeps the focus. */
  readonly off?: boolean;
  /** The keyboard reaches it through the `roving` list that it stands in. */
  readonly listed?: boolean;
  readonly class?: string;
  readonly label?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ off = false, listed, label, onClick, ...rest }: ButtonProps): JSX.Element {
  const reach = { 'aria-disabled': off, tabIndex: off || listed ? -1 : 0, 'aria-label': label, title: label };
  return <button type="button" onClick={off ? undefined : onClick} {...reach} {...rest} />;
}

/** A bar and its figures. */
export function Meter({ label, done, total }: { label: string; done: number; total: number }): JSX.Element {
  return (
    <span class="meter">
      <progress aria-label={label} value={done} max={total} /> {done}/{total}
    </span>
  );
}

export function iconUrl(item: string): string {
  if (!embedded) return `icons/${encodeURIComponent(item)}`;
  return `data:image/svg+xml,${encodeURIComponent(embedded.icons[item] ?? '')}`;
}

/** Decoration: the item's name always stands beside it. */
export function ItemIcon({ item }: { item: string }): JSX.Element {
  return <img class="icon" src={iconUrl(item)} alt="" />;
}

export function Slot({ item, count }: { item: string; count: number }): JSX.Element {
  return (
    <li class="slot" title={`${count} ${spoken(item)}`}>
      <img class="icon" src={iconUrl(item)} alt={spoken(item)} />
      <b>{count}</b>
    </li>
  );
}

export function Name({ of }: { of: string | null }): JSX.Element | null {
  const { state } = useShown();
  return of === null ? null : <bdi class={`name ${colourOf(state, of)}`}>{of}</bdi>;
}

interface EventLinkProps {
  readonly seq: number;
  readonly class?: string;
  readonly title?: string;
  readonly children: ComponentChildren;
}

/**
 * Its address names the run, so it lasts. A plain click opens the event without leaving the view. The keyboard
 * reaches it through the `roving` list that it stands in.
 */
export function EventLink({ seq, ...rest }: EventLinkProps): JSX.Element {
  const { run } = useShown();
  const open = (click: MouseEvent): void => {
    if (click.ctrlKey || click.metaKey || click.shiftKey || route.value.path[0] === 'compare') return;
    click.preventDefault();
    choose({ event: String(seq) });
  };
  return <a href={linkTo(['runs', run.id], { event: String(seq) })} tabIndex={-1} onClick={open} {...rest} />;
}

export function Stamp({ event }: { event: JournalEvent }): JSX.Element {
  return (
    <EventLink seq={event.seq} class="stamp" title={`Event ${event.seq}`}>
      {clock(event.time)}
    </EventLink>
  );
}

export function EventText({ event }: { event: JournalEvent }): JSX.Element {
  return (
    <span class="text">
      <Name of={event.actor} /> {describeEvent(event)}
    </span>
  );
}
