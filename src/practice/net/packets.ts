import protocol from 'minecraft-protocol';
import { PRACTICE_VERSION } from '../world/world.js';

export type Phase = 'handshaking' | 'status' | 'login' | 'configuration' | 'play';

export interface Packet {
  readonly name: string;
  readonly params: unknown;
}

interface Codec {
  createPacketBuffer(packet: Packet): Buffer;
  parsePacketBuffer(buffer: Buffer): { data: Packet };
}

const codecs = { createSerializer: new Map<Phase, Codec>(), createDeserializer: new Map<Phase, Codec>() };

function codec(kind: keyof typeof codecs, phase: Phase): Codec {
  let found = codecs[kind].get(phase);
  if (!found) {
    const state = phase as protocol.States;
    found = protocol[kind]({
      state,
      isServer: true,
      version: PRACTICE_VERSION,
      customPackets: undefined,
    }) as Codec;
    codecs[kind].set(phase, found);
  }
  return found;
}

export function varInt(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varInt(value >>> 7)];
}

/** A packet as it goes on the wire, so that it is serialised once for any number of players. */
export function encode(name: string, params: object, phase: Phase = 'play'): Buffer {
  const body = codec('createSerializer', phase).createPacketBuffer({ name, params });
  return Buffer.concat([Buffer.from(varInt(body.length)), body]);
}

export function decode(frame: Buffer, phase: Phase): Packet {
  return codec('createDeserializer', phase).parsePacketBuffer(frame).data;
}

export function text(value: string): object {
  return { type: 'string', name: '', value };
}

/** A message that the client words in its own language. */
export function translated(key: string, ...values: string[]): object {
  const value = {
    translate: { type: 'string', value: key },
    ...(values.length > 0 && { with: { type: 'list', value: { type: 'string', value: values } } }),
  };
  return { type: 'compound', name: '', value };
}
