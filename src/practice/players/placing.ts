import type { Position } from '../../domain/position.js';
import { setBlock } from '../blocks/changes.js';
import { chestPartner, pairedChest } from '../blocks/chests.js';
import { overlap, shifted } from '../blocks/collision.js';
import { beside, FACES, isSide, keyOf, type Face } from '../blocks/directions.js';
import { statesFor } from '../blocks/orientation.js';
import { shaped } from '../blocks/shapes.js';
import { changed, isBlock, type BlockState } from '../blocks/states.js';
import { isSupported, otherHalf } from '../blocks/support.js';
import { Living } from '../entities/living.js';
import type { PlacePacket } from '../net/serverbound.js';
import { MAX_Y, MIN_Y } from '../world/column.js';
import { operate } from './operating.js';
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

const COUNTERS = /^(layers|candles|pickles|eggs|flower_amount)$/;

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
  else if (!bypass && hand === 0 && (useBlock(player, location) || operate(player, location))) return;
  else if (item !== undefined && !useItemOnBlock(player, location, hand, item))
    place(player, packet, face, item);
  player.resendBlock(location);
  player.resendBlock(beside(location, face));
}

/** What a block becomes when another of its kind is added to it, if it takes one. */
function grownBy(player: Player, name: string, state: BlockState): BlockState | null {
  if (state.name !== name) return null;
  const { type } = state.properties;
  if (type === 'top' || type === 'bottom') return changed(state, { type: 'double', waterlogged: false });
  const counter = Object.keys(state.properties).find((key) => COUNTERS.test(key));
  if (!counter || (player.sneaking && name !== 'snow')) return null;
  const count = Number(state.properties[counter]) + 1;
  const more = changed(state, { [counter]: count });
  return more.properties[counter] === count ? more : null;
}

/** A slab takes a second one only through its open half, and snow only from above. */
function isOpenTo({ name, properties }: BlockState, face: Face, cursorY: number): boolean {
  if (name === 'snow') return face === 'up';
  if (!name.endsWith('_slab')) return true;
  return (isSide(face) ? cursorY > 0.5 : face === 'up') === (properties.type === 'bottom');
}

function place(player: Player, packet: PlacePacket, face: Face, item: string): void {
  const { game, yaw, pitch, sneaking } = player;
  const { terrain } = game;
  const { location, hand, cursorX, cursorY, cursorZ } = packet;
  const name = BLOCK_OF.get(item) ?? item;
  if (!isBlock(name)) return;
  const clicked = terrain.get(location);
  const replacesClicked = grownBy(player, name, clicked)
    ? isOpenTo(clicked, face, cursorY)
    : clicked.replaceable && clicked.name !== name;
  const position = replacesClicked ? location : beside(location, face);
  const point = {
    x: location.x + cursorX - position.x,
    y: location.y + cursorY - position.y,
    z: location.z + cursorZ - position.z,
  };
  const doubles = grownBy(player, name, terrain.get(position));
  const placement = { terrain, position, face, point, replacesClicked, yaw, pitch, sneaking };
  const chosen = doubles ?? statesFor(name, placement).find((each) => isSupported(terrain, position, each));
  if (!chosen) return player.refuse('place', 'nothing to hold it');
  const state = shaped(terrain, position, chosen);
  const parts: [Position, BlockState][] = [[position, state]];
  const other = otherHalf(position, state);
  if (other) parts.push([other, changed(state, { half: 'upper', part: 'head' })]);

  const taken = ([cell]: [Position, BlockState]): boolean =>
    cell.y < MIN_Y || cell.y > MAX_Y || !game.terrain.get(cell).replaceable;
  if (!doubles && parts.some(taken)) return player.refuse('place', 'the space is taken');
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
  const partner = chestPartner(position, state);
  if (partner) setBlock(game, partner, pairedChest(terrain, partner, terrain.get(partner)));
  game.record.add('placed', { player: player.name, block: state.name, position });
  player.spend(hand);
}
