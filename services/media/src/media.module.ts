import { Module } from '@nestjs/common';
import { ClaimHandlers } from './claims/claim.handlers';
import { MediaSettings } from './config';
import { FileRemoval } from './files/file-removal';
import { FileHandlers } from './files/file.handlers';
import { FilePersonalData } from './personal-data/file-personal-data';
import { PhotoConverter } from './photos/photo-converter';
import { LooseObjects } from './store/loose-objects';
import { ObjectStore } from './store/object-store';
import { openStore } from './store/open-store';
import { FileIntake } from './uploads/file-intake';
import { UploadHandlers } from './uploads/upload.handlers';

@Module({
  controllers: [UploadHandlers, FileHandlers, ClaimHandlers],
  providers: [
    { provide: ObjectStore, inject: [MediaSettings], useFactory: openStore },
    FileIntake,
    FileRemoval,
    LooseObjects,
    PhotoConverter,
    FilePersonalData,
  ],
})
export class MediaModule {}
