import type { Socket } from 'node:net';
import framing from 'minecraft-protocol/src/transforms/framing.js';
import type { Clock } from '../../domain/clock.js';
import { decode, encode, text, type Packet, type Phase } from './packets.js';

const KEEP_ALIVE_MS = 10_000;
/** How long a kicked client has to read the reason before the socket is destroyed. */
const LINGER_MS = 2_000;

/**
 * One client's socket. minecraft-protocol's own server always compresses, and lets a handler's exception reach
 * the process, so only its codecs are used. In play, packets are held back by the latency, on the game clock.
 */
export class Connection {
  phase: Phase = 'handshaking';
  closed = false;
  onPacket: (packet: Packet) => void = () => {};
  /** `fault` says what was wrong with the packet that ended the connection, if one did. */
  onClose: (fault?: string) => void = () => {};
  private readonly inbox: { due: number; packet: Packet }[] = [];
  private readonly outbox: { due: number; frame: Buffer }[] = [];
  private readonly keepAlive: NodeJS.Timeout;
  private flushQueued = false;

  constructor(
    private readonly socket: Socket,
    private readonly clock: Clock,
    readonly roundTripTicks: number,
  ) {
    const splitter = framing.createSplitter();
    splitter.on('data', (frame: Buffer) => this.guarded(() => this.receive(decode(frame, this.phase))));
    splitter.on('error', (error) => this.fail(error));
    socket.setNoDelay(true);
    socket.on('data', (bytes) => this.guarded(() => splitter.write(bytes)));
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      // What the client sent before it left still counts.
      this.deliver(Infinity);
      this.finish();
    });
    // Clients time out by the wall clock. Their answers are not checked: a starved process is not a dead one.
    this.keepAlive = setInterval(() => {
      if (this.phase === 'play') socket.write(encode('keep_alive', { keepAliveId: BigInt(Date.now()) }));
    }, KEEP_ALIVE_MS).unref();
  }

  send(name: string, params: object): void {
    if (!this.closed) this.sendFrame(encode(name, params, this.phase));
  }

  sendFrame(frame: Buffer): void {
    if (this.closed) return;
    const delay = this.phase === 'play' ? Math.ceil(this.roundTripTicks / 2) : 0;
    this.outbox.push({ due: this.clock.now() + delay, frame });
    if (delay > 0 || this.flushQueued) return;
    this.flushQueued = true;
    queueMicrotask(() => this.flush(this.clock.now()));
  }

  /** Passes on, in both directions, the packets whose delay is over. */
  tick(): void {
    this.deliver(this.clock.now());
    this.flush(this.clock.now());
  }

  /** `reason` is plain words, or in play a chat component. */
  kick(reason: string | object, fault?: string): void {
    if (this.closed) return;
    const component = typeof reason === 'string' ? text(reason) : reason;
    if (this.phase === 'login') this.send('disconnect', { reason: JSON.stringify({ text: reason }) });
    if (this.phase === 'configuration') this.send('disconnect', { reason: component });
    if (this.phase === 'play') this.send('kick_disconnect', { reason: component });
    this.flush(Infinity);
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
    this.finish(fault);
  }

  private receive(packet: Packet): void {
    const delay = this.phase === 'play' ? Math.floor(this.roundTripTicks / 2) : 0;
    if (delay === 0) this.onPacket(packet);
    else this.inbox.push({ due: this.clock.now() + delay, packet });
  }

  private deliver(now: number): void {
    for (let next = this.inbox[0]; next && next.due <= now; next = this.inbox[0]) {
      const { packet } = next;
      this.inbox.shift();
      this.guarded(() => this.onPacket(packet));
    }
  }

  private flush(now: number): void {
    this.flushQueued = false;
    const waiting = this.outbox.findIndex(({ due }) => due > now);
    const ready = this.outbox.splice(0, waiting < 0 ? this.outbox.length : waiting);
    if (ready.length > 0 && this.socket.writable)
      this.socket.write(Buffer.concat(ready.map(({ frame }) => frame)));
  }

  private guarded(action: () => void): void {
    if (this.closed) return;
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    const fault = (error instanceof Error ? error.message : String(error)).slice(0, 200);
    this.kick(`Invalid packet: ${fault}`, fault);
  }

  private finish(fault?: string): void {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.keepAlive);
    this.onClose(fault);
  }
}
