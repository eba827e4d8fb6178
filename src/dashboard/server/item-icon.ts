import { existsSync, readFileSync } from 'node:fs';
import { ART_VERSION, viewerFile } from './viewer-files.js';

interface Model {
  readonly parent?: string;
  readonly textures?: Readonly<Record<string, string>>;
}

interface Art {
  readonly models: ReadonlyMap<string, Model>;
  readonly itemTextures: ReadonlyMap<string, string | null>;
}

/** How far a box comes forward, and its lowest and highest points, in sixteenths. */
type Cuboid = readonly [depth: number, low: number, high: number];

/** By the model that a block's is made from. */
// prettier-ignore
const SHAPES: readonly (readonly [RegExp, readonly Cuboid[]])[] = [
  [/cube|orientable|leaves|block\/block$/, [[16, 0, 16]]],
  [/slab$/, [[16, 0, 8]]],
  [/stairs$/, [[16, 0, 8], [8, 8, 16]]],
];
/** Their textures are grey until the game tints them. */
const GREEN = /(?<!cherry_|azalea_)leaves$|^(short_grass|tall_grass|fern|large_fern|vine|lily_pad)$/;

let art: Art | undefined;

/** An SVG document: the item's sprite, or a cube for a block. An unknown item is a question mark. */
export function itemIcon(item: string): string {
  const drawing = /^[a-z0-9_]+$/.test(item) ? draw(item) : undefined;
  const unknown =
    '<text x="16" y="24" font-size="22" font-family="sans-serif" text-anchor="middle" fill="#888">?</text>';
  const tint =
    '<filter id="green"><feColorMatrix values=".25 0 0 0 0 0 .6 0 0 0 0 0 .1 0 0 0 0 0 1 0"/></filter>';
  const body = drawing && GREEN.test(item) ? `${tint}<g filter="url(#green)">${drawing}</g>` : drawing;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 32 32" style="image-rendering:pixelated">${body ?? unknown}</svg>`;
}

function draw(item: string): string | undefined {
  art ??= readArt();
  const sprite = image(`items/${item}`, 'scale(2)');
  if (sprite) return sprite;
  if (item.endsWith('chest')) return chest();
  const { parent = '', textures = {} } = art.models.get(item) ?? {};
  const boxes = SHAPES.find(([pattern]) => pattern.test(parent))?.[1];
  if (!boxes) return image(art.itemTextures.get(item) ?? `block/${item}`, 'scale(2)');
  const side = textures.side ?? textures.all ?? textures.east ?? textures.particle ?? '';
  const top = textures.top ?? textures.end ?? textures.up ?? side;
  const front = textures.front ?? textures.north ?? side;
  const faces = [top, front, side].map((texture) => image(texture, ''));
  return faces.includes(undefined) ? undefined : boxes.map((box) => cuboid(faces, box)).join('');
}

/** The faces are drawings of 16×16: the top, the front and the side. */
function cuboid([top, front, side]: readonly (string | undefined)[], [depth, low, high]: Cuboid): string {
  const face = (
    drawing = '',
    matrix: string,
    y: number,
    width: number,
    height: number,
    shade: number,
  ): string =>
    `<g transform="matrix(${matrix})"><svg y="${y}" width="${width}" height="${height}">${drawing}<path d="M0 0h16v16H0z" opacity="${shade}"/></svg></g>`;
  const [x, y] = [16 - depth * 0.875, 1 + depth * 0.4375];
  return [
    face(top, `.875 .4375 -.875 .4375 16 ${17 - high}`, 0, 16, depth, 0),
    face(front, `.875 .4375 0 1 ${x} ${y}`, 16 - high, 16, high - low, 0.12),
    face(side, `.875 -.4375 0 1 ${x + 14} ${y + 7}`, 16 - high, depth, high - low, 0.32),
  ].join('');
}

/** The game draws it from a skin of 64×64, which is stored upside down. */
function chest(): string {
  const skin = image('entity/chest/normal', 'scale(4)');
  const part = (x: number, y: number, rows: number, from: number, height: number): string =>
    `<g transform="matrix(1 0 0 -1 0 ${from + height})"><svg width="16" height="${height}" viewBox="${x} ${y} 14 ${rows}" preserveAspectRatio="none">${skin}</svg></g>`;
  const wall = (x: number): string => part(x, 14, 5, 0, 6) + part(x, 33, 9, 6, 10);
  return cuboid(
    [part(28, 0, 14, 0, 16), `${wall(42)}<path d="M7 3h2v5H7z" fill="#ccc"/>`, wall(0)],
    [16, 0, 16],
  );
}

/** An animated texture is a tall strip, of which `slice` shows the first frame. */
function image(texture: string, transform: string): string | undefined {
  const name = texture.replace('minecraft:', '').replace(/^(block|item)\//, '$1s/');
  const file = viewerFile('textures', ART_VERSION, `${name}.png`);
  if (!existsSync(file)) return undefined;
  return `<image width="16" height="16" preserveAspectRatio="xMinYMin slice" transform="${transform}" href="data:image/png;base64,${readFileSync(file, 'base64')}"/>`;
}

function readArt(): Art {
  const read = (name: string): string => readFileSync(viewerFile('textures', ART_VERSION, name), 'utf8');
  const models: Record<string, Model> = JSON.parse(read('blocks_models.json'));
  const items: { name: string; texture: string | null }[] = JSON.parse(read('items_textures.json'));
  return {
    models: new Map(Object.entries(models)),
    itemTextures: new Map(items.map(({ name, texture }) => [name, texture])),
  };
}
