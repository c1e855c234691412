import { Module } from '@nestjs/common';
import { GiftHandlers } from './gifts/gift.handlers';
import { TotalsHandlers } from './gifts/totals.handlers';

@Module({ controllers: [GiftHandlers, TotalsHandlers] })
export class PaymentsModule {}
