import { kill } from '../actions/fight.js';
import { distance } from '../../domain/position.js';
import type { Entity, BotSession } from '../bot-session.js';
import { isHostile } from '../guard/creatures.js';
import { travel } from '../movement/travel.js';
import { eyesOf, flatDistance, offset } from '../terrain/cell.js';
import { leavesBetween } from '../terrain/sightline.js';
import type { Reflex } from './reflex.js';

const TOO_NEAR = 4.5;
const SAFE_DISTANCE = 16;
/** With this much health or less, a bot runs. */
const WEAK = 7;
const GRUDGE_TICKS = 100;
/** These leave a player alone until provoked. */
const NEUTRAL = /^(enderman|zombified_piglin|zombie_pigman|piglin)$/;
const NOT_TO_BE_FOUGHT = /^(creeper|warden|ravager|wither)$/;

/** Fights a monster that comes close or has hurt the bot, and runs from one that it cannot beat. */
export function defend({ bot, clock, terrain, guard }: BotSession): Reflex {
  let attacker: { entity: Entity; until: number } | undefined;
  bot.on('entityHurt', (victim, source?: Entity) => {
    if (victim === bot.entity && source) attacker = { entity: source, until: clock.now() + GRUDGE_TICKS };
  });
  const away = (entity: Entity): number => distance(entity.position, bot.entity.position);

  function threat(): Entity | undefined {
    const provoked = attacker && attacker.until > clock.now() ? attacker.entity : undefined;
    const menaces = (entity: Entity): boolean => {
      if (
        away(entity) > (entity === provoked ? SAFE_DISTANCE : TOO_NEAR) ||
        entity.health === 0 ||
        !isHostile(entity, bot)
      )
        return false;
      const asleep = NEUTRAL.test(entity.name ?? '') || (entity.name === 'spider' && bot.time.isDay);
      const inView = (): boolean =>
        leavesBetween(
          terrain,
          eyesOf(bot.entity.position),
          offset(entity.position, 0, entity.height / 2, 0),
        ) !== null;
      return entity === provoked || (!asleep && inView());
    };
    return Object.values(bot.entities)
      .filter(menaces)
      .sort((a, b) => away(a) - away(b))[0];
  }

  return {
    deadline: 30,
    due: () => threat() !== undefined,
    async run(context) {
      const enemy = threat();
      if (!enemy) return;
      const allowed = guard.judge({ kind: 'attack', entity: enemy }) === null;
      if (allowed && bot.health > WEAK && !NOT_TO_BE_FOUGHT.test(enemy.name ?? '')) {
        const nearerEnemy = (): boolean => away(enemy) > TOO_NEAR && (threat() ?? enemy) !== enemy;
        await kill(
          context,
          enemy.id,
          () => bot.health <= WEAK || away(enemy) > SAFE_DISTANCE || nearerEnemy(),
        );
        return;
      }
      const [here, from] = [bot.entity.position, enemy.position.clone()];
      const stretch = (SAFE_DISTANCE + 4) / Math.max(flatDistance(here, from), 0.1);
      const centre = offset(here, (here.x - from.x) * stretch, 0, (here.z - from.z) * stretch);
      const fled = await travel(context, {
        centre,
        slack: 0,
        heightSlack: Infinity,
        holds: (feet) => distance(feet, from) > SAFE_DISTANCE,
      });
      if (!fled.ok && allowed) await kill(context, enemy.id);
    },
  };
}
