import { Module } from '@nestjs/common';
import { SpotSnapshotHandlers } from './spot-snapshot.handlers';
import { SpotWriter } from './spot-writer';
import { SpotHandlers } from './spot.handlers';

@Module({
  controllers: [SpotHandlers, SpotSnapshotHandlers],
  providers: [SpotWriter],
  exports: [SpotWriter],
})
export class SpotsModule {}
