import { Module } from '@nestjs/common';
import { SearchHandlers } from './search.handlers';

@Module({ controllers: [SearchHandlers] })
export class SearchModule {}
