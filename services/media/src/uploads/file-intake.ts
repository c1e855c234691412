import { randomBytes } from 'node:crypto';
import { UNCLAIMED_FILE_HOURS } from '@coldspot/contracts';
import { Database } from '@coldspot/platform';
import { Injectable } from '@nestjs/common';
import { StoredFile } from '../files/stored-file.entity';
import { PhotoConverter } from '../photos/photo-converter';
import { LooseObjects } from '../store/loose-objects';
import type { Received } from './receive';
import { Ticket } from './ticket.entity';

/** Turns received bytes into a stored file. */
@Injectable()
export class FileIntake {
  constructor(
    private readonly database: Database,
    private readonly converter: PhotoConverter,
    private readonly looseObjects: LooseObjects,
  ) {}

  /** Of several uploads to one ticket, the first to finish gets it and the others leave nothing. */
  async redeem({ name, ownerId }: Ticket, { digest, read }: Received): Promise<void> {
    const pictures = await this.converter.convert(read);
    // Keys of this attempt's own, so that it can never write over the objects of another.
    const attempt = randomBytes(4).toString('hex');
    const objects = pictures.map((picture) => ({
      ...picture,
      key: `${name}-${attempt}-${picture.width}.webp`,
    }));
    await this.looseObjects.write(objects);

    const renditions = objects.map(({ bytes, ...rest }) => ({ ...rest, size: bytes.length }));
    const keys = renditions.map(({ key }) => key);
    await this.database.transaction(async (work) => {
      const { affected } = await work.db.delete(Ticket, { name });
      if (!affected) return this.looseObjects.discard(work, keys);
      await this.looseObjects.adopt(work, keys);
      await work.db.insert(StoredFile, {
        name,
        ownerId,
        kind: 'photo',
        digest,
        renditions,
        expiresAt: new Date(Date.now() + UNCLAIMED_FILE_HOURS * 3_600_000),
      });
    });
  }
}
