import { Module } from '@nestjs/common';
import { SpotsModule } from '../spots/spots.module';
import { ApprovalHandlers } from './approval.handlers';

@Module({ imports: [SpotsModule], controllers: [ApprovalHandlers] })
export class ApprovalModule {}
