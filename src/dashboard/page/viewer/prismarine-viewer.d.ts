declare module 'prismarine-viewer/viewer/lib/models.js' {
  export interface SectionGeometry {
    /** The section's centre, which `positions` are relative to. */
    sx: number;
    sy: number;
    sz: number;
    positions: Float32Array;
    normals: Float32Array;
    colors: Float32Array;
    uvs: Float32Array;
    indices: number[];
  }
  export function getSectionGeometry(
    x: number,
    y: number,
    z: number,
    world: { getBlock(position: { x: number; y: number; z: number }): object | null },
    models: Record<string, unknown>,
  ): SectionGeometry;
}

declare module 'prismarine-viewer/viewer/lib/entity/Entity.js' {
  import type { Object3D } from 'three';
  /** Throws for a kind that it has no model of. Reads three.js from the global `THREE`. */
  export default class Entity {
    constructor(textureVersion: string, kind: string);
    mesh: Object3D;
  }
}
