import type { Reflex } from './reflex.js';

export function reflexesOf(): Reflex[] {
  return [];
}
