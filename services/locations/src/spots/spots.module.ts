import { Module } from '@nestjs/common';
import { SpotWriter } from './spot-writer';
import { SpotHandlers } from './spot.handlers';

@Module({ controllers: [SpotHandlers], providers: [SpotWriter], exports: [SpotWriter] })
export class SpotsModule {}
