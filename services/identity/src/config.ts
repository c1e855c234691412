import { Int, PASSWORD_LENGTH } from '@coldspot/contracts';
import { ServiceSettings } from '@coldspot/platform';

export class IdentitySettings extends ServiceSettings {
  @Int(PASSWORD_LENGTH) PASSWORD_MIN_LENGTH: number = PASSWORD_LENGTH.min;
}
