import type { BlockLook } from '../domain/view-feed.js';

/** The shapes of prismarine-viewer's prepared block models, which the server mends and the mesher reads. */

/** A rectangle of the texture atlas, in fractions of its size. */
export interface Patch {
  readonly u: number;
  readonly v: number;
  readonly su: number;
  readonly sv: number;
}

export type Face = 'up' | 'down' | 'north' | 'south' | 'east' | 'west';

/** A box, in sixteenths of a block. */
export interface Element {
  readonly from: readonly number[];
  readonly to: readonly number[];
  readonly faces: Partial<Record<Face, { readonly texture: Patch }>>;
}

export interface Variant {
  readonly model: {
    readonly textures: { readonly particle: Patch };
    readonly elements: readonly Element[];
    readonly ao: boolean;
  };
  readonly y?: number;
}

export interface BlockModel {
  /** By conditions such as `facing=north,half=top`. */
  readonly variants?: Readonly<Record<string, Variant | readonly Variant[]>>;
  readonly multipart?: readonly unknown[];
  /** The block's default state. */
  readonly usual?: BlockLook;
}

export const ATLAS_SIZE = 1024;

/** The atlas has no chest. The page paints the chest's 64×64 skin at this free spot, in pixels. */
export const CHEST_SKIN = { x: 0, y: 960 } as const;
