import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { Connection } from './connection';

let server, client, socket, connection;

beforeEach(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  connection = new Connection(socket, { who: 'someone', caller: null });
});
afterEach(() => {
  client.terminate();
  server.close();
});

it('drops a reader that has stopped reading, rather than buffer for it', () => {
  client.pause();
  const frame = Buffer.alloc(64 * 1024, ' ');
  for (let sent = 0; sent < 1000 && connection.isOpen; sent++) {
    expect(socket.bufferedAmount).toBeLessThan(1.2 * 1024 * 1024);
    connection.send(frame);
  }
  expect(connection.isOpen).toBe(false);
});

it('keeps a peer that answers heartbeats, and drops one that misses a beat', async () => {
  connection.beat();
  await once(socket, 'pong');
  client.pause();
  connection.beat();
  expect(connection.isOpen).toBe(true);
  connection.beat();
  expect(connection.isOpen).toBe(false);
});
