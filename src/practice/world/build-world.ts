import type { PCChunk } from 'prismarine-chunk';
import { checkValue } from '../../domain/document.js';
import { InputError } from '../../domain/errors.js';
import { seededRandom } from '../../domain/random.js';
import { Canvas } from './canvas.js';
import { chunkKey, toColumn } from './column.js';
import { furnish, locate, standingIn, type Group } from './features.js';
import { GeneratedTerrain } from './generated-terrain.js';
import { plantRiverCane } from './landforms.js';
import { River } from './river.js';
import { scenarioSchema, type Scenario, type ScenarioInput } from './scenario.js';
import { placeSites } from './sites.js';
import { ScenarioFault, type Terrain } from './terrain.js';
import type { World } from './world.js';

const ORIGIN = { x: 0, y: 0, z: 0 };
const SCATTER_RADIUS = 8;

/**
 * Builds a world from a scenario written as a plain object (docs/worlds.md). `{}` is 4×4 chunks of flat
 * grass, where players stand at y=64 and spawn at 0.5, 64, 0.5.
 */
export function buildWorld(input: ScenarioInput, seed = 1): World {
  const scenario = checkValue(input, scenarioSchema, () => 'The scenario');
  if (scenario.terrain?.kind === 'saved') throw new InputError('Saved terrain needs a scenario file.');
  return assembleWorld(scenario, seed, 'The scenario');
}

/** `source` names the scenario in messages. `saved` stands in for generated terrain. */
export function assembleWorld(scenario: Scenario, seed: number, source: string, saved?: Terrain): World {
  try {
    return assemble(scenario, seed, saved);
  } catch (error) {
    if (!(error instanceof ScenarioFault)) throw error;
    throw new InputError(`${source} cannot be built with seed ${seed}: ${error.message}.`, { cause: error });
  }
}

function assemble(scenario: Scenario, seed: number, saved?: Terrain): World {
  const layout = seededRandom(seed, `layout ${scenario.layout ?? 0}`);
  const heading = layout() * 2 * Math.PI;
  const river = scenario.river ? new River(scenario.river, heading, layout) : null;
  const terrain = saved ?? new GeneratedTerrain(scenario, river, seed);
  const findSpawn = (): Terrain['spawn'] =>
    scenario.spawn ? locate(terrain, ORIGIN, scenario.spawn) : terrain.spawn;

  const sites = placeSites(scenario.sites ?? {}, terrain, findSpawn(), heading, layout);
  for (const { site, x, z, radius } of sites) if (site.level) terrain.level(x, z, radius);
  const spawn = findSpawn();
  if (!scenario.spawn && !terrain.isDry(spawn.x, spawn.z) && river) {
    throw new ScenarioFault('the river runs through the spawn');
  }

  const canvas = new Canvas(terrain);
  if (river) plantRiverCane(canvas, river, seededRandom(seed, 'cane'));
  const groups = sites.map(({ name, site, x, z, radius }): Group => ({
    features: site,
    origin: { x, y: terrain.surface(x, z), z },
    radius,
    random: seededRandom(seed, `site ${name}`),
  }));
  const whole = {
    features: scenario,
    origin: ORIGIN,
    radius: SCATTER_RADIUS,
    random: seededRandom(seed, 'features'),
  };
  const difficulty = scenario.difficulty ?? (saved ? 'normal' : 'peaceful');
  if (difficulty === 'peaceful' && [...groups, whole].some(({ features }) => features.monsters?.length))
    throw new ScenarioFault('it has monsters, which need a difficulty of easy, normal or hard');
  const columns = new Map<number, PCChunk | null>();

  return {
    name: scenario.name ?? 'scenario',
    spawn: standingIn(spawn),
    viewDistance: scenario.viewDistance ?? 6,
    difficulty,
    time: scenario.time ?? 0,
    spawnMonsters: scenario.spawnMonsters ?? true,
    spawnProtection: scenario.spawnProtection ?? 0,
    gameMode: scenario.gameMode,
    drops: scenario.drops,
    antiXray: scenario.antiXray,
    inventories: scenario.inventories ?? {},
    ...furnish(canvas, [...groups, whole], spawn),
    isBuilt: (position) => canvas.isBuilt(position),
    column(chunkX, chunkZ) {
      const key = chunkKey(chunkX, chunkZ);
      let column = columns.get(key);
      if (column === undefined) {
        const cells = terrain.cells(chunkX, chunkZ);
        column = cells && toColumn(canvas.paint(chunkX, chunkZ, cells));
        columns.set(key, column);
      }
      return column;
    },
  };
}
