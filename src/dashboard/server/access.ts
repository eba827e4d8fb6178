import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { tokenPage } from './token-page.js';

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i;

/** The token that a dashboard on `host` demands. Beyond this machine it needs one, chosen or made up. */
export function tokenFor(host: string, chosen: string | undefined): string | undefined {
  return chosen || (LOOPBACK.test(host) ? undefined : randomBytes(18).toString('base64url'));
}

/**
 * Stands before every route, streams included. Without a token only this machine's own names are answered,
 * which defeats DNS rebinding. With or without one, no other site's page may make a request.
 */
export function access(token: string | undefined): MiddlewareHandler {
  return async (c, next) => {
    const url = new URL(c.req.url);
    if (token === undefined && !LOOPBACK.test(url.hostname)) {
      return c.json(
        { error: `Without a token the dashboard answers as localhost, not as ${url.hostname}.` },
        403,
      );
    }
    if (fromAnotherSite(c, url)) return c.json({ error: 'Requests from other sites are refused.' }, 403);
    if (token === undefined) return next();

    // Browsers share cookies between the ports of a host, and two crews may run on one.
    const cookie = `minecrew-${url.port}`;
    const inLink = c.req.query('token');
    // A proxy may add an Authorization header of its own, so any one of the three will do.
    const given = [inLink, c.req.header('authorization')?.replace(/^Bearer /i, ''), getCookie(c, cookie)];
    const right = given.map((one) => one !== undefined && timingSafeEqual(digest(one), digest(token)));
    if (!right.includes(true)) {
      if (c.req.header('accept')?.includes('text/html')) return tokenPage(c, inLink !== undefined);
      return c.json({ error: 'This dashboard needs its token: open the link that Minecrew printed.' }, 401);
    }
    if (inLink === undefined || url.pathname !== '/') return next();
    // With no path, the browser keeps the cookie to the prefix that a proxy serves the page under.
    setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Lax', path: '' });
    return c.redirect('./');
  };
}

function fromAnotherSite(c: Context, url: URL): boolean {
  const site = c.req.header('sec-fetch-site');
  // The browser's own word holds even where a proxy has rewritten Host.
  if (site === 'same-origin') return false;
  const origin = c.req.header('origin');
  if (origin !== undefined) return !URL.canParse(origin) || new URL(origin).host !== url.host;
  // Images and scripts are fetched without an Origin. A link to the page itself is welcome from anywhere.
  return url.pathname !== '/' && (site === 'cross-site' || site === 'same-site');
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
