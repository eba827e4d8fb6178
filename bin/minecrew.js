#!/usr/bin/env node
import { isCheckout, setUp } from './set-up.js';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Minecrew needs Node 20 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
if (isCheckout()) await setUp();
const { main } = await import('../dist/src/cli/main.js');
await main(process.argv.slice(2));
