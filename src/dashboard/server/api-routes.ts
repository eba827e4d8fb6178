import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { InputError } from '../../domain/errors.js';
import type { JournalEvent } from '../../domain/event.js';
import type { Status } from '../api.js';
import type { Backend, LiveCrew } from './backend.js';
import { eventStream } from './event-stream.js';
import { reportPage } from './report-page.js';

const goalRequestSchema = z.strictObject({ goal: z.string() });

/** Events are gathered for this long, so that a fast world does not redraw the page for each. */
const BATCH_MS = 100;
/** The page polls the status to see that the server is there, so it must not hang on Redis. */
const STATS_MS = 1000;
const BODY_KIB = 16;

const limited = bodyLimit({
  maxSize: BODY_KIB * 1024,
  onError: (c) => c.json({ error: `The request is too large: the limit is ${BODY_KIB} KiB.` }, 413),
});

/** The routes under `/api`. */
export function apiRoutes(backend: Backend): Hono {
  const crew = (): LiveCrew => {
    if (backend.crew) return backend.crew;
    throw new HTTPException(409, { message: 'No crew is running: this dashboard only reviews past runs.' });
  };
  const setPaused = (paused: boolean): { paused: boolean } => {
    crew().setPaused(paused);
    return { paused };
  };
  const eventsOf = (run: string): readonly JournalEvent[] => {
    const events = run === backend.crew?.run ? backend.crew.events() : backend.events(run);
    if (!events) throw noSuchRun(run);
    return events;
  };

  return new Hono()
    .get('/status', async (c) => c.json(await statusOf(backend.crew)))
    .get('/items', (c) => c.json(backend.crew?.items ?? []))
    .post('/goals', limited, async (c) => {
      const request = goalRequestSchema.safeParse(await c.req.json().catch(() => undefined));
      if (!request.success)
        throw new InputError('The body must be JSON with one key, like {"goal": "2 paper"}.');
      return c.json(await crew().submit(request.data.goal), 202);
    })
    .get('/completions', async (c) => c.json(await crew().complete(c.req.query('text') ?? '')))
    .post('/goals/:id/cancel', (c) => {
      crew().cancel(c.req.param('id'));
      return c.json({ cancelled: true });
    })
    .post('/goals/:id/first', (c) => {
      crew().first(c.req.param('id'));
      return c.json({ moved: true });
    })
    .post('/pause', (c) => c.json(setPaused(true)))
    .post('/resume', (c) => c.json(setPaused(false)))
    .post('/stop', async (c) => {
      await crew().stop();
      return c.json({ stopped: true });
    })
    .get('/bots/:name/view', (c) => {
      const name = c.req.param('name');
      if (
        !crew()
          .events()
          .some((event) => event.type === 'bot-joined' && event.actor === name)
      ) {
        throw new HTTPException(404, { message: `No bot named ${name} has joined.` });
      }
      return eventStream(c, crew().view(name));
    })
    .get('/runs', async (c) => c.json(await backend.runs()))
    .get('/runs/:id/journal', (c) => {
      const file = backend.journal(c.req.param('id'));
      if (!file) throw noSuchRun(c.req.param('id'));
      const lines = Readable.toWeb(createReadStream(file, { highWaterMark: 1 << 20 }));
      return c.body(lines, 200, { 'content-type': 'application/jsonl' });
    })
    .get('/runs/:id/events', (c) => c.json(since(eventsOf(c.req.param('id')), afterOf(c))))
    .get('/runs/:id/conduct', (c) => c.json(backend.findings(eventsOf(c.req.param('id')))))
    .get('/runs/:id/report', async (c) => {
      const id = c.req.param('id');
      const events = eventsOf(id);
      c.header('content-disposition', `attachment; filename="minecrew-${encodeURIComponent(id)}.html"`);
      return c.html(await reportPage(id, events, backend.findings(events)));
    })
    .get('/runs/:id/stream', (c) => {
      const [live, after] = [crew(), afterOf(c)];
      if (c.req.param('id') !== live.run) throw new HTTPException(409, { message: 'That run is not live.' });
      return eventStream(c, (send) => follow(live, after, send));
    });
}

function noSuchRun(run: string): HTTPException {
  return new HTTPException(404, { message: `There is no run ${run}.` });
}

async function statusOf(crew: LiveCrew | undefined): Promise<Status> {
  if (!crew) return { live: null, stats: null, problem: null };
  const late = new Promise<null>((resolve) => setTimeout(resolve, STATS_MS, null).unref());
  const stats = await Promise.race([crew.stats().catch(() => null), late]);
  return { live: crew.run, stats, problem: crew.trouble(stats?.connected ?? false) ?? null };
}

function afterOf(c: Context): number {
  const after = c.req.query('after') ?? '0';
  if (!/^\d+$/.test(after)) throw new InputError(`"after" must be a sequence number, not "${after}".`);
  return Number(after);
}

function since(events: readonly JournalEvent[], seq: number): JournalEvent[] {
  return events.slice(events.findLastIndex((event) => event.seq <= seq) + 1);
}

function follow(crew: LiveCrew, after: number, send: (events: JournalEvent[]) => void): () => void {
  let sent = after;
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    timer = undefined;
    const fresh = since(crew.events(), sent);
    sent = fresh.at(-1)?.seq ?? sent;
    send(fresh);
  };
  const unsubscribe = crew.subscribe(() => (timer ??= setTimeout(flush, BATCH_MS)));
  flush();
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
