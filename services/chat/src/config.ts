import { Flag } from '@coldspot/contracts';
import { ServiceSettings } from '@coldspot/platform';

export class ChatSettings extends ServiceSettings {
  @Flag() GUEST_CHAT = false;
}
