import { registryId } from '../game-data.js';
import { encode, text, translated } from '../net/packets.js';
import type { Player } from './player.js';

const MAX_LENGTH = 256;
const SPAM_PER_MESSAGE = 20;
const SPAM_LIMIT = 200;

export function say(player: Player, message: string): void {
  if (!isLegal(player, message)) return;
  const frame = chatFrame(player, 'chat', message);
  for (const listener of player.game.players) listener.connection.sendFrame(frame);
  countSpam(player);
}

/** Nobody is an operator, so whispering is all there is. */
export function runCommand(player: Player, command: string): void {
  if (!isLegal(player, command)) return;
  const [, name, message] = /^(?:msg|tell|w) (\S+) (.+)$/.exec(command.trim()) ?? [];
  const listener = [...player.game.players].find((other) => other.name.toLowerCase() === name?.toLowerCase());
  if (message === undefined) reject(player, 'unknown command', 'command.unknown.command');
  else if (!listener) reject(player, 'no such player', 'argument.entity.notfound.player');
  else {
    player.connection.sendFrame(chatFrame(player, 'msg_command_outgoing', message, listener.name));
    listener.connection.sendFrame(chatFrame(player, 'msg_command_incoming', message));
  }
  countSpam(player);
}

function reject(player: Player, reason: string, key: string): void {
  player.refuse('command', reason);
  player.send('system_chat', { content: translated(key), isActionBar: false });
}

function isLegal(player: Player, message: string): boolean {
  if (message.length > MAX_LENGTH) throw new Error(`a chat message is longer than ${MAX_LENGTH} characters`);
  if (!/[^ -~\u0080-\uffff]|§/.test(message)) return true;
  player.refuse('chat', 'illegal characters');
  player.connection.kick(translated('multiplayer.disconnect.illegal_characters'));
  return false;
}

function countSpam(player: Player): void {
  player.spam += SPAM_PER_MESSAGE;
  if (player.spam <= SPAM_LIMIT) return;
  player.refuse('chat', 'spam');
  player.connection.kick(translated('disconnect.spam'));
}

function chatFrame(sender: Player, type: string, plainMessage: string, target?: string): Buffer {
  return encode('player_chat', {
    senderUuid: sender.uuid,
    index: 0,
    plainMessage,
    timestamp: BigInt(Date.now()),
    salt: 0n,
    previousMessages: [],
    filterType: 0,
    type: { chatType: registryId('chat_type', type) },
    networkName: text(sender.name),
    networkTargetName: target === undefined ? undefined : text(target),
  });
}
