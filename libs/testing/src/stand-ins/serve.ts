import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A loopback server in the place of an outside service, and the settings that lead a stack to it. */
export interface StandIn {
  settings: Record<string, string>;
  stop: () => Promise<void>;
}

export interface Asked {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

/** `silence` leaves the request open for ever, and `hangUp` drops its connection. */
export type Answer = { status?: number; json: unknown } | 'silence' | 'hangUp';

/** Answers in JSON on a free loopback port. */
export async function serve(
  answer: (asked: Asked) => Answer | Promise<Answer>,
): Promise<{ url: string; stop: () => Promise<void> }> {
  const server = createServer((request, response) => {
    const { method = 'GET', url = '/', headers } = request;
    void text(request)
      .then((body) => answer({ method, url: new URL(url, 'http://127.0.0.1'), headers, body }))
      .catch((error: unknown): Answer => ({ status: 500, json: { fault: String(error) } }))
      .then((reply) => {
        if (reply === 'hangUp') response.destroy();
        if (typeof reply === 'string') return;
        response.writeHead(reply.status ?? 200, { 'content-type': 'application/json' });
        response.end(JSON.stringify(reply.json ?? null));
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
