import { readFile } from 'node:fs/promises';
import minecraftData from 'minecraft-data';
import loadBlock, { type Block } from 'prismarine-block';
import { lookOf } from '../../domain/view-feed.js';
import {
  ATLAS_SIZE,
  CHEST_SKIN,
  type BlockModel,
  type Element,
  type Face,
  type Patch,
  type Variant,
} from '../block-model.js';
import { ART_VERSION, viewerFile } from './viewer-files.js';

type Catalogue = ReadonlyMap<string, BlockModel>;

/** Blocks that were renamed, or whose name says nothing of their shape. */
const LOOKS_LIKE: Readonly<Record<string, string>> = {
  grass: 'short_grass',
  grass_path: 'dirt_path',
  bush: 'short_grass',
  firefly_bush: 'fern',
  short_dry_grass: 'dead_bush',
  tall_dry_grass: 'dead_bush',
  wildflowers: 'pink_petals',
  leaf_litter: 'air',
  cactus_flower: 'pink_tulip',
  open_eyeblossom: 'poppy',
  closed_eyeblossom: 'poppy',
  pale_hanging_moss: 'hanging_roots',
  bubble_column: 'water',
};

const TURNS = { north: 0, east: 90, south: 180, west: 270 } as const;

let catalogue: Promise<Catalogue> | undefined;
let blocks: typeof Block | undefined;

/** Models for the named blocks, of any game version. The 12 MB catalogue is read on first use. */
export async function blockModels(names: readonly string[]): Promise<Record<string, BlockModel>> {
  catalogue ??= readFile(viewerFile('blocksStates', `${ART_VERSION}.json`), 'utf8').then(
    (text) => new Map(Object.entries<BlockModel>(JSON.parse(text))),
  );
  const known = await catalogue;
  const states = (blocks ??= (loadBlock as unknown as (version: string) => typeof Block)(ART_VERSION));
  const { blocksByName } = minecraftData(ART_VERSION);
  return Object.fromEntries(
    names.map((name) => {
      const nearest = nearestKnown(known, name);
      const usual = lookOf(states.fromStateId(blocksByName[nearest]?.defaultState ?? 0, 0));
      return [name, { ...modelOf(known, nearest), usual }];
    }),
  );
}

/** `pale_oak_stairs` is drawn as `oak_stairs`, `copper_chest` as `chest`, and a total stranger as stone. */
function nearestKnown(known: Catalogue, name: string): string {
  if (known.has(name) && name !== 'bubble_column') return name;
  if (Object.hasOwn(LOOKS_LIKE, name)) return LOOKS_LIKE[name] ?? name;
  const words = name.split('_');
  const endings = words.map((_, start) => words.slice(start).join('_'));
  const sameShape = (): string | undefined =>
    [...known.keys()].find((key) => key.endsWith(`_${words.at(-1)}`));
  return endings.find((ending) => known.has(ending)) ?? sameShape() ?? 'stone';
}

/** The game draws chests, beds, signs, banners and shulker boxes in code, so their models are empty. */
function modelOf(known: Catalogue, name: string): BlockModel {
  const textureOf = (block: string): Patch => {
    const [variant] = Object.values(known.get(block)?.variants ?? {}).flat();
    if (!variant) throw new Error(`prismarine-viewer has no texture for ${block}`);
    return variant.model.textures.particle;
  };
  if (name.endsWith('chest')) return { variants: facing(chest(), textureOf(name)) };
  if (name.endsWith('_bed')) {
    const [frame, blanket] = [textureOf('oak_planks'), textureOf(name.replace(/bed$/, 'wool'))];
    const foot = [box([0, 0, 0], [16, 4, 16], frame), box([0, 4, 0], [16, 9, 16], blanket)];
    const head = [...foot, box([1, 9, 1], [15, 10, 7], textureOf('white_wool'))];
    return { variants: { ...facing(foot, frame, ',part=foot'), ...facing(head, frame, ',part=head') } };
  }
  const plain = plainShape(name);
  if (!plain) return known.get(name) ?? {};
  const texture = textureOf(name.replace(/(wall_)?banner$/, 'wool'));
  const elements = plain.map(([from, to]) => box(from, to, texture));
  return {
    variants: name.includes('_wall_') ? facing(elements, texture) : { '': variant(elements, texture) },
  };
}

// prettier-ignore
function plainShape(name: string): [from: number[], to: number[]][] | undefined {
  if (name.endsWith('shulker_box')) return [[[0, 0, 0], [16, 16, 16]]];
  if (name.endsWith('hanging_sign')) return [[[1, 0, 7], [15, 10, 9]]];
  if (/_wall_(sign|banner)$/.test(name)) return [[[0, 4, 14], [16, 12, 16]]];
  if (/_(sign|banner)$/.test(name)) return [[[7, 0, 7], [9, 8, 9]], [[0, 8, 7], [16, 16, 9]]];
  return undefined;
}

function chest(): Element[] {
  // The skin is stored upside down.
  const skin = (x: number, y: number, width: number, height: number): Patch => ({
    u: (CHEST_SKIN.x + x) / ATLAS_SIZE,
    v: (CHEST_SKIN.y + y + height) / ATLAS_SIZE,
    su: width / ATLAS_SIZE,
    sv: -height / ATLAS_SIZE,
  });
  const top = skin(28, 0, 14, 14);
  return [
    box([1, 0, 1], [15, 10, 15], skin(0, 33, 14, 10), { north: skin(42, 33, 14, 10), down: top }),
    box([1, 10, 1], [15, 14, 15], skin(0, 15, 14, 4), { north: skin(42, 15, 14, 4), up: top }),
    box([7, 7, 0], [9, 11, 1], skin(1, 1, 2, 4)),
  ];
}

function box(
  from: number[],
  to: number[],
  texture: Patch,
  others: Partial<Record<Face, Patch>> = {},
): Element {
  const faces = (['up', 'down', 'north', 'south', 'east', 'west'] as const).map((face) => [
    face,
    { texture: others[face] ?? texture },
  ]);
  return { from, to, faces: Object.fromEntries(faces) };
}

function variant(elements: Element[], particle: Patch): Variant {
  return { model: { textures: { particle }, elements, ao: false } };
}

/** `elements` face north. */
function facing(elements: Element[], particle: Patch, condition = ''): Record<string, Variant> {
  return Object.fromEntries(
    Object.entries(TURNS).map(([side, y]) => [
      `facing=${side}${condition}`,
      { ...variant(elements, particle), y },
    ]),
  );
}
