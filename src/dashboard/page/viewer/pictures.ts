import { CanvasTexture, ImageLoader, LinearFilter } from 'three';

export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => void new ImageLoader().load(url, resolve, undefined, reject));
}

export function paint(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (pen) draw(pen);
  return Object.assign(new CanvasTexture(canvas), { generateMipmaps: false, minFilter: LinearFilter });
}
