import { gzipSync } from 'node:zlib';
import type { Call } from '@coldspot/contracts';
import type { Relayed } from '@coldspot/platform';
import type { Request, Response } from 'express';

/** As for nginx, less is not worth compressing. More would hold up the event loop. */
const COMPRESSED_BYTES = { min: 1024, max: 256 * 1024 };

/** A service's reply as HTTP. Its JSON is passed on as it came, and never parsed here. */
export class ReadyReply {
  private readonly status: number;
  private readonly json: Buffer;
  private readonly link?: string;
  private gzipped?: Buffer;
  private wasSent = false;

  constructor(call: Call, { json, next }: Relayed, url: string) {
    this.status = !call.output ? 204 : call.creates ? 201 : 200;
    this.json = json;
    if (next) {
      const page = new URL(url, 'http://relative');
      page.searchParams.set('cursor', next);
      this.link = `<${page.pathname}${page.search}>; rel="next"`;
    }
  }

  get bytes(): number {
    return this.json.length;
  }

  send(request: Request, response: Response): void {
    response.statusCode = this.status;
    if (this.status === 204) return void response.end();
    const body = this.encode(request, response);
    if (this.link) response.setHeader('Link', this.link);
    response.setHeader('Content-Type', 'application/json; charset=utf-8');
    response.setHeader('Content-Length', body.length);
    response.end(body);
    this.wasSent = true;
  }

  /** nginx compresses a reply that is sent once. One that is sent again is compressed here, once. */
  private encode(request: Request, response: Response): Buffer {
    const { min, max } = COMPRESSED_BYTES;
    const isWorthIt = this.wasSent && this.bytes >= min && this.bytes <= max;
    if (!isWorthIt || !request.acceptsEncodings('gzip')) return this.json;
    response.setHeader('Content-Encoding', 'gzip');
    response.setHeader('Vary', 'Accept-Encoding');
    return (this.gzipped ??= gzipSync(this.json));
  }
}
