import type { Packet } from '../net/packets.js';
import type { DigPacket, MovePacket, Serverbound } from '../net/serverbound.js';
import { resized } from '../windows/stack.js';
import { runCommand, say } from './chat.js';
import { clickEntity } from './combat.js';
import { respawn } from './joining.js';
import { clickBlock } from './placing.js';
import type { Player } from './player.js';
import { useItem } from './using-items.js';

type Handlers = {
  readonly [Name in keyof Serverbound]?: (player: Player, packet: Serverbound[Name]) => void;
};

const move = (player: Player, packet: MovePacket): void => player.movement.move(packet);

const ALWAYS: Handlers = {
  position: move,
  position_look: move,
  look: move,
  flying: move,
  teleport_confirm: (player, { teleportId }) => player.movement.confirm(teleportId),
  ping_request: (player, { id }) => player.send('ping_response', { id }),
  close_window: (player) => player.screens.close(),
  chat_message: (player, { message }) => say(player, message),
  chat_command: (player, { command }) => runCommand(player, command),
  chat_command_signed: (player, { command }) => runCommand(player, command),
  client_command: (player, { actionId }) => {
    if (actionId === 'perform_respawn' && !player.alive) respawn(player);
    if (actionId === 'request_stats') player.send('statistics', { entries: [] });
  },
  held_item_slot: (player, { slotId }) => {
    if (slotId < 0 || slotId > 8) return player.refuse('select', 'there is no such hotbar slot');
    if (slotId !== player.inventory.selected) player.vitals.stopEating();
    player.inventory.selected = slotId;
  },
  entity_action: (player, { actionId }) => {
    if (actionId === 'stop_sleeping') player.game.beds.wake(player);
    if (actionId.endsWith('_sneaking')) player.sneaking = actionId === 'start_sneaking';
    if (actionId.endsWith('_sprinting')) player.sprinting = actionId === 'start_sprinting';
    player.height = player.sneaking ? 1.5 : 1.8;
    player.sendMetadata();
  },
};

const WHILE_ALIVE: Handlers = {
  ...ALWAYS,
  block_dig: act,
  block_place: clickBlock,
  use_item: useItem,
  use_entity: clickEntity,
  window_click: (player, packet) => player.screens.click(packet),
  arm_animation: (player, { hand }) => {
    // Vanilla restarts the cooldown on any swing, so a client has to send its attack first.
    player.swungAt = player.game.now;
    player.broadcast('animation', { entityId: player.id, animation: hand === 1 ? 3 : 0 });
  },
};

/** Throws when the packet is malformed, which ends the connection. */
export function handlePacket(player: Player, { name, params }: Packet): void {
  if (typeof name !== 'string') throw new Error('unknown packet id');
  const { sequence = -1, hand = 0 } = (params ?? {}) as { sequence?: number; hand?: number };
  if (hand !== 0 && hand !== 1) throw new Error(`there is no hand ${hand}`);
  player.sequence = Math.max(player.sequence, sequence);
  const handler = (player.alive ? WHILE_ALIVE : ALWAYS)[name as keyof Serverbound];
  handler?.(player, params as never);
}

/** The digging packet also carries the keys for dropping, letting go and swapping hands. */
function act(player: Player, { status, location }: DigPacket): void {
  const { digging, inventory } = player;
  const held = inventory.held();
  if (status === 0) digging.start(location);
  else if (status === 1) digging.abort();
  else if (status === 2) digging.finish(location);
  else if (status === 3 || status === 4) {
    if (!held) return;
    const count = status === 3 ? held.count : 1;
    inventory.hold(resized(held, held.count - count));
    // Vanilla expects the client to have predicted this, and does not tell it.
    player.screens.current.believe(inventory.handCell(0), inventory.held());
    player.toss({ ...held, count });
  } else if (status === 5) player.stopUsing();
  else if (status === 6) {
    inventory.hold(inventory.held(1));
    inventory.hold(held, 1);
  } else throw new Error(`there is no player action ${status}`);
}
