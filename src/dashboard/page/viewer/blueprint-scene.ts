import { BoxGeometry, Mesh, MeshLambertMaterial, Vector3 } from 'three';
import { sizeOf } from '../../../domain/box.js';
import type { BuildState } from '../fold/build-state.js';
import { BlueprintBlocks } from './blueprint-blocks.js';
import { SKY, Viewport, type Picture } from './viewport.js';

/** The camera's distance, for each block of the build's diagonal and each step of its seat's radius. */
const STAND_OFF = 0.1;
/** North of the build, where its front is, and a little to the east. */
const FRONT = 2.55;

/** A build by itself, from the journal alone: what stands is solid, and the rest is a ghost. */
export class BlueprintScene extends Viewport {
  private readonly parts = (['solid', 'ghost'] as const).map(
    (finish) => new BlueprintBlocks(this.redraw, this.fail, finish),
  );
  private readonly ground = new Mesh(new BoxGeometry(), new MeshLambertMaterial({ color: '#7d9c62' }));
  private readonly centre = new Vector3();
  private diagonal = 1;

  constructor(canvas: HTMLCanvasElement, show: (picture: Picture) => void) {
    super(canvas, show);
    this.seat.set(this.seat.radius, 1.15, FRONT);
    this.scene.background = SKY;
    this.scene.add(this.ground, ...this.parts.map(({ group }) => group));
  }

  /** Up to the height `top`. */
  showBuild(build: BuildState, top?: number): void {
    const { box } = build.plan.layout;
    const { x, y, z } = sizeOf(box);
    const lowest = build.layers.find(({ total }) => total > 0)?.y ?? box.min.y;
    this.diagonal = Math.hypot(x, y, z);
    this.centre.set(box.min.x + x / 2, (lowest + box.max.y) / 2 - 0.5, box.min.z + z / 2);
    this.ground.scale.set(x + 4, 0.5, z + 4);
    this.ground.position.copy(this.centre).setY(lowest - 0.26);
    this.camera.far = 6 * this.diagonal;
    this.camera.near = this.diagonal / 50;
    this.camera.updateProjectionMatrix();
    for (const part of this.parts) part.show(build, top);
  }

  override close(): void {
    super.close();
    for (const part of this.parts) part.close();
  }

  protected compose(): boolean {
    const scale = (this.diagonal * STAND_OFF) / Math.min(1, this.camera.aspect);
    this.camera.position.setFromSpherical(this.seat).multiplyScalar(scale).add(this.centre);
    this.camera.lookAt(this.centre);
    return this.parts.some(({ drawn }) => drawn);
  }
}
