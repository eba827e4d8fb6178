import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { html, raw } from 'hono/html';
import type { Finding } from '../../domain/conduct.js';
import type { JournalEvent } from '../../domain/event.js';
import type { ReportData } from '../api.js';
import { emblemOf } from '../emblem.js';
import { itemIcon } from './item-icon.js';
import { pageFolder } from './page-files.js';

/** The dashboard for one run as a single HTML file, which makes no requests. */
export async function reportPage(
  id: string,
  events: readonly JournalEvent[],
  findings: readonly Finding[],
): Promise<string> {
  const read = (name: string): Promise<string> => readFile(path.join(pageFolder(), name), 'utf8');
  const script = (await read('dashboard.js')).replaceAll(/<(?=\/script|!--)/gi, '\\x3c');
  const items = new Set(events.flatMap(itemsIn));
  const icons = Object.fromEntries([...items].map((item) => [item, itemIcon(item)]));
  const data: ReportData = { id, events, findings, icons };
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:`;
  // prettier-ignore
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="${policy}">
<title>Minecrew run ${id}</title>
<style>${raw(await read('dashboard.css'))}</style>
<div id="app"></div>
<script type="application/json" id="report">${raw(JSON.stringify(data).replaceAll('<', '\\u003c'))}</script>
<script type="module">${raw(script)}</script>
</html>
`;
  return page.toString();
}

function itemsIn(event: JournalEvent): string[] {
  switch (event.type) {
    case 'bot-state':
      return Object.keys(event.state.inventory);
    case 'goal-queued':
      return [emblemOf(event.spec) ?? []].flat();
    case 'build-planned':
      return Object.keys(event.bill);
    case 'assigned':
      return event.tasks.flatMap(({ task }) => task.item ?? []);
    case 'task-started':
      return event.task.item ? [event.task.item] : [];
    case 'task-ended':
      return Object.keys(event.inventory);
    case 'evaluation':
      return Object.keys(event.missing);
    case 'handed-over':
      return [event.item];
    default:
      return [];
  }
}
