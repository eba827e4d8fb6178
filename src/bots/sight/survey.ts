import type { Sighting } from '../../domain/bot-state.js';
import { distance } from '../../domain/position.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { type Field, isShunned } from '../field-context.js';
import { cellOf } from '../terrain/cell.js';
import { BlockSearch, findBlocks } from './blocks.js';
import { entitiesInSight, isOwnedEntity, stackOf } from './entities.js';

const FIXTURES = ['crafting_table', 'furnace', 'smoker', 'blast_furnace', 'chest', 'barrel', 'bookshelf'];
/** Blocks are counted until there are this many. */
const PLENTY = 64;

const notable = new WeakMap<RuleBook, ReadonlySet<string>>();

function notableNames(rules: RuleBook): ReadonlySet<string> {
  const names =
    notable.get(rules) ??
    new Set([...FIXTURES, ...rules.items.flatMap((item) => rules.sources(item).map(({ from }) => from))]);
  notable.set(rules, names);
  return names;
}

function blockSightings(field: Field): Sighting[] {
  const wanted = notableNames(field.rules);
  const search = new BlockSearch(field, null);
  return [...search.names()]
    .filter((name) => wanted.has(name))
    .flatMap((name) => {
      const { free, owned, ownedCount, count } = search.find([name], 1, { enough: PLENTY });
      const groups = [
        { best: free[0], count: Math.max(1, count - ownedCount), owned: false },
        { best: owned, count: ownedCount, owned: true },
      ];
      return groups.flatMap(({ best, ...group }): Sighting[] =>
        best ? [{ kind: 'block', name, position: best.position, buried: best.buried, ...group }] : [],
      );
    });
}

function entitySightings(field: Field): Sighting[] {
  const { bot, terrain, memory } = field;
  const here = bot.entity.position;
  const groups = new Map<string, Sighting>();
  for (const { id, kind, name, position } of entitiesInSight(field)) {
    const entity = bot.entities[id];
    if (!entity || (kind !== 'player' && isShunned(field, memory.shunnedEntities, id))) continue;
    const owned = isOwnedEntity(field, id);
    const key = `${kind} ${name} ${owned}`;
    const known = groups.get(key);
    const count = (known?.count ?? 0) + (stackOf(entity)?.count ?? 1);
    const buried = Math.min(terrain.depth(cellOf(position)), Math.floor(distance(here, position)));
    const nearer =
      !known || distance(here, position) + 4 * buried < distance(here, known.position) + 4 * known.buried;
    groups.set(key, nearer ? { kind, name, position, buried, owned, count } : { ...known, count });
  }
  return [...groups.values()];
}

/** The cheapest to reach of everything that a plan can use, once for somebody's and once for nobody's. */
export function survey(field: Field): Sighting[] {
  return [...blockSightings(field), ...entitySightings(field)];
}

export function sees(field: Field, names: readonly string[]): boolean {
  const usable = (id: number): boolean =>
    !isShunned(field, field.memory.shunnedEntities, id) && !isOwnedEntity(field, id);
  const entity = entitiesInSight(field).some(
    ({ id, kind, name }) => names.includes(name) && (kind === 'player' || usable(id)),
  );
  return entity || findBlocks(field, names, 1).length > 0;
}
