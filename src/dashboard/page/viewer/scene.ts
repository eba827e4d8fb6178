import {
  AmbientLight,
  Color,
  DirectionalLight,
  Fog,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Position } from '../../../domain/position.js';
import type { ViewFrame } from '../../../domain/view-feed.js';
import { Figures } from './figures.js';
import { Landscape } from './landscape.js';
import { orbit } from './orbit.js';

export type Picture = 'loading' | 'drawn' | 'away' | 'failed';

const SKY = new Color('#a9d0f5');
const ROCK = new Color('#15171a');
const EYE_HEIGHT = 1.62;
/** How long figures take to cover most of the way to where they were last seen. */
const GLIDE_MS = 90;
/** Without a graphics card a frame takes longer than this. A rest as long as the frame keeps the page usable. */
const SLOW_FRAME_MS = 80;
const MAX_REST_MS = 500;

/** A bot's surroundings on a canvas. It draws only when something has changed. */
export class BotScene {
  private firstPerson = false;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly fog = new Fog(SKY);
  private readonly camera = new PerspectiveCamera(60, 1, 0.1, 200);
  private readonly landscape: Landscape;
  private readonly figures: Figures;
  private readonly seat: ReturnType<typeof orbit>;
  private readonly resizes: ResizeObserver;
  private feet: Position | undefined;
  private request: number | undefined;
  private drawnAt = 0;
  private restUntil = 0;
  private closed = false;

  /** Throws when the browser has no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    crew: readonly string[],
    private readonly show: (picture: Picture) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas });
    this.landscape = new Landscape(this.redraw, () => show('failed'));
    this.figures = new Figures(crew);
    this.seat = orbit(canvas, this.redraw);
    const sun = new DirectionalLight(0xffffff, 0.45);
    sun.position.set(0.6, 1, 0.35);
    this.scene.add(new AmbientLight(0xffffff, 0.66), sun, this.landscape.group, this.figures.group);
    Object.assign(this.scene, { background: this.fog.color, fog: this.fog });
    this.resizes = new ResizeObserver(this.resize);
    this.resizes.observe(canvas);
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

  close(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.closed = true;
    this.resizes.disconnect();
    this.landscape.close();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private readonly resize = (): void => {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.redraw();
  };

  private readonly redraw = (): void => {
    if (!this.closed) this.request ??= requestAnimationFrame(this.draw);
  };

  private readonly draw = (now: number): void => {
    this.request = undefined;
    const self = this.figures.self;
    if (!self || !this.landscape.drawn) return;
    if (now < this.restUntil) return this.redraw();
    requestAnimationFrame((next) => {
      if (next - now > SLOW_FRAME_MS) this.restUntil = next + Math.min(next - now, MAX_REST_MS);
    });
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
    this.renderer.render(this.scene, this.camera);
    this.show('drawn');
  };
}
