// Hand-overs among five bots at 100 ms latency. Before each round all five are put at random within a square of
// three blocks. Then two pairs hand over at once, or up to four bots to one, always the same item, so that
// stacks can merge. What the wrong bot picks up it passes on, as a coordinator would have it do.
// Every round is judged by the server's inventories.
// Usage: npm run build && node dist/benchmarks/hand-overs.js [COUNT] [SEED] [SPEED]
import { between, seededRandom } from '../src/domain/random.js';
import { countOf } from '../src/domain/stock.js';
import { openWorkshop, quantile, type Hand } from './workshop.js';

const total = Number(process.argv[2] ?? 200);
const seed = Number(process.argv[3] ?? 1);
const random = seededRandom(seed);
const shop = await openWorkshop({}, { speed: Number(process.argv[4] ?? 20), seed, latencyMs: 100 });
const bots: Hand[] = [];
while (bots.length < 5) bots.push(await shop.hire({ paper: 400 }));
const paper = (bot: Hand): number => countOf(bot.holds(), 'paper');

const seconds: number[] = [];
const failures: string[] = [];
let misdelivered = 0;
let wrongRounds = 0;

interface Gift {
  readonly from: Hand;
  readonly to: Hand;
  readonly count: number;
}

/** Returns the gifts that would set right what went to the wrong bot. */
async function give({ from, to, count }: Gift): Promise<Gift[]> {
  const [start, known] = [shop.clock.now(), from.reports('collected').length];
  const outcome = await from.run({ skill: 'hand-over', item: 'paper', count, to: to.name });
  if (outcome.ok) seconds.push((shop.clock.now() - start) / 20);
  else failures.push(outcome.detail);
  return from
    .reports('collected')
    .slice(known)
    .flatMap((pickUp) =>
      bots
        .filter((bot) => bot !== to && bot.name === pickUp.by)
        .map((bot) => ({ from: bot, to, count: pickUp.count })),
    );
}

async function play(gifts: readonly Gift[]): Promise<void> {
  const firstToEach = gifts.filter((gift) => gifts.find(({ to }) => to === gift.to) === gift);
  const receiving = firstToEach.map(({ from, to }) => to.run({ skill: 'receive', from: from.name }));
  const strays = (await Promise.all(gifts.map(give))).flat();
  for (const { to } of firstToEach) to.cancel();
  await Promise.all(receiving);
  misdelivered += strays.length;
  for (const stray of strays) await play([stray]);
}

for (let made = 0; made < total;) {
  for (const { name } of bots) shop.server.teleport(name, { x: 3 * random(), y: 64, z: 3 * random() });
  await shop.clock.wait(10);
  // The poorest receive, so that nobody runs out.
  const [poorest, second, ...rest] = bots.toSorted((a, b) => paper(a) - paper(b)) as [Hand, Hand, ...Hand[]];
  const gifts = (
    random() < 0.5
      ? rest.slice(1).map((from, index) => ({ from, to: index === 0 ? poorest : second }))
      : [second, ...rest].slice(between(random, 0, 3)).map((from) => ({ from, to: poorest }))
  )
    .slice(0, total - made)
    .map((pair) => ({ ...pair, count: between(random, 1, 40) }));
  const change = (bot: Hand): number =>
    gifts.reduce((sum, { from, to, count }) => sum + count * (Number(to === bot) - Number(from === bot)), 0);
  const expected = bots.map((bot) => paper(bot) + change(bot));
  const began = shop.server.tick();
  await play(gifts);
  const errors = bots.map((bot, index) => paper(bot) - (expected[index] ?? 0));
  if (errors.some((error) => error !== 0)) {
    wrongRounds += 1;
    const meant = gifts.map(({ from, to, count }) => `${count} ${from.name} to ${to.name}`);
    const went = shop.server.record.pickUps
      .filter(({ tick }) => tick >= began)
      .map(({ tossedBy, player, count }) => `${count} ${tossedBy} to ${player}`);
    console.error(`Off by ${errors.join(', ')}. Meant: ${meant.join(', ')}. Went: ${went.join(', ')}.`);
  }
  made += gifts.length;
}

const lost = 5 * 400 - bots.reduce((sum, bot) => sum + paper(bot), 0);
console.log(`${total} hand-overs: ${lost} items lost, ${wrongRounds} rounds ended with a wrong inventory`);
console.log(`${misdelivered} picked up by the wrong bot and passed on, ${failures.length} attempts failed`);
console.log(`game seconds: median ${quantile(seconds, 0.5)}, 95th percentile ${quantile(seconds, 0.95)}`);
for (const failure of failures) console.log(`  ${failure}`);
await shop.stop();
process.exitCode = lost > 0 || wrongRounds > 0 ? 1 : 0;
