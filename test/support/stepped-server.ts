import protocol from 'minecraft-protocol';
import { onTestFinished } from 'vitest';
import type { Clock } from '../../src/domain/clock.js';
import type { Position } from '../../src/domain/position.js';
import { startPracticeServer, type PracticeServer } from '../../src/practice/practice-server.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import type { ScenarioInput } from '../../src/practice/world/scenario.js';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';

export const at = (x: number, y: number, z: number): Position => ({ x, y, z });

/** A client that sends whatever it is told to, and keeps every packet that it gets. */
export class RawClient {
  readonly client: protocol.Client;
  readonly ended: Promise<unknown>;
  readonly packets: { name: string; data: any }[] = [];

  constructor(port: number, username: string) {
    this.client = protocol.createClient({ host: '127.0.0.1', port, username, version: PRACTICE_VERSION });
    this.ended = new Promise((resolve) => this.client.once('end', resolve));
    this.client.on('error', () => {});
    this.client.on('packet', (data, { name }) => this.packets.push({ name, data }));
    this.client.on('position', ({ teleportId }) => this.send('teleport_confirm', { teleportId }));
  }

  get id(): number {
    return this.got('login')[0].entityId;
  }

  get kickReason(): string {
    return JSON.stringify(this.got('kick_disconnect')[0]?.reason ?? null);
  }

  got(name: string): any[] {
    return this.packets.filter((packet) => packet.name === name).map(({ data }) => data);
  }

  next(name: string): Promise<unknown> {
    return Promise.race([new Promise((resolve) => this.client.once(name, resolve)), this.ended]);
  }

  send(name: string, params: object): void {
    this.client.write(name, params);
  }

  /** Resolves when the server has dealt with all that was sent, and its answers have arrived. */
  async sync(): Promise<void> {
    this.send('ping_request', { id: 0n });
    await this.next('ping_response');
  }

  move(position: Position, onGround = true): void {
    this.send('position', { ...position, flags: { onGround } });
  }

  dig(status: number, location: Position, sequence = 0): void {
    this.send('block_dig', { status, location, face: 1, sequence });
  }

  /** A right click on the top of a block. */
  use(location: Position): void {
    const cursor = { cursorX: 0.5, cursorY: 1, cursorZ: 0.5, insideBlock: false, worldBorderHit: false };
    this.send('block_place', { hand: 0, location, direction: 1, ...cursor, sequence: 0 });
  }

  useItem(yaw = 0, pitch = 0): void {
    this.send('use_item', { hand: 0, sequence: 0, rotation: { x: yaw, y: pitch } });
  }

  attack(target: number): void {
    this.send('use_entity', { target, mouse: 1, sneaking: false });
  }

  interact(target: number): void {
    this.send('use_entity', { target, mouse: 0, hand: 0, sneaking: false });
  }

  select(slotId: number): void {
    this.send('held_item_slot', { slotId });
  }

  click(windowId: number, slot: number, mouseButton = 0, mode = 0, claims = {}): void {
    const nothing = { stateId: -1, changedSlots: [], cursorItem: { itemCount: 0 } };
    this.send('window_click', { windowId, slot, mouseButton, mode, ...nothing, ...claims });
  }

  chat(message: string): void {
    this.send('chat_message', { message, timestamp: 0n, salt: 0n, offset: 0, acknowledged: Buffer.alloc(3) });
  }
}

export interface SteppedServer {
  readonly server: PracticeServer;
  /** Joins, and stands at `position`. */
  join(this: void, name: string, position?: Position): Promise<RawClient>;
  /** Delivers what clients have sent, runs exactly this many ticks, and delivers the answers. */
  step(this: void, ticks?: number): Promise<void>;
  /** One tick, without waiting for any packet. */
  tick(this: void): void;
  refusals(this: void): string[];
}

/** A practice server whose time only passes when the test says so. It closes when the test ends. */
export async function steppedServer(
  scenario: ScenarioInput = {},
  { seed = 1, latencyMs = 0 } = {},
): Promise<SteppedServer> {
  let now = 0;
  let listener = (): void => {};
  const clock: Clock = {
    now: () => now,
    onTick: (next) => {
      listener = next;
      return () => {};
    },
    wait: () => Promise.reject(new Error('The server never waits.')),
  };
  const world = buildWorld({ viewDistance: 2, ...scenario }, seed);
  const server = await startPracticeServer({ world, clock, seed, latencyMs });
  onTestFinished(() => server.close());
  const clients: RawClient[] = [];
  const sync = async (): Promise<void> => {
    for (const client of clients) if (client.client.socket.writable) await client.sync();
  };
  const tick = (): void => {
    now += 1;
    listener();
  };
  return {
    server,
    tick,
    async join(name, position = at(0.5, 64, 0.5)) {
      const client = new RawClient(server.port, name);
      clients.push(client);
      await client.next('update_health');
      server.teleport(name, position);
      await client.sync();
      client.move(position);
      await client.sync();
      return client;
    },
    async step(ticks = 1) {
      await sync();
      for (let done = 0; done < ticks; done++) tick();
      await sync();
    },
    refusals: () => server.record.refused.map(({ reason }) => reason),
  };
}
