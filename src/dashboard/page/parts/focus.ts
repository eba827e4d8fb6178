const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Makes a list one stop for the Tab key. Up and Down move among its links and buttons, which are no stops. */
export const roving = {
  role: 'region',
  tabIndex: 0,
  'aria-keyshortcuts': 'ArrowUp ArrowDown',
  onKeyDown(event: KeyboardEvent): void {
    const [list, step] = [event.currentTarget, STEPS[event.key]];
    if (!step || !(list instanceof HTMLElement)) return;
    const items = [...list.querySelectorAll<HTMLElement>('a, summary, button')];
    const at = items.findIndex((item) => item === event.target);
    const { top, bottom } = list.getBoundingClientRect();
    const inSight = items.filter((item) => {
      const box = item.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
    const next = at < 0 ? inSight.at(step > 0 ? 0 : -1) : items[at + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  },
} as const;

/** When the focused element leaves the page, the nearest focusable part that held it takes the focus. */
export function keepFocus(app: HTMLElement): void {
  let held: EventTarget[] = [];
  app.addEventListener('focusin', (event) => (held = event.composedPath()));
  new MutationObserver(() => {
    const [last] = held;
    if (!(last instanceof Element) || last.isConnected || document.activeElement !== document.body) return;
    held
      .filter((part) => part instanceof HTMLElement)
      .find((part) => part.isConnected && part.hasAttribute('tabindex'))
      ?.focus({ preventScroll: true });
  }).observe(app, { childList: true, subtree: true });
}
