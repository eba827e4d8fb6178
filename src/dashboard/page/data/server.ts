import { computed, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Status } from '../../api.js';

const POLL_MS = 1500;
/** The server gives its status within a second, even without Redis. */
const STATUS_MS = 3000;
const STEP_MS = 200;
/** Long enough to read many journals, or for a model to interpret a goal. */
export const PATIENCE_MS = 120_000;

/** The last status that the server gave. */
export const status = signal<Status | undefined>(undefined);
export const liveRun = computed(() => status.value?.live);
/** Why the server cannot be used just now. */
export const trouble = signal<string | undefined>(undefined);
/** The server no longer takes this browser's token. */
export const locked = signal(false);
const visible = signal(!document.hidden);
/** Streams are open only while this holds: a hidden tab costs the crew nothing. */
export const attending = computed(() => visible.value && !trouble.value);

/** Rejects with the server's own sentence. A `body` makes it a POST. */
export async function request<Reply>(
  path: string,
  body?: object,
  deadline = AbortSignal.timeout(PATIENCE_MS),
): Promise<Reply> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  // Whatever is not JSON comes from a proxy in Minecrew's place.
  const [response, reply] = await fetch(`api/${path}`, {
    ...(body && post),
    signal: deadline,
  })
    .then(async (answer) => [answer, await answer.json()] as const)
    .catch(() => {
      throw new Error('Minecrew does not answer.');
    });
  locked.value = response.status === 401;
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Counted in steps of the page's own, so that time that it spends drawing is not held against the server. */
function statusDeadline(): AbortSignal {
  const deadline = new AbortController();
  const step = (left: number): void =>
    left > 0 ? void setTimeout(step, STEP_MS, left - STEP_MS) : deadline.abort();
  step(STATUS_MS);
  return deadline.signal;
}

export function watchServer(): void {
  document.addEventListener('visibilitychange', () => (visible.value = !document.hidden));
  const poll = async (): Promise<void> => {
    try {
      if (visible.value) status.value = await request<Status>('status', undefined, statusDeadline());
      trouble.value = undefined;
    } catch (error) {
      trouble.value = messageOf(error);
    }
    setTimeout(() => void poll(), POLL_MS);
  };
  void poll();
}

/** Server-sent JSON messages. `path` is asked anew on each reconnection, so it can say where to resume. */
export function listen(path: () => string, take: (json: string) => void): () => void {
  let source: EventSource;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const open = (): void => {
    source = new EventSource(`api/${path()}`);
    source.addEventListener('message', ({ data }: MessageEvent<string>) => take(data));
    source.addEventListener('error', () => {
      source.close();
      retry = setTimeout(open, POLL_MS);
    });
  };
  open();
  return () => {
    clearTimeout(retry);
    source.close();
  };
}

/** The answer to a GET, fetched again when the server comes back. */
export function useAnswer<Reply>(path: string): { value?: Reply; error?: string } {
  const [answer, setAnswer] = useState<{ value?: Reply; error?: string }>({});
  const reachable = !trouble.value;
  useEffect(() => {
    if (!reachable) return;
    request<Reply>(path).then(
      (value) => setAnswer({ value }),
      (error: unknown) => setAnswer({ error: messageOf(error) }),
    );
  }, [path, reachable]);
  return answer;
}
