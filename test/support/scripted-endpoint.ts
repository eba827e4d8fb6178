import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ScriptedRequest {
  /** The name of the schema that was sent, which is the call's purpose. */
  purpose: string | undefined;
  /** Who the prompt says that the model is. */
  speaker: string | undefined;
  /** All of the messages as one text. */
  prompt: string;
  headers: IncomingHttpHeaders;
  body: any;
}

/** Text is the model's reply, an object is its reply as JSON, and a function answers the HTTP request itself. */
export type ScriptedReply = string | Record<string, unknown> | ((response: ServerResponse) => void);
export type Script = ScriptedReply[] | ((request: ScriptedRequest) => ScriptedReply);

export const USAGE = { prompt_tokens: 100, completion_tokens: 20 };

export function respond(status: number, body: unknown, headers: Record<string, string> = {}): ScriptedReply {
  return (response) => {
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
}

export function httpError(status: number, message: string, headers: Record<string, string> = {}) {
  return respond(status, { error: { message } }, headers);
}

/** Sends the headers and the start of a body, and then nothing. */
export const stall: ScriptedReply = (response) => {
  response.writeHead(200, { 'content-type': 'application/json' }).write('{"choices":[');
};

/** OpenAI's chat completions on 127.0.0.1, until the test ends. A list's last reply is repeated. */
export async function scriptedEndpoint(script: Script) {
  const requests: ScriptedRequest[] = [];
  const server = createServer((incoming, response) => {
    void json(incoming).then((body: any) => {
      const prompt = body.messages.map(({ content }: { content: string }) => content).join('\n\n');
      const purpose = body.response_format?.json_schema?.name;
      const speaker = /You are ([A-Z]\w*)/.exec(prompt)?.[1];
      const request = { purpose, speaker, prompt, headers: incoming.headers, body };
      requests.push(request);
      const reply = Array.isArray(script) ? (script[requests.length - 1] ?? script.at(-1)!) : script(request);
      if (typeof reply === 'function') return reply(response);
      const content = typeof reply === 'string' ? reply : JSON.stringify(reply);
      const choices = [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }];
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ choices, usage: USAGE }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests, close };
}
