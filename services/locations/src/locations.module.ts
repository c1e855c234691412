import { Module } from '@nestjs/common';
import { ApprovalModule } from './approval/approval.module';
import { GeocodingModule } from './geocoding/geocoding.module';
import { MapModule } from './map/map.module';
import { SearchModule } from './search/search.module';
import { SpotsModule } from './spots/spots.module';

@Module({ imports: [SpotsModule, ApprovalModule, SearchModule, MapModule, GeocodingModule] })
export class LocationsModule {}
