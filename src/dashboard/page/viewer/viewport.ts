import {
  AmbientLight,
  Color,
  DirectionalLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
  type Spherical,
} from 'three';
import { orbit } from './orbit.js';

export type Picture = 'loading' | 'drawn' | 'away' | 'failed';

export const SKY = new Color('#a9d0f5');
/** Without a graphics card a frame takes longer than this. A rest as long as the frame keeps the page usable. */
const SLOW_FRAME_MS = 80;
const MAX_REST_MS = 500;

/** A lit scene on a canvas, with a camera that the user steers. It draws only when something has changed. */
export abstract class Viewport {
  protected readonly scene = new Scene();
  protected readonly camera = new PerspectiveCamera(60, 1, 0.1, 200);
  protected readonly seat: Spherical;
  private readonly renderer: WebGLRenderer;
  private readonly resizes: ResizeObserver;
  private request: number | undefined;
  private restUntil = 0;
  private size = '';
  private closed = false;

  /** Throws when the browser has no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    protected readonly show: (picture: Picture) => void,
  ) {
    this.renderer = new WebGLRenderer({ canvas });
    this.seat = orbit(canvas, this.redraw);
    const sun = new DirectionalLight(0xffffff, 0.45);
    sun.position.set(0.6, 1, 0.35);
    this.scene.add(new AmbientLight(0xffffff, 0.66), sun);
    this.resizes = new ResizeObserver(this.redraw);
    this.resizes.observe(canvas);
  }

  close(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.closed = true;
    this.resizes.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Sets the camera and all else for a frame. False while there is nothing to draw. */
  protected abstract compose(now: number): boolean;

  protected readonly redraw = (): void => {
    if (!this.closed) this.request ??= requestAnimationFrame(this.draw);
  };

  protected readonly fail = (): void => this.show('failed');

  /** Resizing wipes the canvas, so it waits until there is a frame to draw. */
  private fit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (this.size === `${clientWidth} ${clientHeight}`) return;
    this.size = `${clientWidth} ${clientHeight}`;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
  }

  private readonly draw = (now: number): void => {
    this.request = undefined;
    if (now < this.restUntil) return this.redraw();
    this.fit();
    if (!this.compose(now)) return;
    requestAnimationFrame((next) => {
      if (next - now > SLOW_FRAME_MS) this.restUntil = next + Math.min(next - now, MAX_REST_MS);
    });
    this.renderer.render(this.scene, this.camera);
    this.show('drawn');
  };
}
