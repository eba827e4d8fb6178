import type { Position } from '../../../domain/position.js';

const MARGIN_PX = 44;

/** The block at the middle of the map, and pixels a block. */
export interface Viewpoint {
  readonly x: number;
  readonly z: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** From blocks to pixels, north up. */
export interface Projection extends Size {
  readonly scale: number;
  readonly x: (x: number) => number;
  readonly y: (z: number) => number;
}

/** Shows all of `places`, and at least `minBlocks` each way. */
export function fitted(places: readonly Position[], { width, height }: Size, minBlocks: number): Viewpoint {
  const along = (axis: 'x' | 'z', pixels: number): [middle: number, scale: number] => {
    const start = places[0]?.[axis] ?? 0;
    const low = places.reduce((least, place) => Math.min(least, place[axis]), start);
    const high = places.reduce((most, place) => Math.max(most, place[axis]), start);
    return [(low + high) / 2, Math.max(pixels - 2 * MARGIN_PX, 1) / Math.max(high - low, minBlocks)];
  };
  const [[x, across], [z, down]] = [along('x', width), along('z', height)];
  return { x, z, scale: Math.min(across, down) };
}

export function project({ x, z, scale }: Viewpoint, { width, height }: Size): Projection {
  return {
    width,
    height,
    scale,
    x: (block) => width / 2 + (block - x) * scale,
    y: (block) => height / 2 + (block - z) * scale,
  };
}

export interface Cluster<Member> {
  readonly x: number;
  readonly y: number;
  readonly members: [Member, ...Member[]];
}

/** Gathers what is in sight and would overlap, so that nothing is hidden and the page holds few marks. */
export function clustered<Member extends { readonly position: Position }>(
  members: readonly Member[],
  map: Projection,
  gapPx: number,
): Cluster<Member>[] {
  const cells = new Map<string, Cluster<Member>>();
  for (const member of members) {
    const [x, y] = [map.x(member.position.x), map.y(member.position.z)];
    if (x < -gapPx || y < -gapPx || x > map.width + gapPx || y > map.height + gapPx) continue;
    const cell = (dx: number, dy: number): string =>
      `${Math.floor(x / gapPx) + dx},${Math.floor(y / gapPx) + dy}`;
    const near = [0, -1, 1]
      .flatMap((dx) => [0, -1, 1].flatMap((dy) => cells.get(cell(dx, dy)) ?? []))
      .find((other) => Math.abs(other.x - x) < gapPx && Math.abs(other.y - y) < gapPx);
    if (near) near.members.push(member);
    else cells.set(cell(0, 0), { x, y, members: [member] });
  }
  return [...cells.values()];
}
