import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 12;

/** Stands in for Docker's name server: answers each question with the addresses that `find` gives. */
export async function startNameServer(find: (name: string) => string[]): Promise<Socket> {
  const server = createSocket('udp4').bind(0, '127.0.0.1');
  server.on('message', (query, sender) => {
    const labels: string[] = [];
    let at = HEADER_BYTES;
    for (; query[at] > 0; at += query[at] + 1) {
      labels.push(query.toString('ascii', at + 1, at + 1 + query[at]));
    }
    const addresses = find(labels.join('.'));
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    // A pointer to the question's name, type A, class IN, 5 seconds, 4 bytes.
    const record = [0xc0, HEADER_BYTES, 0, 1, 0, 1, 0, 0, 0, 5, 0, 4];
    const answers = addresses.flatMap((address) => [...record, ...address.split('.').map(Number)]);
    const reply = Buffer.from([...header, ...query.subarray(HEADER_BYTES, at + 5), ...answers]);
    server.send(reply, sender.port, sender.address);
  });
  await once(server, 'listening');
  return server;
}
