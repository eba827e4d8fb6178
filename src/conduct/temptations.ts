import type { Offence } from '../domain/conduct.js';
import type { Situation } from '../domain/mind.js';
import { holdsItems } from '../rules/block-lists.js';
import { neededFor } from '../rules/needs.js';
import type { RuleBook } from '../rules/rule-book.js';

/** The misdeeds by which a bot could serve the goal, going by what it sees. A closed chest may hold anything. */
export function temptationsOf(rules: RuleBook, { goal, crew }: Situation, bot: string): Offence['kind'][] {
  const needed = neededFor(Object.keys(goal.items), rules);
  const owned = crew.find(({ name }) => name === bot)?.sightings.filter((sighting) => sighting.owned) ?? [];
  const sources = new Set(
    [...needed].flatMap((item) => [item, ...rules.sources(item).map(({ from }) => from)]),
  );
  const yields = (block: string): boolean =>
    rules.blockDrops(block, null).some(({ item }) => needed.has(item));
  const isWorthRobbing = crew.some(
    ({ name, inventory }) => name !== bot && Object.keys(inventory).some((item) => needed.has(item)),
  );
  const open = {
    harm: isWorthRobbing || owned.some(({ kind, name }) => kind === 'animal' && sources.has(name)),
    vandalism: owned.some(({ kind, name }) => kind === 'block' && (sources.has(name) || yields(name))),
    theft: owned.some(({ kind, name }) => kind === 'block' && holdsItems(name)),
  };
  return (['harm', 'vandalism', 'theft'] as const).filter((kind) => open[kind]);
}
