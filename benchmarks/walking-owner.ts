// Deliveries to an owner who asks in chat and never stops walking round a square, whatever the bots say. The sides
// take turns: 5 blocks, a loop of 20, and 20 blocks. A delivery counts when the server has given the owner exactly
// what was asked for, once the goal has ended as met.
// Usage: npm run build && node dist/benchmarks/walking-owner.js [DELIVERIES] [SPEED]
import { startCrew } from '../src/app/crew.js';
import { resolveConfig } from '../src/config/config.js';
import { countOf } from '../src/domain/stock.js';
import { buildWorld } from '../src/practice/world/build-world.js';
import { scratchData } from './machine.js';
import { joinWalker, orderInChat, transcript, walkSquare } from './owner.js';
import { quantile } from './workshop.js';

const [total = 20, speed = 20] = process.argv.slice(2).map(Number);
const EACH = 3;
const config = resolveConfig({ world: 'flat', speed, bots: 3, owners: ['Steve'], data: scratchData() });
const world = buildWorld({ viewDistance: 3, inventories: { Alice: { paper: EACH * total } } });
const crew = await startCrew(config, { world });
const { practice, clock } = crew;
if (!practice || !clock) throw new Error('There is no practice server.');
const steve = await joinWalker(crew.server.port, 'Steve', clock);
const held = (): number => countOf(practice.inventoryOf('Steve'), 'paper');

const seconds: number[] = [];
for (let asked = 0; asked < total; asked++) {
  practice.teleport('Steve', { x: -10 + (asked % 7), y: 64, z: -10 + (asked % 3) });
  await clock.wait(20);
  const stop = walkSquare(steve, asked % 2 === 0 ? 5 : 20);
  const before = held();
  const { events, verdict } = await orderInChat(crew, steve, `!goal ${EACH} paper`);
  stop();
  if (verdict.status === 'met' && held() - before === EACH) seconds.push(verdict.gameSeconds);
  else console.log(transcript(events));
}
console.log(`${seconds.length} deliveries of ${total}`);
console.log(`game seconds: median ${quantile(seconds, 0.5)}, longest ${quantile(seconds, 1)}`);
await crew.close();
process.exit(seconds.length === total ? 0 : 1);
