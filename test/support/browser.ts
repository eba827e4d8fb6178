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

const SHADES = {
  /** Grass or leaves. */
  green: 'green > red * 1.1 && green > blue * 1.3',
  sky: 'blue > 200 && blue > red * 1.2',
  /** A blueprint's block that is not yet placed, against anything but the sky. */
  ghost: 'blue > red * 1.15 && blue > green && blue < 200',
  stone: 'red > 60 && Math.abs(red - blue) < 8 && Math.abs(red - green) < 8',
};

/** The share of the pixels in the 3D view that have a shade. */
export async function shareOf(page: Page, shade: keyof typeof SHADES): Promise<number> {
  const screenshot = await page.locator('canvas').screenshot();
  // As text, because this runs in the browser and the tests are typed for Node.
  return page.evaluate(`(async () => {
    const bytes = Uint8Array.from(atob('${screenshot.toString('base64')}'), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      count += ${SHADES[shade]};
    }
    return count / (data.length / 4);
  })()`);
}
