import type { ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

/** Writes a zip to a response, one entry at a time and no faster than the reader takes it. */
export class ZipWriter {
  private readonly zip = new ZipFile();
  private readonly broken = new AbortController();
  private readonly sent: Promise<void>;

  constructor(response: ServerResponse) {
    const abort = (reason: unknown): void => this.broken.abort(reason);
    this.zip.on('error', abort);
    this.sent = pipeline(this.zip.outputStream, response).catch(abort);
  }

  /** Whether the zip can no longer be written, as when its reader has left. */
  get isBroken(): boolean {
    return this.broken.signal.aborted;
  }

  async add(path: string, content: Readable, { compress }: { compress: boolean }): Promise<void> {
    try {
      this.zip.addReadStream(content, path, { compress });
      await finished(content, { signal: this.broken.signal });
    } finally {
      content.destroy();
    }
  }

  /** Writes the directory, without which no program opens the zip. */
  async end(): Promise<void> {
    this.zip.end();
    await this.sent;
  }
}
