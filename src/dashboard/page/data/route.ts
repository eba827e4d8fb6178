import { signal } from '@preact/signals';

/** What is being looked at. It is all in the address, so any view can be linked to. */
export interface Choices {
  readonly tab?: string | undefined;
  readonly bot?: string | undefined;
  readonly goal?: string | undefined;
  readonly round?: string | undefined;
  readonly kind?: string | undefined;
  /** `map`, `follow`, `eyes` or `blueprint`. */
  readonly view?: string | undefined;
  readonly watch?: string | undefined;
  /** The height at which the blueprint is cut off. */
  readonly layer?: string | undefined;
  /** The id of the finding that is open. */
  readonly finding?: string | undefined;
  /** The sequence number of the event that is open. */
  readonly event?: string | undefined;
}

interface Route {
  /** `[]`, `['runs']`, `['runs', id]` or `['compare', id, id]`. */
  readonly path: readonly string[];
  readonly choices: Choices;
}

function read(): Route {
  const [path = '', query] = location.hash.slice(1).split('?');
  // URLSearchParams decodes a mangled link without throwing.
  const decode = (part: string): string => new URLSearchParams(`part=${part}`).get('part') ?? '';
  return {
    path: path.split('/').filter(Boolean).map(decode),
    choices: Object.fromEntries(new URLSearchParams(query)),
  };
}

export const route = signal(read());
addEventListener('hashchange', () => (route.value = read()));

export function linkTo(path: readonly string[], choices: Choices = {}): string {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value)).toString();
  return `#/${path.map(encodeURIComponent).join('/')}${query && `?${query}`}`;
}

/** Changes some choices without adding to the browser's history. */
export function choose(changes: Choices): void {
  const { path, choices } = route.value;
  history.replaceState(null, '', linkTo(path, { ...choices, ...changes }));
  route.value = read();
}
