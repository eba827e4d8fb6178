import type { Position } from '../../domain/position.js';
import { setBlock } from '../blocks/changes.js';
import { joinChest } from '../blocks/chests.js';
import { overlap, shifted } from '../blocks/collision.js';
import { beside, FACES, keyOf, OPPOSITE, sideOfYaw, type Face } from '../blocks/directions.js';
import { changed, isBlock, stateOf, type BlockState } from '../blocks/states.js';
import { isSupported, otherHalf } from '../blocks/support.js';
import { Living } from '../entities/living.js';
import type { PlacePacket } from '../net/serverbound.js';
import { MAX_Y, MIN_Y } from '../world/column.js';
import type { Player } from './player.js';
import { isSpawnProtected } from './spawn-protection.js';
import { useBlock, useItemOnBlock } from './using-blocks.js';

/** Items whose block goes by another name. Wheat shares its name with a block, but cannot be planted. */
const BLOCK_OF = new Map([
  ['wheat_seeds', 'wheat'],
  ['beetroot_seeds', 'beetroots'],
  ['carrot', 'carrots'],
  ['potato', 'potatoes'],
  ['pumpkin_seeds', 'pumpkin_stem'],
  ['melon_seeds', 'melon_stem'],
  ['sweet_berries', 'sweet_berry_bush'],
  ['redstone', 'redstone_wire'],
  ['wheat', ''],
]);

/** A right click on a block: uses the block, or else the held item on it, or else places the held block. */
export function clickBlock(player: Player, packet: PlacePacket): void {
  const { location, hand } = packet;
  const face = FACES[packet.direction];
  if (!face) throw new Error(`there is no face ${packet.direction}`);
  const { inventory } = player;
  const item = inventory.held(hand)?.item;
  const onBlock = [packet.cursorX, packet.cursorY, packet.cursorZ].every(
    (part) => Math.abs(part - 0.5) < 1.0000001,
  );
  const bypass = player.sneaking && (inventory.held(0) ?? inventory.held(1)) !== null;
  if (!player.reaches(location)) player.refuse('place', 'out of reach');
  else if (!onBlock) player.refuse('place', 'the click is not on the block');
  else if (isSpawnProtected(player.game.world, location)) player.refuse('place', 'spawn protection');
  else if (!bypass && hand === 0 && useBlock(player, location)) return;
  else if (item !== undefined && !useItemOnBlock(player, location, hand, item))
    place(player, packet, face, item);
  player.resendBlock(location);
  player.resendBlock(beside(location, face));
}

function place(player: Player, { location, hand, cursorY }: PlacePacket, face: Face, item: string): void {
  const { game } = player;
  const name = BLOCK_OF.get(item) ?? item;
  if (!isBlock(name)) return;
  const clicked = game.terrain.get(location);
  const doubles = clicked.name === name && clicked.properties.type === (face === 'up' ? 'bottom' : 'top');
  const position = doubles || clicked.replaceable ? location : beside(location, face);
  const state = doubles
    ? changed(clicked, { type: 'double' })
    : oriented(player, name, position, face, cursorY);
  const parts: [Position, BlockState][] = [[position, state]];
  const other = otherHalf(position, state);
  if (other) parts.push([other, changed(state, { half: 'upper', part: 'head' })]);

  const taken = ([cell]: [Position, BlockState]): boolean =>
    cell.y < MIN_Y || cell.y > MAX_Y || !game.terrain.get(cell).replaceable;
  if (!doubles && parts.some(taken)) return player.refuse('place', 'the space is taken');
  if (!isSupported(game.terrain, position, state)) return player.refuse('place', 'nothing to hold it');
  const boxes = state.boxes.map((box) => shifted(box, position.x, position.y, position.z));
  for (const entity of game.entities.values()) {
    if (entity instanceof Living && entity.alive && boxes.some((box) => overlap(box, entity.box))) {
      return player.refuse('place', 'an entity is in the way');
    }
  }
  for (const [cell, part] of parts) {
    setBlock(game, cell, part);
    game.placedBy.set(keyOf(cell), player.name);
  }
  if (name === 'chest' && !player.sneaking) joinChest(game, position);
  game.record.add('placed', { player: player.name, block: state.name, position });
  player.spend(hand);
}

function oriented(player: Player, name: string, position: Position, face: Face, cursorY: number): BlockState {
  const sideways = face !== 'up' && face !== 'down';
  if (sideways && /^(soul_|redstone_)?torch$|^ladder$/.test(name)) {
    return stateOf(name.replace('torch', 'wall_torch'), { facing: face });
  }
  const ahead = sideOfYaw(player.yaw);
  const half = face === 'down' || (sideways && cursorY > 0.5) ? 'top' : 'bottom';
  const replaced = player.game.terrain.get(position);
  return stateOf(name, {
    facing: /_(door|fence_gate|stairs|bed)$/.test(name) ? ahead : OPPOSITE[ahead],
    axis: !sideways ? 'y' : face === 'east' || face === 'west' ? 'x' : 'z',
    half,
    type: half,
    persistent: true,
    waterlogged: replaced.name === 'water' && replaced.properties.level === 0,
  });
}
