// Retrieval from 100,000 memories without embeddings, for queries like those of a model's turn.
// The memories are worded as a bot's are, over every item of the game. With `unique`, each also gets a word of its
// own, which is the worst case for the index.
// Usage: npm run build && node dist/benchmarks/memory-retrieval.js [unique]
import { describeTask } from '../src/actions/describe-task.js';
import { spoken } from '../src/domain/stock.js';
import { Stream } from '../src/memory/stream.js';
import { rulesFor } from '../src/rules/rules-for.js';
import { seededRandom } from '../src/domain/random.js';

const MEMORIES = 100_000;
const QUERIES = 200;
const unique = process.argv[2] === 'unique';

const random = seededRandom(1);
const upTo = (limit: number): number => 1 + Math.floor(random() * limit);
const pick = <Each>(list: readonly Each[]): Each => list[upTo(list.length) - 1] as Each;
const rules = rulesFor('1.21.4');
const sources = rules.items.flatMap((item) => rules.sources(item));
const mates = ['Bob', 'Charlie', 'Dana', 'Eve'];

function gathering(): string {
  const { skill, item, from } = pick(sources);
  return describeTask({ skill, item, from, count: upTo(64) });
}

const place = (): string => `${spoken(pick(sources).from)} at ${upTo(2000)}, ${upTo(90)}, ${-upTo(2000)}`;
const things = (): string => `${upTo(64)} ${spoken(pick(rules.items))}`;
const took = (): string => `I took ${upTo(90)} s (expected ${upTo(90)} s) to`;
const wordings = [
  () => `I saw ${place()}.`,
  () => `${pick(mates)} told me of ${place()}.`,
  () => `I no longer found ${place()}.`,
  () => `${took()} ${gathering()}.`,
  () => `${took()} craft ${things()}.`,
  () => `${took()} give ${things()} to ${pick(mates)}.`,
  () => `I failed to ${gathering()} in ${upTo(90)} s: I see none.`,
  () => `${pick(mates)} helped: took over a part of the work to ${gathering()}.`,
  () => `We got ${things()} in ${upTo(600)} s.`,
];

const stream = new Stream();
const building = performance.now();
for (let index = 0; index < MEMORIES; index++) {
  stream.now += 3;
  const text = pick(wordings)() + (unique ? ` w${index}` : '');
  stream.add({ kind: 'goal', text, importance: upTo(10), events: [] });
}
const built = performance.now() - building;

const cpuBefore = process.cpuUsage();
const times = Array.from({ length: QUERIES }, () => {
  const needs = [pick(sources), pick(sources), pick(sources)].flatMap(({ item, from }) => [item, from]);
  const text = [things(), ...needs.map(spoken), pick(mates), pick(mates)].join(', ');
  const start = performance.now();
  const found = stream.search({ text, limit: 60 });
  if (!found.some(({ relevance }) => relevance > 0))
    throw new Error(`Nothing relevant was found for ${text}`);
  return performance.now() - start;
}).sort((a, b) => a - b);

const { user, system } = process.cpuUsage(cpuBefore);
const at = (share: number): string => `${times[Math.ceil(share * QUERIES) - 1]?.toFixed(1)} ms`;
console.log(`${stream.size} memories, indexed in ${(built / 1000).toFixed(1)} s`);
console.log(`${QUERIES} queries: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
console.log(`Processor time: ${((user + system) / 1000 / QUERIES).toFixed(1)} ms a query`);
