import {
  type Method,
  resumableUploads,
  toHttpRequest,
  TUS_CONTENT_TYPE,
  TUS_VERSION,
} from '@coldspot/contracts';
import type { Test } from 'supertest';
import { type Client, succeeded } from './client';

/** The single steps of a resumable upload, for a test that stops between them. */
export class TusClient {
  static readonly endpoint = toHttpRequest(resumableUploads.create, {}).url;

  constructor(private readonly client: Client) {}

  http(method: Method, path = TusClient.endpoint): Test {
    return this.client.http(method, path).set('Tus-Resumable', TUS_VERSION);
  }

  /** Answers the upload's location. */
  async create(length: number): Promise<string> {
    const response = await this.http('POST').set('Upload-Length', String(length));
    return succeeded(response).get('Location') ?? '';
  }

  append(location: string, offset: number, bytes: Buffer): Test {
    return this.http('PATCH', location)
      .set('Upload-Offset', String(offset))
      .type(TUS_CONTENT_TYPE)
      .send(bytes);
  }

  async offset(location: string): Promise<number> {
    return Number(succeeded(await this.http('HEAD', location)).get('Upload-Offset'));
  }
}
