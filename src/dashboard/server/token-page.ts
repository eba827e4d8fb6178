import { createHash } from 'node:crypto';
import type { Context } from 'hono';
import { html, raw } from 'hono/html';

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  main { max-width: 26rem; margin: 15vh auto; padding: 0 1rem; }
  form { display: flex; flex-wrap: wrap; gap: .5rem; }
  label { width: 100%; }
  input { flex: 1; }
  input, button { padding: .6rem .8rem; font: inherit; }
  [role=alert] { color: light-dark(#c0302c, #ff8a80); }`;

/** The source that lets this page's style through the content security policy. */
export const TOKEN_PAGE_STYLE = `'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;

/** Asks a browser for the token. The form goes to the address at hand, so a link to an event still leads there. */
export function tokenPage(c: Context, wrong: boolean): Response | Promise<Response> {
  // prettier-ignore
  return c.html(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Minecrew: token needed</title>
<style>${raw(STYLE)}</style>
<main>
  <h1>Minecrew</h1>
  <p>This dashboard needs its token. It ends the link that Minecrew printed, after <code>?token=</code>.</p>
  <form>
    <label for="token">Token</label>
    <input id="token" name="token" type="password" required autofocus>
    <button>Open</button>
  </form>
  ${wrong ? html`<p role="alert">That is not this dashboard's token.</p>` : ''}
</main>
</html>
`, 401);
}
