import { Flag, Int, PASSWORD_LENGTH, Text } from '@coldspot/contracts';
import { ProgramSettings, Url } from '@coldspot/platform';

export class GatewaySettings extends ProgramSettings {
  @Url(['redis', 'rediss']) REDIS_URL!: string;
  /** Other origins at which this same site is reached, separated by commas. */
  @Text() EXTRA_ORIGINS = '';
  @Url(['http', 'https'], { optional: true }) TILE_URL?: string;
  @Text({ optional: true }) TILE_CREDIT?: string;
  @Url(['http', 'https'], { optional: true }) TILE_CREDIT_URL?: string;
  @Flag() GUEST_CHAT = false;
  @Int(PASSWORD_LENGTH) PASSWORD_MIN_LENGTH: number = PASSWORD_LENGTH.min;
}
