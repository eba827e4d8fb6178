import type { JSX } from 'preact';
import type { Projection } from './projection.js';

export function Grid({ map }: { map: Projection }): JSX.Element {
  const { width, height } = map;
  const step = 2 ** Math.ceil(Math.log2(56 / map.scale));
  const lines = (toPixel: (block: number) => number, pixels: number): number[] => {
    const first = Math.ceil(-toPixel(0) / map.scale / step) * step;
    return Array.from({ length: Math.ceil(pixels / map.scale / step) }, (_, index) => first + index * step);
  };
  return (
    <g class="grid">
      {lines(map.x, width).map((x) => (
        <g transform={`translate(${map.x(x)},0)`}>
          <line y2={height} />
          <text x="4" y={height - 5}>{`x ${x}`}</text>
        </g>
      ))}
      {lines(map.y, height).map((z) => (
        <g transform={`translate(0,${map.y(z)})`}>
          <line x2={width} />
          {map.y(z) < height - 20 && <text x="5" y="-4">{`z ${z}`}</text>}
        </g>
      ))}
    </g>
  );
}
