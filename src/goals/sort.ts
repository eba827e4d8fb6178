import { cellsOf } from '../domain/box.js';
import { distance, type Position } from '../domain/position.js';
import { pool, shortfall, type Stock } from '../domain/stock.js';
import { CONTAINERS } from '../rules/block-lists.js';
import type { ObjectiveKind } from './objective.js';
import { boxOf, describeSite, goAndSee, SITE_LIMITS, siteSchema, type Site } from './site.js';
import { after, readSite } from './words.js';

const MAX_CHESTS = 64;
const MAX_TRIES = 3;

/** One bot sorts, since two would carry each other's stacks about. */
export const sort: ObjectiveKind<Site> = {
  kind: 'sort',
  schema: siteSchema,
  describe: (site) => `sort the chests ${describeSite(site)}`,

  read(words, context) {
    const rest = after('sort', words);
    return rest === null
      ? null
      : readSite(rest, context, { ...SITE_LIMITS, usage: 'sort at 12 64 -3 radius 8' });
  },

  start(site, { world: { blocks, containers } }) {
    const box = boxOf(site);
    let chests: Position[] | undefined;
    let delivered: Stock = {};
    let sorted = false;
    const known = (): { position: Position; contents?: Stock; setAside: Stock }[] =>
      (chests ?? []).flatMap((at) => containers.at(at) ?? []);
    const isChest = (cell: Position): boolean => {
      const { name = '', properties } = blocks.at(cell) ?? {};
      // A double chest counts once.
      return CONTAINERS.includes(name) && properties?.type !== 'right';
    };
    return {
      watches: [box],
      permits: [{ box, open: true }],
      follow(entry) {
        sorted ||= entry.type === 'task-ended' && entry.task.skill === 'sort' && entry.outcome.ok;
      },
      assess(team) {
        if (!chests) {
          if (!blocks.knows(box)) return goAndSee(site, team);
          chests = [...cellsOf(box)]
            .filter(isChest)
            .sort((a, b) => distance(a, site.at) - distance(b, site.at));
          delivered = pool(known().map(({ setAside }) => setAside));
        }
        const last = team.setbacks.at(-1);
        const busy = team.crew.some(({ tasks }) => tasks.length > 0);
        // Whoever was cut off may still be carrying something.
        const bot =
          last && last.failure.reason !== 'no-room' && !team.isGone(last.bot) ? last.bot : undefined;
        return {
          met: sorted,
          missing: `${chests.length} chests to sort`,
          work: busy ? [] : [{ bot, tasks: [{ skill: 'sort', chests }] }],
          failure:
            refusal(chests.length, site) ??
            (team.setbacks.length >= MAX_TRIES
              ? `We could not sort the chests: ${last?.failure.detail}.`
              : undefined),
        };
      },
      conclude({ status }) {
        // What was delivered is still the player's, in whichever chest it now lies.
        let unmarked = shortfall(delivered, pool(known().map(({ setAside }) => setAside)));
        for (const { position, contents = {}, setAside } of known()) {
          const rest = shortfall(unmarked, shortfall(contents, setAside));
          containers.setAside(position, shortfall(unmarked, rest));
          unmarked = rest;
        }
        return status === 'met'
          ? {
              text: `Done: ${chests?.length === 1 ? 'the chest is' : `${chests?.length} chests are`} sorted.`,
            }
          : {};
      },
    };
  },
};

function refusal(chests: number, site: Site): string | undefined {
  if (chests === 0) return `There is no chest or barrel ${describeSite(site)}.`;
  if (chests <= MAX_CHESTS) return undefined;
  return `There are ${chests} chests ${describeSite(site)}, and we sort at most ${MAX_CHESTS} at a time. Give a smaller radius.`;
}
