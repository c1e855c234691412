import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface ReleaseProxy {
  url: string;
  /** From now on every script has a new name, and the old names are gone, as after a deployment. */
  release: () => void;
  close: () => void;
}

const HASHED_SCRIPT = /(-[\w-]{8})\.js\b/g;
const OWN_HEADERS = /^(content-(length|encoding)|transfer-encoding|etag|last-modified)$/;

/** Stands in front of the stack for a visitor who only reads. */
export async function startReleaseProxy(site: string): Promise<ReleaseProxy> {
  let isNext = false;
  const server = createServer(async ({ url = '/' }, response) => {
    if (isNext && url.match(HASHED_SCRIPT)) return void response.writeHead(404).end();
    const reply = await fetch(site + url.replace('.next.js', '.js'));
    let body: Buffer | string = Buffer.from(await reply.arrayBuffer());
    if (isNext && /html|javascript/.test(reply.headers.get('content-type') ?? '')) {
      body = String(body).replace(HASHED_SCRIPT, '$1.next.js').replaceAll('"revision":"', '$&next');
    }
    const headers = [...reply.headers].filter(([name]) => !OWN_HEADERS.test(name));
    response.writeHead(reply.status, Object.fromEntries(headers)).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    release: () => void (isNext = true),
    close: () => server.close().closeAllConnections(),
  };
}
