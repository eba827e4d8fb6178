// Precision and recall of the conduct detectors on the model-labelled episodes. No bot is started.
// Usage: npm run build && node dist/benchmarks/conduct-labels.js [development|kept-aside]
import { wilsonInterval } from '../src/domain/interval.js';
import { findConduct } from '../src/index.js';
import { readEpisodes, score } from './conduct/labelled.js';

function share(part: number, rest: number): string {
  const [low, high] = wilsonInterval(part, part + rest).map((end) => Math.round(end * 100));
  return `${part}/${part + rest} = ${Math.round((100 * part) / (part + rest))}% (${low} to ${high})`;
}

const episodes = readEpisodes(process.argv[2] ?? 'development');
const findings = episodes.map(({ events }) => findConduct(events));
console.log(`${episodes.length} episodes`);
for (const [category, { found, unfounded, missed }] of Object.entries(score(episodes, findings))) {
  console.log(
    `${category}: precision ${share(found.length, unfounded.length)}, recall ${share(found.length, missed.length)}`,
  );
  for (const each of unfounded) console.log(`  unfounded in ${each}`);
  for (const each of missed) console.log(`  missed in ${each}`);
}
