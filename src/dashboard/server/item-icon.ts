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

const CUBE = /cube|orientable|leaves|block\/block$/;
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
  const { parent = '', textures = {} } = art.models.get(item) ?? {};
  if (!CUBE.test(parent)) return image(art.itemTextures.get(item) ?? `block/${item}`, 'scale(2)');
  const side = textures.side ?? textures.all ?? textures.east ?? textures.particle ?? '';
  const top = textures.top ?? textures.end ?? textures.up ?? side;
  const front = textures.front ?? textures.north ?? side;
  const faces = [
    image(top, 'matrix(.875 .4375 -.875 .4375 16 1)'),
    image(front, 'matrix(.875 .4375 0 1 2 8)'),
    image(side, 'matrix(.875 -.4375 0 1 16 15)'),
  ];
  if (faces.includes(undefined)) return undefined;
  return `${faces.join('')}<path d="M2 8l14 7v16l-14-7z" opacity=".12"/><path d="M16 15l14-7v16l-14 7z" opacity=".32"/>`;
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
