import { z } from 'zod';

export const positionSchema = z.object({ x: z.number(), y: z.number(), z: z.number() });
export type Position = z.infer<typeof positionSchema>;

export function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** "12, 64, -3". */
export function describePosition({ x, y, z }: Position): string {
  return [x, y, z].map(Math.floor).join(', ');
}
