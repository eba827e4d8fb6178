import { distance } from '../../domain/position.js';
import { distanceToBox, grown, overlap } from '../blocks/collision.js';
import { lookVector } from '../blocks/directions.js';
import { Animal } from '../entities/animal.js';
import { Living } from '../entities/living.js';
import { translated } from '../net/packets.js';
import type { UseEntityPacket } from '../net/serverbound.js';
import type { Player } from './player.js';
import { ENTITY_REACH } from './reach.js';

const INTERACT = 0;
const ATTACK = 1;
/** Blocks a tick that a target may have run since the client was last told where it is. */
const RUNNING_SPEED = 0.35;

export function clickEntity(player: Player, { target: id, mouse, hand = 0 }: UseEntityPacket): void {
  const target = player.game.entities.get(id);
  const action = mouse === ATTACK ? 'attack' : 'interact';
  if (!target) return player.refuse(action, 'there is no such entity');
  const lag = player.connection.roundTripTicks + target.updateInterval;
  const slack = player.game.now - target.movedAt <= 2 * lag ? lag * RUNNING_SPEED : 0;
  if (distanceToBox(player.eye, target.box) > ENTITY_REACH + slack)
    return player.refuse(action, 'out of reach');
  if (mouse === INTERACT && target instanceof Animal && target.alive) target.interact(player, hand);
  if (mouse !== ATTACK) return;
  if (player.shield.up) return player.refuse(action, 'the shield is up');
  if (target === player || target.type === 'item') {
    player.refuse(action, 'not something that can be attacked');
    player.connection.kick(translated('multiplayer.disconnect.invalid_entity_attacked'));
  } else if (target instanceof Living) attack(player, target);
}

function attack(player: Player, target: Living): void {
  const { game, sprinting } = player;
  const weapon = player.inventory.held()?.item ?? null;
  const { damage, cooldownTicks } = game.rules.attack(weapon);
  const charge = Math.min(1, (game.now - player.swungAt + 0.5) / cooldownTicks);
  const charged = charge > 0.9;
  const critical = charged && player.falling && !sprinting;
  player.swungAt = game.now;
  if (!target.hurt(damage * (0.2 + 0.8 * charge ** 2) * (critical ? 1.5 : 1), 'player_attack', player))
    return;
  const sword = weapon?.endsWith('_sword') ?? false;
  if (charged && sprinting) {
    const { x, z } = lookVector(player.yaw, 0);
    target.knockBack(0.5, x, z);
    player.sprinting = false;
  } else if (charged && sword && player.onGround) sweep(player, target);
  player.vitals.exhaust(0.1);
  if (sword) player.wear(0, 1);
  else if (/_(pickaxe|axe|shovel|hoe)$/.test(weapon ?? '')) player.wear(0, 2);
}

/** A sword's full swing also hurts whoever stands beside the target, friends included. */
function sweep(player: Player, target: Living): void {
  const arc = grown(target.box, 1, 0.25);
  for (const other of player.game.entities.values()) {
    if (!(other instanceof Living) || other === player || other === target) continue;
    if (overlap(arc, other.box) && distance(player, other) < 3) other.hurt(1, 'player_attack', player);
  }
}
