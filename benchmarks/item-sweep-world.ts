import type { ScenarioInput } from '../src/practice/world/scenario.js';
import type { RuleBook } from '../src/rules/rule-book.js';

type Fill = NonNullable<ScenarioInput['fills']>[number];
type Herd = NonNullable<ScenarioInput['animals']>[number];
/** A block, from one height to another, over a square that is `inset` from the plot's edge. Height 0 is on the grass. */
type Layer = readonly [block: string, low: number, high: number, inset?: number];

const PLOT = 5;
const PITCH = 7;
const GROUND = 64;
const HERD = 10;
const GROVES = 3;
const EXPECTED_DROPS = 3;
const BAMBOO_HEIGHT = 12;
const HANGING =
  /^(spore_blossom|hanging_roots|pale_hanging_moss|cave_vines|vine|glow_lichen|cocoa|mangrove_propagule)/;
const SUNKEN = /seagrass|kelp|sea_pickle/;
const SWIMMER = /squid|cod|salmon|fish/;
const TALL = /^(tall_|large_fern|sunflower|lilac|rose_bush|peony|small_dripleaf)/;
const RIPE: Readonly<Record<string, string>> = {
  wheat: 'age=7',
  carrots: 'age=7',
  potatoes: 'age=7',
  beetroots: 'age=3',
  cocoa: 'age=2',
  mangrove_propagule: 'age=4,hanging=true',
  sweet_berry_bush: 'age=3',
  cave_vines: 'berries=true',
  cave_vines_plant: 'berries=true',
};

/** A flat world with a plot of every block, and a herd of every animal, that is a source in the overworld. */
export function sweepWorld(rules: RuleBook, isSolid: (block: string) => boolean): ScenarioInput {
  const sources = rules.items.flatMap((item) => rules.sources(item)).filter((s) => s.rarity !== 'elsewhere');
  const named = (...skills: string[]): string[] => [
    ...new Set(sources.filter(({ skill }) => skills.includes(skill)).map(({ from }) => from)),
  ];
  const blocks = named('mine', 'harvest', 'fill-bucket').filter(
    (block) => !block.endsWith('_leaves') || block.includes('azalea'),
  );
  /** Plots or herds of this size that make the rarest drop of a crop or an animal all but certain. */
  const copies = (name: string, size: number): number => {
    const yields = sources.filter(({ skill, from }) => from === name && skill !== 'mine').map((s) => s.yield);
    return Math.max(1, Math.ceil(EXPECTED_DROPS / (Math.min(...yields) * size)));
  };
  const usefulness = (block: string): number => (/^(oak_log|stone|(coal|iron)_ore)$/.test(block) ? 0 : 1);
  const plots = blocks
    .flatMap((block) =>
      Array<string>(
        /_log$|^bamboo$/.test(block) || !usefulness(block) ? GROVES : copies(block, PLOT * PLOT),
      ).fill(block),
    )
    .sort((a, b) => usefulness(a) - usefulness(b));
  const animals = named('hunt').flatMap((animal) => Array<string>(copies(animal, HERD)).fill(animal));
  const corners = cornersOutwards();
  if (plots.length + animals.length > corners.length) throw new Error('The sweep needs a larger world.');
  const fills: Fill[] = [];
  const lay = ([x, z]: number[], layers: readonly Layer[]): void => {
    for (const [block, low, high, inset = 0] of layers) {
      const [from, to] = [inset, PLOT - 1 - inset];
      const at = (side: number, y: number): number[] => [(x ?? 0) + side, GROUND + y, (z ?? 0) + side];
      fills.push({ from: at(from, low), to: at(to, high), block, natural: true });
    }
  };

  for (const block of plots) {
    const [x = 0, z = 0] = corners.shift() ?? [];
    lay([x, z], layersOf(block, isSolid(block)));
    const stem = block.endsWith('_leaves') ? 'oak_log' : /_log$|^cactus$|^bamboo$/.test(block) ? block : null;
    const top = GROUND + (stem === 'bamboo' ? BAMBOO_HEIGHT - 1 : stem === 'cactus' ? 2 : 3);
    for (const dx of stem ? [1, 3] : [])
      for (const dz of [1, 3])
        fills.push({
          from: [x + dx, GROUND, z + dz],
          to: [x + dx, top, z + dz],
          block: stem ?? '',
          natural: true,
        });
  }
  const herds = animals.flatMap((animal): Herd[] => {
    const [x = 0, z = 0] = corners.shift() ?? [];
    const [, colour] = /^(.+)_sheep$/.exec(animal) ?? [];
    const swims = SWIMMER.test(animal);
    if (swims) lay([x, z], [['water', -1, -1]]);
    return Array.from({ length: HERD }, (_, index) => ({
      type: colour ? 'sheep' : animal,
      colour,
      at: [x + (index % PLOT), GROUND - Number(swims), z + 1 + 2 * Math.floor(index / PLOT)],
    }));
  });
  const terrain = { kind: 'flat', size: 8 };
  return { name: 'sweep', terrain, viewDistance: 8, allow: [{ radius: 100 }], fills, animals: herds };
}

function layersOf(name: string, solid: boolean): Layer[] {
  const block = RIPE[name] ? `${name}[${RIPE[name]}]` : name;
  if (/_log$|_leaves$/.test(name)) return [[`${name.replace(/_log$/, '_leaves')}[distance=2]`, 3, 4]];
  if (name === 'cactus' || name === 'bamboo') return [['sand', -1, -1]];
  if (name === 'water' || name === 'lava') return [[block, -1, -1, 1]];
  if (name === 'sugar_cane')
    return [
      ['water', -1, -1],
      ['sand', -1, -1, 1],
      [block, 0, 2, 1],
      ['water', -1, -1, 2],
      ['air', 0, 2, 2],
    ];
  if (name === 'lily_pad')
    return [
      ['water', -1, -1, 1],
      [block, 0, 0, 1],
    ];
  if (HANGING.test(name))
    return [
      [name === 'mangrove_propagule' ? 'mangrove_leaves[distance=2]' : 'stone', 3, 3, 1],
      [block, 2, 2, 1],
    ];
  if (SUNKEN.test(name))
    return [
      ['water', -1, -1],
      [block, -1, -1, 1],
    ];
  if (TALL.test(name))
    return [
      [`${name}[half=lower]`, 0, 0],
      [`${name}[half=upper]`, 1, 1],
    ];
  if (RIPE[name] && name !== 'sweet_berry_bush')
    return [
      ['farmland[moisture=7]', -1, -1],
      [block, 0, 0],
    ];
  return [[block, solid ? -1 : 0, 0]];
}

/** The corners of the plots, nearest the spawn first. */
function cornersOutwards(): number[][] {
  const steps = Array.from({ length: 17 }, (_, index) => (index - 8) * PITCH - 2);
  const away = ([x = 0, z = 0]: number[]): number => Math.hypot(x + 2, z + 2);
  return steps
    .flatMap((x) => steps.map((z) => [x, z]))
    .sort((a, b) => away(a) - away(b))
    .slice(1);
}
