import type { Body } from './body.js';
import type { SeenEntity } from './world-actions.js';

/** From this far, a walk to somebody in a shaft has not begun to dig. */
const IN_VIEW = 14;
/** No throw finds its way further down than this. */
export const THROW_DEPTH = 2.5;

export function isBelow(body: Body, player: string): boolean {
  return (seen(body, player)?.position.y ?? Infinity) < body.position().y - THROW_DEPTH;
}

/** A shaft has no room for a hand-over. Walks towards a crew mate, and gives true if it has stopped above one. */
export async function stopAbove(body: Body, mate: string): Promise<boolean> {
  const far = seen(body, mate);
  if (far) await body.follow(far.id, IN_VIEW);
  const near = seen(body, mate);
  return near !== undefined && isBelow(body, mate) && (await body.scout(near.position, [])).ok;
}

function seen(body: Body, player: string): SeenEntity | undefined {
  return body.findEntities('player', [player])[0];
}
