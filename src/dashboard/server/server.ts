import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { InputError, ServiceError } from '../../domain/errors.js';
import { access, tokenFor } from './access.js';
import { apiRoutes } from './api-routes.js';
import type { Backend } from './backend.js';
import { blockModels } from './block-models.js';
import { itemIcon } from './item-icon.js';
import { pageFolder } from './page-files.js';
import { TOKEN_PAGE_STYLE } from './token-page.js';
import { viewerFile } from './viewer-files.js';

export interface Address {
  /** 0 takes a free one. */
  readonly port: number;
  /** 127.0.0.1 by default. */
  readonly host?: string | undefined;
  /** Made up when it is missing and `host` is not a loopback address. */
  readonly token?: string | undefined;
}

export interface Dashboard {
  /** With the token, if there is one. */
  readonly url: string;
  close(): Promise<void>;
}

const LASTING = { 'cache-control': 'private, max-age=86400' };

export async function serveDashboard(backend: Backend, address: Address): Promise<Dashboard> {
  const host = address.host || '127.0.0.1';
  const token = tokenFor(host, address.token);
  // Left to itself, the adapter replaces the process's global Request and Response.
  const listener = getRequestListener(application(backend, token).fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));
  await once(server.listen(address.port, host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new ServiceError(
      cause.code === 'EADDRINUSE'
        ? `Port ${address.port} is in use, so the dashboard cannot start: choose another with --dashboard-port.`
        : `The dashboard cannot listen on port ${address.port} of ${host} (${cause.code}).`,
      { cause },
    );
  });
  const bound = server.address();
  const port = typeof bound === 'object' && bound ? bound.port : address.port;
  const shown = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${shown}:${port}/${token ? `?token=${encodeURIComponent(token)}` : ''}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function application(backend: Backend, token: string | undefined): Hono {
  const app = new Hono();
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      contentSecurityPolicy: {
        defaultSrc: ["'self'"],
        styleSrc: ["'self'", TOKEN_PAGE_STYLE],
        imgSrc: ["'self'", 'data:'],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    }),
    access(token),
  );
  app.route('/api', apiRoutes(backend));
  for (const [path, respond] of Object.entries(backend.routes ?? {})) app.get(path, respond);
  app.get('/icons/:item', (c) =>
    c.body(itemIcon(c.req.param('item')), 200, { 'content-type': 'image/svg+xml', ...LASTING }),
  );
  app.get('/models', async (c) => c.json(await blockModels(c.req.queries('block') ?? [])));
  app.get('/textures/*', serveStatic({ root: viewerFile() }));
  // The built files keep their names from one version to the next.
  app.get('/*', async (c, next) => {
    c.header('cache-control', 'no-cache');
    await next();
  });
  app.get('/*', serveStatic({ root: pageFolder() }));
  app.notFound((c) => c.json({ error: `Nothing answers ${c.req.method} ${c.req.path}.` }, 404));
  app.onError((error, c) => c.json({ error: error.message }, statusOf(error)));
  return app;
}

function statusOf(error: Error): HTTPException['status'] {
  if (error instanceof HTTPException) return error.status;
  if (error instanceof InputError) return 400;
  return error instanceof ServiceError ? 503 : 500;
}
