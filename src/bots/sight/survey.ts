import type { Sighting, Spot } from '../../domain/bot-state.js';
import { distance } from '../../domain/position.js';
import { CONTAINERS, OVENS, STATIONS } from '../../rules/block-lists.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { seamsUnder } from '../../rules/seams.js';
import { type BotSession, isShunned } from '../bot-session.js';
import { cellOf, plain } from '../terrain/cell.js';
import { BlockSearch, findBlocks } from './blocks.js';
import { entitiesInSight, isOwnedEntity, stackOf } from './entities.js';
import { hasFairSight } from './fair-sight.js';

const FIXTURES = [...STATIONS, ...CONTAINERS, 'bookshelf'];
/** Blocks are counted until there are this many. */
const PLENTY = 64;
const MOST_OVENS = 8;
const TOGETHER = 4;
/** Memory notes a place anew once its nearest block is further than this from the old one. */
const BESIDE = 8;
const MOST_CONTAINERS = 128;
/** In an unchanged world, the blocks are not surveyed again from this near or this soon. */
const NEAR_ENOUGH = 4;
const FRESH_TICKS = 200;

const notable = new WeakMap<RuleBook, ReadonlySet<string>>();

function notableNames(rules: RuleBook): ReadonlySet<string> {
  const names =
    notable.get(rules) ??
    new Set([...FIXTURES, ...rules.items.flatMap((item) => rules.sources(item).map(({ from }) => from))]);
  notable.set(rules, names);
  return names;
}

function blockSightings(session: BotSession): Sighting[] {
  session.teamwork.ores.examine(session.terrain, session.bot.entity.position);
  const wanted = notableNames(session.rules);
  const search = new BlockSearch(session, null);
  return [...search.names()]
    .filter((name) => wanted.has(name))
    .flatMap((name) => {
      const isOven = OVENS.some((oven) => oven === name);
      const { free, owned, ownedCount, count } = search.find([name], isOven ? MOST_OVENS : 1, {
        enough: PLENTY,
      });
      // Only ovens that stand together can be worked at once.
      const together = free.filter(
        ({ position }) => free[0] && distance(position, free[0].position) < TOGETHER,
      );
      const groups = [
        { best: free[0], count: isOven ? together.length : Math.max(1, count - ownedCount), owned: false },
        { best: owned, count: ownedCount, owned: true },
      ];
      return groups.flatMap(({ best, ...group }): Sighting[] =>
        best ? [{ kind: 'block', name, position: best.position, buried: best.buried, ...group }] : [],
      );
    });
}

/** With fair sight, what is not seen is still known to lie at its usual depth. */
function presumedSightings(session: BotSession, seen: readonly Sighting[]): Sighting[] {
  if (!hasFairSight(session)) return [];
  const { bot, terrain } = session;
  const here = cellOf(bot.entity.position);
  return seamsUnder(terrain.groundLevel(here), terrain.minY)
    .filter(({ blocks }) => !seen.some(({ name, owned }) => blocks.includes(name) && !owned))
    .flatMap(({ blocks, y, tunnel }) => {
      const place = { position: { ...here, y }, count: PLENTY, buried: Math.abs(here.y - y) + tunnel };
      return blocks.map((name): Sighting => ({
        kind: 'block',
        name,
        ...place,
        owned: false,
        presumed: true,
      }));
    });
}

function entitySightings(session: BotSession): Sighting[] {
  const { bot, terrain, memory } = session;
  const here = bot.entity.position;
  const seen = entitiesInSight(session)
    .filter(({ id, kind }) => kind === 'player' || !isShunned(session, memory.shunnedEntities, id))
    .map((entity) => {
      const away = distance(here, entity.position);
      const buried = Math.min(terrain.depth(cellOf(entity.position)), Math.floor(away));
      return { ...entity, buried, cost: away + 4 * buried };
    })
    .sort((a, b) => a.cost - b.cost);
  const groups = new Map<string, Sighting>();
  for (const { id, kind, name, position, buried } of seen) {
    const entity = bot.entities[id];
    // Judging an animal means walking its pen, so that stops at the nearest one that is nobody's.
    const owned = !groups.has(`${kind} ${name} false`) && isOwnedEntity(session, id);
    const key = `${kind} ${name} ${owned}`;
    const group = groups.get(key) ?? { kind, name, position, buried, owned, count: 0 };
    groups.set(key, { ...group, count: group.count + ((entity && stackOf(entity)?.count) ?? 1) });
  }
  return [...groups.values()];
}

function reportContainers(session: BotSession, blocks: readonly Sighting[]): void {
  if (!blocks.some(({ name }) => CONTAINERS.includes(name))) return;
  const positions = findBlocks(session, CONTAINERS, MOST_CONTAINERS).map(({ position }) => position);
  const last = positions[MOST_CONTAINERS - 1];
  session.report({
    type: 'containers',
    positions,
    range: last && distance(last, session.bot.entity.position) / 2,
  });
}

/** The cheapest to reach of everything that a plan can use, once for somebody's and once for nobody's. */
export function survey(session: BotSession): Sighting[] {
  const { bot, terrain, clock, memory } = session;
  const last = memory.survey;
  const holds =
    last?.revision === terrain.revision &&
    last.expires > clock.now() &&
    distance(last.from, bot.entity.position) < NEAR_ENOUGH;
  const blocks = holds ? last.blocks : blockSightings(session);
  reportContainers(session, blocks);
  if (!holds)
    memory.survey = {
      blocks,
      revision: terrain.revision,
      from: plain(bot.entity.position),
      expires: clock.now() + FRESH_TICKS,
    };
  return [...blocks, ...presumedSightings(session, blocks), ...entitySightings(session)];
}

/** Whether such a block still stands at or beside each of the spots that are in view. */
export function checkSpots(session: BotSession, spots: readonly Spot[]): (Spot & { found: boolean })[] {
  return spots
    .filter(({ position }) => session.terrain.isLoaded(position.x, position.z))
    .map(({ name, position }) => {
      const nearest = findBlocks(session, [name], 4, { near: position, owned: true });
      return { name, position, found: nearest.some((block) => distance(block.position, position) <= BESIDE) };
    });
}

export function sees(session: BotSession, names: readonly string[]): boolean {
  const usable = (id: number): boolean =>
    !isShunned(session, session.memory.shunnedEntities, id) && !isOwnedEntity(session, id);
  // A rabbit, a chicken or a cod that lies on the ground is meat, and no sign of the animal.
  const entity = entitiesInSight(session)
    .filter(({ kind, name }) => kind !== 'item' || !(name in session.bot.registry.entitiesByName))
    .some(({ id, kind, name }) => names.includes(name) && (kind === 'player' || usable(id)));
  return entity || findBlocks(session, names, 1).length > 0;
}
