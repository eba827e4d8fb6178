import { Color, Fog, Vector3 } from 'three';
import type { Position } from '../../../domain/position.js';
import type { ViewFrame } from '../../../domain/view-feed.js';
import type { BuildState } from '../fold/build-state.js';
import { BlueprintBlocks } from './blueprint-blocks.js';
import { Figures } from './figures.js';
import { Landscape } from './landscape.js';
import { SKY, Viewport, type Picture } from './viewport.js';

const ROCK = new Color('#15171a');
const EYE_HEIGHT = 1.62;
/** How long figures take to cover most of the way to where they were last seen. */
const GLIDE_MS = 90;

/** A bot's surroundings. */
export class BotScene extends Viewport {
  private firstPerson = false;
  private readonly fog = new Fog(SKY);
  private readonly landscape = new Landscape(this.redraw, this.fail);
  private readonly figures: Figures;
  private ghost: BlueprintBlocks | undefined;
  private feet: Position | undefined;
  private drawnAt = 0;

  constructor(canvas: HTMLCanvasElement, crew: readonly string[], show: (picture: Picture) => void) {
    super(canvas, show);
    this.figures = new Figures(crew);
    this.scene.add(this.landscape.group, this.figures.group);
    Object.assign(this.scene, { background: this.fog.color, fog: this.fog });
  }

  /** Draws what the build still lacks as a ghost. */
  showBuild(build: BuildState | undefined): void {
    if (build) this.scene.add((this.ghost ??= new BlueprintBlocks(this.redraw, this.fail, 'ghost')).group);
    this.ghost?.show(build);
  }

  take(frames: readonly ViewFrame[]): void {
    const seen = frames.findLast((frame) => frame.type === 'entities');
    if (seen) this.figures.take(seen.entities);
    const at = this.figures.self?.look.position;
    if (at) {
      // A jump is no change of level.
      const y =
        this.feet && at.y > this.feet.y && at.y < this.feet.y + 1.3 && at.y % 1 !== 0
          ? this.feet.y
          : Math.floor(at.y);
      this.feet = { x: Math.floor(at.x), y, z: Math.floor(at.z) };
    }
    this.landscape.take(
      frames.filter((frame) => frame.type !== 'entities'),
      this.feet && { feet: this.feet, fromOutside: !this.firstPerson },
    );
    if (at) this.redraw();
    else this.show('away');
  }

  lookThroughEyes(firstPerson: boolean): void {
    this.firstPerson = firstPerson;
    this.redraw();
  }

  override close(): void {
    super.close();
    this.landscape.close();
    this.ghost?.close();
  }

  protected compose(now: number): boolean {
    const self = this.figures.self;
    if (!self || !this.landscape.drawn) return false;
    if (this.figures.glide(1 - Math.exp((this.drawnAt - now) / GLIDE_MS))) this.redraw();
    this.drawnAt = now;

    const eyes = new Vector3(0, EYE_HEIGHT, 0).add(self.object.position);
    const { underground, cut } = this.landscape.depth;
    this.fog.color.copy(underground ? ROCK : SKY);
    for (const figure of this.figures.group.children) figure.visible = figure.position.y < cut + 3;
    self.object.visible = !this.firstPerson;
    if (this.firstPerson) {
      this.camera.position.copy(eyes);
      this.camera.rotation.set(self.pitch, self.object.rotation.y, 0, 'YXZ');
    } else {
      this.camera.position.setFromSpherical(this.seat).add(eyes);
      this.camera.lookAt(eyes);
    }
    // The feed reaches at least 48 blocks from the bot, and the fog hides its edge.
    this.fog.far = 48 + (this.firstPerson ? 0 : this.seat.radius * 0.8);
    this.fog.near = this.fog.far - 18;
    return true;
  }
}
