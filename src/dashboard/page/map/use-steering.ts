import { useState } from 'preact/hooks';
import type { Viewpoint } from './projection.js';

const [MIN_SCALE, MAX_SCALE] = [0.02, 48];
const ZOOM = 1.5;
const STEP_PX = 60;

const KEYS: Readonly<Record<string, readonly [right: number, down: number, zoom: number]>> = {
  ArrowLeft: [-STEP_PX, 0, 1],
  ArrowRight: [STEP_PX, 0, 1],
  ArrowUp: [0, -STEP_PX, 1],
  ArrowDown: [0, STEP_PX, 1],
  '+': [0, 0, ZOOM],
  '=': [0, 0, ZOOM],
  '-': [0, 0, 1 / ZOOM],
};

export interface Steering {
  readonly viewpoint: Viewpoint;
  readonly zoomIn: () => void;
  readonly zoomOut: () => void;
  readonly show: (viewpoint: Viewpoint) => void;
  /** For the element that is dragged, scrolled and typed at. */
  readonly handlers: {
    onKeyDown(event: KeyboardEvent): void;
    onPointerMove(event: PointerEvent): void;
    onWheel(event: WheelEvent & { currentTarget: Element }): void;
  };
}

/** The map keeps to `usual` until the reader moves it, and again when its `subject` changes. */
export function useSteering(usual: Viewpoint, subject: string): Steering {
  const [chosen, setChosen] = useState<{ subject: string; viewpoint: Viewpoint } | undefined>(undefined);
  const within = (held: typeof chosen): Viewpoint => (held?.subject === subject ? held.viewpoint : usual);
  /** Shifts by pixels, and zooms about a point that is given from the middle. */
  const move = (right: number, down: number, zoom: number, [aboutX, aboutY] = [0, 0]): void =>
    setChosen((held) => {
      const { x, z, scale: before } = within(held);
      const scale = Math.min(MAX_SCALE, Math.max(MIN_SCALE, before * zoom));
      const shift = (pixels: number, about: number): number => (pixels + about) / before - about / scale;
      return { subject, viewpoint: { x: x + shift(right, aboutX), z: z + shift(down, aboutY), scale } };
    });
  return {
    viewpoint: within(chosen),
    zoomIn: () => move(0, 0, ZOOM),
    zoomOut: () => move(0, 0, 1 / ZOOM),
    show: (viewpoint) => setChosen({ subject, viewpoint }),
    handlers: {
      onKeyDown(event) {
        const step = KEYS[event.key];
        if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        move(...step);
      },
      onPointerMove(event) {
        if (event.buttons === 1) move(-event.movementX, -event.movementY, 1);
      },
      onWheel(event) {
        event.preventDefault();
        const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
        const about: [number, number] = [event.clientX - x - width / 2, event.clientY - y - height / 2];
        move(0, 0, event.deltaY > 0 ? 1 / 1.2 : 1.2, about);
      },
    },
  };
}
