import { writeFileSync } from 'node:fs';
import path from 'node:path';
import getPort from 'get-port';
import { describe, expect, test } from 'vitest';
import which from 'which';
import { startProgram } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, recorded, scriptedCrew, served, textOf, useBrowser } from './visitor.js';

const nginx = which.sync('nginx', { nothrow: true, path: `${process.env.PATH}${path.delimiter}/usr/sbin` });
if (!nginx) console.warn("Skipping the dashboard's proxy test: nginx is not installed.");

/** As plain as can be: it asks for a password, rewrites Host and buffers. */
async function proxyTo(upstream: string): Promise<string> {
  const [folder, port] = [scratchFolder(), await getPort({ host: '127.0.0.1' })];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(path.join(folder, 'users'), 'owner:{PLAIN}secret\n');
  writeFileSync(
    path.join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off; ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port};
        location /games/crew/ { auth_basic "Games"; auth_basic_user_file users; proxy_pass ${upstream}/; }
      }
    }`,
  );
  startProgram(nginx!, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const url = `http://127.0.0.1:${port}/games/crew/`;
  await expect.poll(async () => (await fetch(url)).status).toBe(401);
  return url;
}

describe.skipIf(noBrowser || !nginx)('behind nginx, under a path prefix and a password', () => {
  const visit = useBrowser();

  test('the page asks for the token, follows the crew, takes a goal and says when Minecrew is gone', async () => {
    const dataDir = scratchFolder();
    const journal = recorded(dataDir, scriptedGoal('g1'));
    const submit = async (text: string) => {
      journal.record({ type: 'chat', actor: 'Visitor', text: `got ${text}`, whisper: false });
      return { id: 'g2', text, items: { paper: 2 }, destination: { kind: 'crew' as const }, timeout: 60 };
    };
    const dashboard = await served({ dataDir, token: 'sesame', crew: scriptedCrew(journal, { submit }) });
    const url = await proxyTo(new URL(dashboard.url).origin);
    const httpCredentials = { username: 'owner', password: 'secret' };
    const page = await visit(`${url}#/?view=map`, { httpCredentials });

    await page.getByLabel('Token').fill('barley');
    await page.keyboard.press('Enter');
    await page.getByText("That is not this dashboard's token.").waitFor();
    await page.getByLabel('Token').fill('sesame');
    await page.keyboard.press('Enter');
    await page.getByText('Goal met').waitFor();
    expect(page.url()).toBe(`${url}#/?view=map`);
    expect(await page.context().cookies()).toMatchObject([{ path: '/games/crew' }]);
    const icon = page.getByRole('group', { name: 'Bob' }).getByAltText('paper');
    expect(await icon.evaluate((image: any) => image.decode().then(() => image.naturalWidth))).toBe(64);

    await page.getByRole('combobox', { name: 'Goal', exact: true }).fill('2 paper');
    await page.keyboard.press('Enter');
    await expect.poll(() => textOf(page, 'Discussion')).toContain('got 2 paper');

    await dashboard.close();
    await page.getByText('Minecrew does not answer').waitFor();
  });
});
