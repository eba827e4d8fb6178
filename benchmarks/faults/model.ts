import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A chat endpoint whose model always takes its mentor's first suggestion, and asks for one when it has none. */
export class Model {
  port = 0;
  /** While this is set, it leaves requests unanswered. */
  private held: (() => void)[] | null = null;
  private readonly server = createServer((request, response) => {
    text(request).then(
      (body) => (this.held ? this.held.push(() => answer(body, response)) : answer(body, response)),
      () => response.destroy(),
    );
  });

  get isThinking(): boolean {
    return Boolean(this.held?.length);
  }

  async start(): Promise<void> {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  hold(): void {
    this.held = [];
  }

  release(): void {
    for (const reply of this.held ?? []) reply();
    this.held = null;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}

function answer(body: string, response: ServerResponse): void {
  const reply = body.includes('"suggestion":{') ? { suggestion: 1 } : { say: 'Any advice?', help: true };
  const choices = [{ message: { content: JSON.stringify(reply) } }];
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));
}
