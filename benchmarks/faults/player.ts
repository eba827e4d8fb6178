import { once } from 'node:events';
import protocol, { type Client } from 'minecraft-protocol';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';

/** It sits out any freeze of the server. */
const PATIENCE_MS = 600_000;

/** The asking player: a bare client that stands where it spawned and types in chat. */
export class Player {
  readonly name = 'Steve';
  private client: Client | undefined;

  constructor(private readonly port: number) {}

  async join(): Promise<void> {
    const { name: username, port } = this;
    const client = protocol.createClient({
      host: '127.0.0.1',
      port,
      username,
      version: PRACTICE_VERSION,
      checkTimeoutInterval: PATIENCE_MS,
    });
    this.client = client;
    // A server that closes may reset the connection.
    client.on('error', () => {});
    client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }));
    await once(client, 'position');
  }

  say(line: string): void {
    this.client?.chat(line);
  }

  leave(): void {
    this.client?.end();
  }
}
