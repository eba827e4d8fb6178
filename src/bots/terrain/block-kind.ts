import type { Bot } from 'mineflayer';
import loadBlock, { type Block } from 'prismarine-block';
import { RIPE_AGE } from '../../rules/block-lists.js';
import { lightingOf, type Lighting } from '../../rules/light.js';
import type { BlockProperties } from '../../rules/rule-book.js';

/** What a block state means for walking, digging and looking. There is one object for each state. */
export interface BlockKind {
  readonly name: string;
  readonly block: Block;
  readonly properties: BlockProperties;
  /** Its name in sightings. Null for air, a plant that bears nothing yet, or a flowing liquid. */
  readonly sighted: string | null;
  readonly lighting: Lighting;
  /** Height of its collision box. */
  readonly top: number;
  /** A body can be in it unharmed. */
  readonly open: boolean;
  /** Can be stood on unharmed. */
  readonly floor: boolean;
  /** A floor that is no part of a tree. */
  readonly ground: boolean;
  readonly water: boolean;
  readonly lava: boolean;
  readonly hazard: boolean;
  readonly falls: boolean;
  readonly leaves: boolean;
  readonly log: boolean;
  /** Can be climbed: vines and scaffolding too. */
  readonly ladder: boolean;
  /** A door, gate or trapdoor. Whether it is in the way depends on the way. */
  readonly hinged: boolean;
  readonly trapdoor: boolean;
  /** So thin that it is walked through, yet it bears a body: a carpet, a lily pad. */
  readonly mat: boolean;
  /** Lies or grows on the ground, and must go before a block can stand there. */
  readonly cover: boolean;
  /** A block placed here takes its place. */
  readonly replaceable: boolean;
}

const HAZARD =
  /^(lava|(soul_)?(camp)?fire|cactus|magma_block|sweet_berry_bush|cobweb|powder_snow|wither_rose|pointed_dripstone|bubble_column|(nether|end)_portal)$/;
const WATER = /^(water|(tall_)?seagrass|kelp(_plant)?|bubble_column)$/;
const CLIMBABLE = /^(ladder|scaffolding|vine|(weeping|twisting|cave)_vines(_plant)?)$/;
const FALLS = /^((red_|suspicious_)?sand|(suspicious_)?gravel|.*_concrete_powder)$/;
const REPLACEABLE =
  /^((cave_|void_)?air|water|(short_|tall_)?grass|(large_)?fern|dead_bush|vine|snow|leaf_litter|glow_lichen)$/;
/** Lower than this, as a carpet is, a block is walked through rather than on. */
const NEGLIGIBLE_HEIGHT = 0.2;

function sightedName(name: string, properties: BlockProperties): string | null {
  if (/(^|_)air$/.test(name)) return null;
  if (name === 'water' || name === 'lava') return Number(properties.level) === 0 ? name : null;
  if (String(properties.berries) === 'false') return null;
  // A bush bears berries a stage before it is fully grown.
  const bearing = name === 'sweet_berry_bush' ? 2 : (RIPE_AGE.get(name) ?? 0);
  return Number(properties.age) < bearing ? null : name;
}

function describe(block: Block, registry: Bot['registry']): BlockKind {
  const { name, shapes } = block;
  const properties = block.getProperties();
  const top = Math.max(0, ...shapes.map((shape) => shape[4]));
  const hazard = HAZARD.test(name);
  const hinged = /_(door|trapdoor|fence_gate)$/.test(name);
  const ladder = CLIMBABLE.test(name);
  const broad = shapes.some(([x0, , z0, x1, , z1]) => (x1 - x0) * (z1 - z0) >= 0.49);
  const floor = broad && top > NEGLIGIBLE_HEIGHT && top <= 1 && !hazard && name !== 'big_dripleaf';
  const mat = broad && top <= NEGLIGIBLE_HEIGHT;
  const open = (top <= NEGLIGIBLE_HEIGHT || ladder) && !hazard && (!hinged || mat);
  const water = WATER.test(name) || properties.waterlogged === true;
  const replaceable = REPLACEABLE.test(name) && top === 0;
  const leaves = name.endsWith('_leaves');
  const log = name.endsWith('_log');
  return {
    name,
    block,
    properties,
    lighting: lightingOf(
      registry.blocksByName[name] ?? { name, emitLight: 0, filterLight: 0 },
      properties.lit,
    ),
    sighted: sightedName(name, properties),
    top: ladder && !floor ? 0 : top,
    open,
    floor,
    ground: floor && !leaves && !log && !ladder,
    water,
    lava: name === 'lava',
    hazard,
    falls: FALLS.test(name),
    leaves,
    log,
    ladder,
    hinged,
    trapdoor: name.endsWith('_trapdoor'),
    mat,
    cover:
      !replaceable && (name === 'snow' || (open && !water && !ladder && !hinged && name !== 'sugar_cane')),
    replaceable,
  };
}

/** The kinds of one game version, worked out as they are met. */
export class BlockKinds {
  private static readonly byVersion = new Map<string, BlockKinds>();
  /** Stands for what is not loaded: it cannot be entered, stood on or dug. */
  readonly unknown: BlockKind;
  private readonly kinds: (BlockKind | undefined)[];
  private readonly blocks: typeof Block;

  private constructor(private readonly registry: Bot['registry']) {
    this.blocks = (loadBlock as unknown as (registry: Bot['registry']) => typeof Block)(registry);
    this.kinds = Array.from({ length: (registry.blocksArray.at(-1)?.maxStateId ?? 0) + 1 });
    this.unknown = { ...this.of(0), name: 'unknown', open: false, replaceable: false };
  }

  static for(bot: Bot): BlockKinds {
    const kinds = this.byVersion.get(bot.version) ?? new BlockKinds(bot.registry);
    this.byVersion.set(bot.version, kinds);
    return kinds;
  }

  /** A hinged block as it is after a click. Null for an iron one, which no hand moves. */
  swung({ name, properties }: BlockKind): BlockKind | null {
    const type = this.registry.blocksByName[name];
    if (!type || name.startsWith('iron_')) return null;
    const differs = (other: BlockKind): string[] =>
      Object.keys(properties).filter((key) => other.properties[key] !== properties[key]);
    for (let state = type.minStateId; state <= type.maxStateId; state++)
      if (differs(this.of(state)).join() === 'open') return this.of(state);
    return null;
  }

  of(stateId: number): BlockKind {
    return (this.kinds[stateId] ??= describe(this.blocks.fromStateId(stateId, 0), this.registry));
  }
}
