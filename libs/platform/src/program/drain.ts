import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Server as Listener, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

/** A little longer than nginx keeps an idle connection. */
const IDLE_LIMIT_MS = 4500;

const draining = new WeakSet<Server>();

/** Closing ends only the connections that are idle just then; busy ones would stay for a minute. */
export function closeConnectionsAsTheyFinish(server: Server): void {
  server.on('request', (_, response: ServerResponse) =>
    response.on('finish', () => {
      if (!server.listening && !draining.has(server))
        setImmediate(() => server.closeIdleConnections());
    }),
  );
}

/**
 * Returns how to stop serving a proxy without failing a request.
 * Closing an idle connection can cross a
 * request that is on its way, and a proxy may not send a POST twice. So each connection is told to
 * close with its next reply, or is left for the proxy to close.
 */
export function prepareDrain(server: Server): () => Promise<void> {
  const connections = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    connections.add(socket);
    socket.on('close', () => connections.delete(socket));
  });
  server.on('upgrade', ({ socket }: IncomingMessage) => connections.delete(socket));
  server.prependListener('request', (_, response: ServerResponse) => {
    if (draining.has(server)) response.setHeader('Connection', 'close');
  });

  return async () => {
    draining.add(server);
    // The HTTP server's own `close` would also close the idle connections.
    Listener.prototype.close.call(server);
    const deadline = Date.now() + IDLE_LIMIT_MS;
    while (connections.size > 0 && Date.now() < deadline) await delay(20);
    draining.delete(server);
  };
}
