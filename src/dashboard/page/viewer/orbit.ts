import { MathUtils, Spherical } from 'three';

const KEYS: Readonly<Record<string, readonly [turn: number, tilt: number, zoom: number]>> = {
  ArrowLeft: [-0.15, 0, 1],
  ArrowRight: [0.15, 0, 1],
  ArrowUp: [0, -0.1, 1],
  ArrowDown: [0, 0.1, 1],
  '+': [0, 0, 0.85],
  '=': [0, 0, 0.85],
  '-': [0, 0, 1.18],
};

/** Where the following camera sits relative to the bot, steered by drag, wheel, arrow keys, + and -. */
export function orbit(canvas: HTMLCanvasElement, changed: () => void): Spherical {
  const seat = new Spherical(11, 1, 0.6);
  const steer = (turn: number, tilt: number, zoom: number): void => {
    seat.theta += turn;
    seat.phi = MathUtils.clamp(seat.phi + tilt, 0.05, 1.5);
    seat.radius = MathUtils.clamp(seat.radius * zoom, 2.5, 36);
    changed();
  };
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('pointermove', (event) => {
    if (canvas.hasPointerCapture(event.pointerId)) steer(-event.movementX / 150, -event.movementY / 200, 1);
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    steer(0, 0, event.deltaY > 0 ? 1.1 : 0.9);
  });
  canvas.addEventListener('keydown', (event) => {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    steer(...move);
  });
  return seat;
}
