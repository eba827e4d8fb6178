// Time from opening the page to terrain on the canvas: the dashboard against prismarine-viewer as it ships.
// Both watch one bot on `meadow`, over 7×7 chunks, on equal canvases, in turns, each time with an empty cache.
// Usage: npm run build && node dist/benchmarks/first-picture.js [ROUNDS]
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import mineflayer from 'mineflayer';
import { startDashboard } from '../src/app/dashboard.js';
import { viewOf } from '../src/bots/view-feed.js';
import { TickClock } from '../src/domain/clock.js';
import { createJournal } from '../src/journal/index.js';
import { startPracticeServer } from '../src/practice/practice-server.js';
import { loadWorld } from '../src/practice/world/load-world.js';
import { provideRedis } from '../src/queue/index.js';
import { serveViews } from '../src/queue/view-channel.js';
import { launchBrowser, quantile } from './browser.js';

const rounds = Number(process.argv[2] ?? 5);
const dataDir = mkdtempSync(path.join(tmpdir(), 'minecrew-'));
const redis = await provideRedis({ dataDir });
const browser = await launchBrowser();
try {
  const server = await startPracticeServer({
    world: await loadWorld('meadow', 1),
    clock: new TickClock(),
    seed: 1,
  });
  const bot = mineflayer.createBot({ host: '127.0.0.1', port: server.port, username: 'Alice' });
  await once(bot, 'spawn');
  await bot.waitForChunksToLoad();
  const [ourUrl, stockUrl] = [await serveOurs(bot), await serveStock(bot)];
  const seconds = { ours: [], stock: [] };
  for (let round = 1; round <= rounds; round++) {
    const ours = await firstPicture(ourUrl, { width: 1280, height: 760 });
    const stock = await firstPicture(stockUrl, ours.canvas);
    seconds.ours.push(ours.seconds);
    seconds.stock.push(stock.seconds);
    console.log(
      `round ${round}: dashboard ${ours.seconds.toFixed(2)} s, stock ${stock.seconds.toFixed(2)} s`,
    );
  }
  const [ours, stock] = [quantile(seconds.ours, 0.5), quantile(seconds.stock, 0.5)];
  console.log(
    `median: dashboard ${ours.toFixed(2)} s, stock ${stock.toFixed(2)} s, ratio ${(ours / stock).toFixed(2)}`,
  );
} finally {
  await browser.close();
  await redis.close();
  rmSync(dataDir, { recursive: true });
}
process.exit();

async function firstPicture(url, viewport) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watchForTerrain);
  await page.goto(url, { waitUntil: 'commit' });
  const picture = await (
    await page.waitForFunction(() => window.picture, null, { polling: 200, timeout: 300_000 })
  ).jsonValue();
  await page.close();
  return picture;
}

/** In the page: notes the first frame in which a third of the canvas's middle row is green. */
function watchForTerrain() {
  let gl;
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind.startsWith('webgl') && context) gl = context;
    return context;
  };
  const look = () => {
    const { width, height } = gl.canvas;
    const row = new Uint8Array(width * 4);
    gl.readPixels(0, height >> 1, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
    let green = 0;
    for (let at = 0; at < row.length; at += 4)
      green += row[at + 1] > row[at] * 1.1 && row[at + 1] > row[at + 2] * 1.3;
    if (green > width / 3) window.picture = { seconds: performance.now() / 1000, canvas: { width, height } };
  };
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      draw(now);
      if (gl && !window.picture) look();
    });
}

async function serveOurs(bot) {
  const address = { url: redis.url, crew: 'benchmark' };
  await serveViews(address, new Map([['Alice', viewOf(() => bot)]]));
  const journal = createJournal(dataDir, () => 0);
  const crew = [{ name: 'Alice', mind: 'planner', persona: 'diligent', model: null }];
  journal.record({ type: 'run-started', format: 1, server: 'meadow', seed: 1, crew, settings: {} });
  journal.record({ type: 'bot-joined', actor: 'Alice', version: bot.version });
  const stats = async () => ({ connected: true, workers: 1, queues: [] });
  return (
    await startDashboard({
      port: 0,
      dataDir,
      crew: { journal, redis: address, items: [], stats, trouble() {} },
    })
  ).url;
}

/** The stock page, workers and feed. Its own entry point needs native `canvas` and listens on every interface. */
async function serveStock(bot) {
  const require = createRequire(createRequire(import.meta.url).resolve('prismarine-viewer/package.json'));
  const { WorldView } = require('./viewer/lib/worldView.js');
  const app = require('express')();
  require('./lib/common.js').setupRoutes(app);
  const http = createServer(app);
  require('socket.io')(http).on('connection', (socket) => {
    const { position, yaw } = bot.entity;
    socket.emit('version', bot.version);
    void new WorldView(bot.world, 4, position, socket).init(position);
    socket.emit('position', { pos: position, yaw, addMesh: true });
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${http.address().port}/`;
}
