// Usage: redis-keeper.js FOLDER PROGRAM ARGS...
// Keeps a private Redis running for as long as standard input is open. The system closes that pipe however
// Minecrew ends, even by `kill -9`, so no Redis is ever left behind.
import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';

const RESTART_DELAY_MS = 200;
const [folder, program, ...args] = process.argv.slice(2);

let redis;
let hasServed = false;
let isEnding = false;

function start() {
  let log = '';
  redis = spawn(program, args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
  const hear = (text) => {
    log = (log + text).slice(-2000);
    if (hasServed || !/ready to accept connections/i.test(log)) return;
    hasServed = true;
    console.log('ready');
  };
  redis.stdout.on('data', hear);
  redis.stderr.on('data', hear);
  redis.on('error', (error) => hear(error.message));
  redis.on('close', () => {
    redis = undefined;
    if (!hasServed) console.log(log.trim().split('\n').at(-1));
    if (hasServed && !isEnding) setTimeout(start, RESTART_DELAY_MS);
    else end();
  });
}

function end() {
  isEnding = true;
  // It saves nothing, so there is nothing for a gentler signal to protect.
  if (redis) return void redis.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true });
  process.exit();
}

process.stdin.on('close', end).resume();
process.stdout.on('error', end);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, end);
start();
