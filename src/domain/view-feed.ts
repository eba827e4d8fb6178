import type { Block } from 'prismarine-block';
import type { Position } from './position.js';

/** A block state by name, so that a picture does not depend on the server's version. What it leaves out is as usual for the block. */
export interface BlockLook {
  readonly name: string;
  readonly properties: Readonly<Record<string, string>>;
  /** Fills its whole cell. */
  readonly cube?: boolean;
  readonly transparent?: boolean;
}

export function lookOf(block: Block): BlockLook {
  const properties = Object.entries(block.getProperties()).map(([key, value]) => [key, String(value)]);
  return {
    name: block.name,
    properties: Object.fromEntries(properties),
    cube: block.shapes.length === 1 && block.shapes[0]?.join() === '0,0,0,1,1,1',
    transparent: block.transparent,
  };
}

export const SECTION_SIZE = 16;

/** 16×16×16 blocks. It replaces whatever was known of that place. */
export interface SectionFrame {
  readonly type: 'section';
  /** The lowest corner. */
  readonly at: Position;
  readonly biome: string;
  readonly palette: readonly BlockLook[];
  /** Pairs of palette index and length, with x running fastest and y slowest. */
  readonly runs: readonly number[];
}

export interface EntityLook {
  readonly id: number;
  /** `player`, `item`, `cow` and so on. */
  readonly kind: string;
  /** A player's name, or the item that a drop is. */
  readonly label: string | null;
  readonly position: Position;
  readonly yaw: number;
  readonly pitch: number;
  readonly height: number;
}

export type ViewFrame =
  /** Everything sent so far is void: the feed is new, or the bot left or changed dimension. */
  | { readonly type: 'reset' }
  | SectionFrame
  | { readonly type: 'forget'; readonly at: Position }
  /** All the entities in view, the watched bot first. Empty while the bot is away. */
  | { readonly type: 'entities'; readonly entities: readonly EntityLook[] };

/** Sends what a bot sees, several times a second, until the returned function is called. */
export type ViewSource = (send: (frames: readonly ViewFrame[]) => void) => () => void;

export function sectionKey({ x, y, z }: Position): string {
  return `${x},${y},${z}`;
}
