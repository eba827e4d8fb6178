import type { Position } from '../../domain/position.js';
import type { WireStack } from '../windows/stack.js';

export interface MovePacket extends Partial<Position> {
  readonly yaw?: number;
  readonly pitch?: number;
  readonly flags: { readonly onGround: boolean };
}

export interface DigPacket {
  readonly status: number;
  readonly location: Position;
  readonly sequence: number;
}

export interface PlacePacket {
  readonly hand: number;
  readonly location: Position;
  readonly direction: number;
  readonly cursorX: number;
  readonly cursorY: number;
  readonly cursorZ: number;
  readonly sequence: number;
}

export interface UseItemPacket {
  readonly hand: number;
  readonly sequence: number;
  /** Yaw, then pitch. */
  readonly rotation: { readonly x: number; readonly y: number };
}

export interface UseEntityPacket {
  readonly target: number;
  readonly mouse: number;
  readonly hand?: number;
}

export interface ClickPacket {
  readonly windowId: number;
  readonly stateId: number;
  readonly slot: number;
  readonly mouseButton: number;
  readonly mode: number;
  readonly changedSlots: readonly { readonly location: number; readonly item: WireStack }[];
  readonly cursorItem: WireStack;
}

/** The play packets that the server acts on. */
export interface Serverbound {
  position: MovePacket;
  position_look: MovePacket;
  look: MovePacket;
  flying: MovePacket;
  teleport_confirm: { readonly teleportId: number };
  block_dig: DigPacket;
  block_place: PlacePacket;
  use_item: UseItemPacket;
  use_entity: UseEntityPacket;
  window_click: ClickPacket;
  ping_request: { readonly id: bigint };
  close_window: object;
  held_item_slot: { readonly slotId: number };
  entity_action: { readonly actionId: string };
  client_command: { readonly actionId: string };
  arm_animation: { readonly hand: number };
  chat_message: { readonly message: string };
  chat_command: { readonly command: string };
  chat_command_signed: { readonly command: string };
}
