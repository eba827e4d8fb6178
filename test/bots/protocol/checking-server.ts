import { generateKeyPairSync, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import minecraftData from 'minecraft-data';
import protocol from 'minecraft-protocol';

const WINDOW = 20;
const SIGNATURE_BYTES = 256;
const MOST_PENDING = 4096;

const uuidBytes = (uuid: string) => Buffer.from(uuid.replaceAll('-', ''), 'hex');
const int = (value: number) => Buffer.from(Int32Array.of(value).buffer).reverse();
const long = (value: bigint) => Buffer.from(BigInt64Array.of(value).buffer).reverse();
const javaHash = (values: Iterable<number>) =>
  [...values].reduce((hash, value) => (Math.imul(31, hash) + value) | 0, 1);

/** Vanilla's tree, in which `tell` is only a redirect to `msg`. */
const node = (type: number, children: number[], extraNodeData?: object, redirectNode?: number) => ({
  flags: { command_node_type: type, has_command: 0, has_redirect_node: redirectNode ? 1 : 0 },
  children,
  redirectNode,
  extraNodeData,
});
const COMMANDS = [
  node(0, [1, 4]),
  node(1, [2], { name: 'msg' }),
  node(2, [3], { name: 'targets', parser: 'minecraft:game_profile' }),
  node(2, [], { name: 'message', parser: 'minecraft:message' }),
  node(1, [], { name: 'tell' }, 1),
];

/**
 * A server with no world that holds one client to vanilla's rules for chat: the window of lines last seen, its
 * checksum, and the chain of signatures. It notes the first breach, for which vanilla would kick.
 */
export async function startCheckingServer(version: string) {
  const server = protocol.createServer({ host: '127.0.0.1', port: 0, version, 'online-mode': false });
  await once(server, 'listening');
  const keys = generateKeyPairSync('rsa', { modulusLength: 8 * SIGNATURE_BYTES });
  const session = randomUUID();
  const state = {
    lines: [] as string[],
    whispers: [] as string[],
    kick: null as string | null,
    signs: false,
  };
  const tracked: ({ signature: Buffer; pending: boolean } | null)[] = Array(WINDOW).fill(null);
  let [peer, index, sent]: [any, number, number] = [null, 0, 0];

  function applyOffset(offset: number) {
    if (offset > tracked.length - WINDOW) throw new Error('acknowledged more than was sent');
    tracked.splice(0, offset);
  }

  function lastSeen(offset: number, { acknowledged, checksum }): Buffer[] {
    applyOffset(offset);
    const seen = tracked.slice(0, WINDOW).flatMap((entry, slot) => {
      const isSeen = Boolean((acknowledged.readUIntLE(0, 3) >> slot) & 1);
      if (isSeen && !entry) throw new Error('acknowledged an unknown line');
      if (!isSeen && entry?.pending === false) throw new Error('took back an acknowledgement');
      tracked[slot] = isSeen && entry ? { ...entry, pending: false } : null;
      return isSeen && entry ? [entry.signature] : [];
    });
    // Vanilla also lets 0 pass unchecked. This server does not.
    const expected = javaHash(seen.map((signature) => javaHash(new Int8Array(signature)))) & 0xff || 1;
    if (checksum !== undefined && (checksum & 0xff) !== expected) throw new Error('wrong checksum');
    return seen;
  }

  function checkSignature(text: string, signature: Buffer | undefined, { salt, timestamp }, seen: Buffer[]) {
    if (!state.signs) return;
    const body = Buffer.from(text);
    const link = [int(1), uuidBytes(peer.uuid), uuidBytes(session), int(index++)];
    const content = [long(BigInt(salt)), long(BigInt(timestamp) / 1000n), int(body.length), body];
    const signed = Buffer.concat([...link, ...content, int(seen.length), ...seen]);
    if (!signature || !verify('sha256', signed, keys.publicKey, signature)) throw new Error('bad signature');
  }

  /** Sends a signed line, as from another player or as the echo of the client's own. */
  function broadcast(plainMessage: string, signature: Buffer = randomBytes(SIGNATURE_BYTES)) {
    tracked.push({ signature, pending: true });
    if (tracked.length > MOST_PENDING) state.kick ??= 'too many pending chats';
    peer.write('player_chat', {
      globalIndex: sent++,
      senderUuid: session,
      index: 0,
      signature,
      plainMessage,
      timestamp: BigInt(Date.now()),
      salt: 0n,
      previousMessages: [],
      filterType: 0,
      type: { chatType: 0 },
      networkName: { type: 'string', value: 'Steve' },
    });
    return signature;
  }

  function whisper(command: string, signature: Buffer | undefined, packet, seen: Buffer[]) {
    const text = command.split(' ').slice(2).join(' ');
    checkSignature(text, signature, packet, seen);
    state.whispers.push(text);
    if (signature) broadcast(text, signature);
  }

  const rules = {
    message_acknowledgement: ({ count }) => applyOffset(count),
    chat_message(packet) {
      checkSignature(packet.message, packet.signature, packet, lastSeen(packet.offset, packet));
      state.lines.push(packet.message);
      if (packet.signature) broadcast(packet.message, packet.signature);
    },
    chat_command: (packet) => whisper(packet.command, undefined, packet, []),
    chat_command_signed: (packet) =>
      whisper(
        packet.command,
        packet.argumentSignatures[0]?.signature,
        packet,
        lastSeen(packet.messageCount, packet),
      ),
  };

  server.on('playerJoin', (client) => {
    peer = client;
    for (const [name, rule] of Object.entries(rules)) {
      client.removeAllListeners(name).on(name, (packet) => {
        try {
          if (!state.kick) rule(packet);
        } catch (error) {
          state.kick = (error as Error).message;
        }
      });
    }
    client.write('login', minecraftData(version).loginPacket);
    client.write('declare_commands', { nodes: COMMANDS, rootIndex: 0 });
  });

  return {
    port: (server as any).socketServer.address().port as number,
    state,
    broadcast,
    remove: (signature: Buffer) => peer.write('hide_message', { id: 0, signature }),
    /** Gives the client what Mojang's services and an online-mode login would: a key, and a session for it. */
    issueKey(client) {
      Object.assign(client, {
        profileKeys: { private: keys.privateKey },
        _session: { index: 0, uuid: session },
      });
      state.signs = true;
    },
    close: () => server.close(),
  };
}
