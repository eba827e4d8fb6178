import type { Bot } from 'mineflayer';
import type { Vec3 } from 'vec3';
import type { Terrain } from '../terrain/terrain.js';

const SLACK = 1e-5;

/**
 * The part of a Block that prismarine-physics reads. That library climbs only some of what can be climbed, so
 * all of it passes for a vine. It also takes scaffolding for a solid, which it is only to feet above it.
 */
export class PhysicsBlock {
  readonly type: number;
  readonly metadata: number;
  readonly shapes: unknown;
  readonly boundingBox: string;
  readonly isWaterlogged: boolean;
  readonly _properties: object;

  constructor(
    { blocksByName }: Bot['registry'],
    terrain: Terrain,
    readonly position: Vec3,
    borneBelow: number,
  ) {
    const { name, block, properties } = terrain.kindOf(position);
    this.type = (terrain.isClimbable(position) ? blocksByName['vine']?.id : undefined) ?? block.type;
    this.metadata = block.metadata;
    this.shapes = name === 'scaffolding' && position.y + 1 > borneBelow + SLACK ? [] : block.shapes;
    this.boundingBox = block.boundingBox;
    this.isWaterlogged = properties.waterlogged === true;
    this._properties = properties;
  }

  getProperties(): object {
    return this._properties;
  }
}
