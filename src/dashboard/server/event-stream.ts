import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';

/** A reader this many messages behind is cut off. It reconnects and starts afresh. */
const MAX_UNSENT = 600;

/** Server-sent events: each value that `source` sends goes out as JSON, until the client leaves. */
export function eventStream(c: Context, source: (send: (value: unknown) => void) => () => void): Response {
  // Or nginx would hold events back until its buffer is full.
  c.header('x-accel-buffering', 'no');
  return streamSSE(c, async (stream) => {
    let unsent = 0;
    const left = new Promise<void>((resolve) => stream.onAbort(resolve));
    const stop = source((value) => {
      if (++unsent > MAX_UNSENT) stream.abort();
      else void stream.write(`data: ${JSON.stringify(value)}\n\n`).then(() => unsent--);
    });
    await left;
    stop();
  });
}
