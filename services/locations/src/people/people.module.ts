import { Module } from '@nestjs/common';
import { SpotsModule } from '../spots/spots.module';
import { PersonListeners } from './person.listeners';
import { SpotExports } from './spot-exports';

@Module({ imports: [SpotsModule], providers: [PersonListeners, SpotExports] })
export class PeopleModule {}
