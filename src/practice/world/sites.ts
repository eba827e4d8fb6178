import { quoted } from '../../domain/document.js';
import type { Random } from '../../domain/random.js';
import { within, type Spot } from './river.js';
import type { Site } from './scenario.js';
import { ScenarioFault, type Terrain } from './terrain.js';

const LAYOUT_TRIES = 200;
const SPOT_TRIES = 60;
/** Blocks between the rims of two sites. */
const GAP = 4;
const DEFAULT_RADIUS = 4;

export interface PlacedSite extends Spot {
  readonly name: string;
  readonly site: Site;
  readonly radius: number;
}

/** Finds each site a dry place at its distance and bearing from the spawn, clear of the others. */
export function placeSites(
  sites: Readonly<Record<string, Site | null>>,
  terrain: Terrain,
  spawn: Spot,
  heading: number,
  random: Random,
): PlacedSite[] {
  const largestFirst = Object.entries(sites)
    .flatMap(([name, site]) => (site ? [{ name, site, radius: site.radius ?? DEFAULT_RADIUS }] : []))
    .toSorted((a, b) => b.radius - a.radius);

  function findSpot(site: Site, radius: number, placed: readonly PlacedSite[]): Spot | null {
    for (let tries = 0; tries < SPOT_TRIES; tries++) {
      const angle = heading + (within(random, site.bearing ?? [0, 360]) * Math.PI) / 180;
      const away = within(random, site.distance ?? [20, 50]);
      const x = Math.round(spawn.x + away * Math.cos(angle));
      const z = Math.round(spawn.z + away * Math.sin(angle));
      const isClear = placed.every(
        (other) => Math.hypot(x - other.x, z - other.z) >= radius + other.radius + GAP,
      );
      if (isClear && isDryDisc(terrain, x, z, radius)) return { x, z };
    }
    return null;
  }

  let homeless = '';
  for (let tries = 0; tries < LAYOUT_TRIES; tries++) {
    const placed: PlacedSite[] = [];
    for (const { name, site, radius } of largestFirst) {
      const spot = findSpot(site, radius, placed);
      homeless = name;
      if (!spot) break;
      placed.push({ name, site, radius, ...spot });
    }
    if (placed.length === largestFirst.length) return placed;
  }
  throw new ScenarioFault(
    `there is no dry room for the site ${quoted(homeless)}, so widen its distance or bearing, or enlarge the terrain`,
  );
}

/** Judged by the centre and two rings. */
function isDryDisc(terrain: Terrain, x: number, z: number, radius: number): boolean {
  for (let step = 0; step < 32; step++) {
    const reach = step % 2 === 0 ? radius : radius / 2;
    const angle = (step * Math.PI) / 16;
    if (!terrain.isDry(Math.round(x + reach * Math.cos(angle)), Math.round(z + reach * Math.sin(angle))))
      return false;
  }
  return terrain.isDry(x, z);
}
