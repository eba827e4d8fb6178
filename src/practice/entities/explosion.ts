import { distance, type Position } from '../../domain/position.js';
import { isOthersWork, roll, setBlock } from '../blocks/changes.js';
import { cellOf, keyOf } from '../blocks/directions.js';
import { castRay } from '../blocks/ray.js';
import { AIR } from '../blocks/states.js';
import { gameData } from '../game-data.js';
import type { Game } from '../game.js';
import type { Entity } from './entity.js';
import { ItemEntity, popOut } from './item-entity.js';
import { Living } from './living.js';

const RAYS_ACROSS = 16;
const RAY_STEP = 0.3;
const HEARD_WITHIN = 64;
const ITEM_HEALTH = 5;
const WATER_RESISTANCE = 100;

/** Vanilla's explosion: rays that blocks weaken, and a blow for whoever is within twice the power. */
export function explode(source: Living, power: number): void {
  const { game, position } = source;
  const blasted = blastedCells(game, position, power);
  const pushes = new Map<Entity, Position>();
  for (const entity of Array.from(game.entities.values())) {
    const gap = distance(entity, position);
    if (gap > 2 * power) continue;
    const impact = (1 - gap / (2 * power)) * exposure(entity, position);
    const damage = (impact ** 2 + impact) * 7 * power + 1;
    if (entity instanceof ItemEntity && damage >= ITEM_HEALTH) entity.remove();
    if (!(entity instanceof Living)) continue;
    entity.hurt(damage, 'player_explosion', source);
    const scale = impact / (distance(entity.eye, position) || 1);
    const { x, y, z } = entity.eye;
    entity.velocity = {
      x: (x - position.x) * scale,
      y: (y - position.y) * scale,
      z: (z - position.z) * scale,
    };
    pushes.set(entity, entity.velocity);
  }
  const built = blasted.filter((cell) => isOthersWork(game, cell, source.name)).length;
  game.record.add('explosions', { position, blocks: blasted.length, built });
  for (const cell of blasted) {
    const { name, properties } = game.terrain.get(cell);
    setBlock(game, cell, AIR);
    if (game.random() >= 1 / power) continue;
    const drops = game.rules.blockDrops(name, game.rules.harvestTools(name)[0] ?? null, properties);
    for (const stack of roll(game.random, drops)) popOut(game, cell, stack);
  }
  for (const player of game.players) {
    if (distance(player, position) > HEARD_WITHIN) continue;
    player.send('explosion', {
      ...position,
      playerKnockback: pushes.get(player),
      explosionParticle: { type: 'explosion_emitter' },
      sound: { data: { soundName: 'minecraft:entity.generic.explode' } },
    });
  }
}

function blastedCells(game: Game, centre: Position, power: number): Position[] {
  const cells = new Map<string, Position>();
  const last = RAYS_ACROSS - 1;
  for (let ray = 0; ray < RAYS_ACROSS ** 3; ray++) {
    const grid = [ray >> 8, (ray >> 4) & last, ray & last];
    if (!grid.some((part) => part === 0 || part === last)) continue;
    const [dx = 0, dy = 0, dz = 0] = grid.map((part) => (part / last) * 2 - 1);
    const step = RAY_STEP / Math.hypot(dx, dy, dz);
    for (let strength = power * (0.7 + game.random() * 0.6), t = 0; strength > 0; t += step) {
      const cell = cellOf({ x: centre.x + dx * t, y: centre.y + dy * t, z: centre.z + dz * t });
      const { air, name, fluid } = game.terrain.get(cell);
      if (!air) {
        const resistance = Math.max(
          gameData.blocksByName[name]?.resistance ?? 0,
          fluid ? WATER_RESISTANCE : 0,
        );
        strength -= (resistance + 0.3) * RAY_STEP;
        if (strength > 0) cells.set(keyOf(cell), cell);
      }
      strength -= RAY_STEP * 0.75;
    }
  }
  return [...cells.values()];
}

/** The share of points spread through the body from which the centre can be seen. */
function exposure({ game, box }: Entity, centre: Position): number {
  const points = (low: number, high: number): number[] => {
    const parts = (high - low) * 2 + 1;
    return Array.from({ length: Math.floor(parts) + 1 }, (_, part) => low + ((high - low) * part) / parts);
  };
  // Feet lie exactly on the floor, which must not count as cover.
  const [lift, target] = [0.01, { ...centre, y: centre.y + 0.01 }];
  const samples = points(box[0], box[3]).flatMap((x) =>
    points(box[1] + lift, box[4]).flatMap((y) => points(box[2], box[5]).map((z) => ({ x, y, z }))),
  );
  const open = samples.filter((point) => !castRay(game.terrain, point, target, ({ fullCube }) => fullCube));
  return open.length / samples.length;
}
