import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';

/** The Chromium on the PATH, if there is one. */
export const chromiumPath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)))
  .find((file) => existsSync(file));

/** With WebGL in software, so that no graphics card is needed. */
export function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error('There is no Chromium on the PATH.');
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
  });
}

/** The share of a screenshot's pixels that are as green as grass or leaves. */
export async function greenShare(page: Page, screenshot: Buffer): Promise<number> {
  // As text, because this runs in the browser and the tests are typed for Node.
  return page.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob('${screenshot.toString('base64')}'), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    let green = 0;
    for (let at = 0; at < data.length; at += 4) green += data[at + 1] > data[at] * 1.1 && data[at + 1] > data[at + 2] * 1.3;
    return green / (data.length / 4);
  })()`);
}
