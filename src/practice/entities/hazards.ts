import { grown, touches } from '../blocks/collision.js';
import { MIN_Y } from '../world/column.js';
import type { Living } from './living.js';

export function ignite(victim: Living, ticks: number): void {
  const wasBurning = victim.burningTicks > 0;
  victim.burningTicks = Math.max(victim.burningTicks, ticks);
  if (!wasBurning) victim.sendMetadata();
}

/** One tick of lava, fire, cactus, suffocation and the void. */
export function sufferSurroundings(victim: Living): void {
  const { terrain } = victim.game;
  const found = { water: false, lava: false, fire: false, cactus: false };
  touches(terrain, grown(victim.box, -0.001), ({ fluid, name }) => {
    if (fluid) found[fluid] = true;
    else if (name === 'fire' || name === 'cactus') found[name] = true;
    return false;
  });
  if (found.lava) {
    ignite(victim, 300);
    victim.hurt(4, 'lava');
  } else if (found.fire) {
    ignite(victim, 160);
    victim.hurt(1, 'in_fire');
  }
  if (victim.burningTicks > 0) {
    if (!found.water && victim.burningTicks % 20 === 0) victim.hurt(1, 'on_fire');
    victim.burningTicks = found.water ? 0 : victim.burningTicks - 1;
    if (victim.burningTicks === 0) victim.sendMetadata();
  }
  if (found.cactus) victim.hurt(1, 'cactus');
  if (terrain.get(victim.eye).opaque) victim.hurt(1, 'in_wall');
  if (victim.y < MIN_Y - 64) victim.hurt(4, 'out_of_world');
}
