import type { Duplex } from 'node:stream';
import { socketErrors } from '@coldspot/contracts';

/** In the usual shape, where `ws` would answer with a line of text. */
export function refuseHandshake(socket: Duplex): void {
  const body = JSON.stringify(socketErrors.malformed_handshake());
  const head = [
    'HTTP/1.1 400 Bad Request',
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Sec-WebSocket-Version: 13',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
