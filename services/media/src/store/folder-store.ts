import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  type ByteRange,
  type Content,
  hasCode,
  type ObjectStore,
  storeFailure,
} from './object-store';

export class FolderStore implements ObjectStore {
  constructor(private readonly folder: string) {}

  /** Writes in place: nobody is told a key until its object is whole. */
  async put(key: string, content: Content): Promise<void> {
    const path = this.pathOf(key);
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await pipeline(content.stream(), createWriteStream(path, { mode: 0o600, flush: true }));
    } catch (error) {
      throw storeFailure(error);
    }
  }

  async read(key: string, range: ByteRange): Promise<Readable | null> {
    try {
      return (await open(this.pathOf(key))).createReadStream(range);
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return null;
      throw storeFailure(error);
    }
  }

  async remove(key: string): Promise<void> {
    try {
      await rm(this.pathOf(key), { force: true });
    } catch (error) {
      throw storeFailure(error);
    }
  }

  private pathOf(key: string): string {
    return join(this.folder, key);
  }
}
