import { roleOf } from '../../actions/registry.js';
import { blockLight, type Lighting } from '../../rules/light.js';
import { place } from '../actions/place.js';
import type { BotSession } from '../bot-session.js';
import { difficultyOf } from '../conditions.js';
import { countHeld } from '../inventory.js';
import { feetCell, SIDES } from '../terrain/cell.js';
import { PRIORITY, type Reflex } from './reflex.js';

const LOOK_EVERY_TICKS = 60;
const UNDERGROUND = 6;

/** While the bot gathers under the ground, it puts a torch where it is dark, so that nothing spawns on the way back. */
export function lightWay({ bot, clock, terrain, memory }: BotSession): Reflex {
  let dark = false;
  let nextLook = 0;

  function isDark(): boolean {
    const { order } = memory;
    if (!order || roleOf(order) !== 'gather' || countHeld(bot, 'torch') === 0) return false;
    const feet = feetCell(bot.entity.position);
    const hasFloor = SIDES.some(([dx, dz]) => terrain.canStand(feet.x + dx, feet.y, feet.z + dz));
    const lightingAt = (x: number, y: number, z: number): Lighting => terrain.at(x, y, z).lighting;
    return hasFloor && terrain.depth(feet) >= UNDERGROUND && blockLight(lightingAt, feet, 1) === 0;
  }

  return {
    deadline: 5,
    wants() {
      if (difficultyOf(bot) === 'peaceful') return null;
      if (clock.now() >= nextLook) [dark, nextLook] = [isDark(), clock.now() + LOOK_EVERY_TICKS];
      return dark ? PRIORITY.belongings : null;
    },
    async run(context) {
      [dark, nextLook] = [false, clock.now() + 4 * LOOK_EVERY_TICKS];
      await place(context, 'torch');
    },
  };
}
