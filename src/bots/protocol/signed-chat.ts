import type { EventEmitter } from 'node:events';
import type { Client } from 'minecraft-protocol';
import type { Bot } from 'mineflayer';
import { beforeSending } from './outgoing.js';

/** minecraft-protocol's ring of the signed lines last seen. `offset` is the oldest, and `pending` are not yet acknowledged. */
type LastSeen = readonly { readonly signature: Buffer }[] & {
  readonly offset: number;
  readonly pending: number;
};

const lastSeenBy = (client: Client): LastSeen =>
  (client as Client & { _lastSeenMessages: LastSeen })._lastSeenMessages;

/** Java's `Arrays.hashCode`, as far as its lowest byte. */
const hashOf = (bytes: readonly number[]): number =>
  bytes.reduce((hash, byte) => (31 * hash + byte) & 0xff, 1);

function checksumOf(ring: LastSeen): number {
  const hashes = Array.from(ring, ({ signature }) => hashOf([...signature]));
  return hashOf([...hashes.slice(ring.offset), ...hashes.slice(0, ring.offset)]) || 1;
}

/** Keeps the bot's account of the lines that it has seen in step with the server's, which kicks for any difference. */
export function keepChatInStep({ _client: client, registry }: Bot): void {
  // minecraft-protocol sums the ring as it lies in memory, which is wrong once it has wrapped (mineflayer issue 3838).
  if (registry.version['>=']('1.21.5')) {
    for (const name of ['chat_message', 'chat_command_signed'])
      beforeSending(
        client,
        name,
        (packet: { checksum: number }) => (packet.checksum = checksumOf(lastSeenBy(client))),
      );
  }
  // An unsigned command acknowledges nothing, but minecraft-protocol goes on as if it had.
  if (registry.version['>=']('1.20.5')) {
    beforeSending(client, 'chat_command', () => {
      const { pending } = lastSeenBy(client);
      if (pending > 0) client.write('message_acknowledgement', { count: pending });
    });
  }
  // When a moderator deletes a line, minecraft-protocol loses its place in the ring. The line may stay acknowledged.
  (client as EventEmitter).once('playerJoin', () => client.removeAllListeners('hide_message'));
}
